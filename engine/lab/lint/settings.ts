// All that a terminal keeps for the next program: how to read each piece, and how to undo it.
import { ASCII, INITIAL_CHARSETS, LINE_DRAWING } from '../../terminal/charsets.ts';
import { DYNAMIC_COLORS } from '../../terminal/controls/colors.ts';
import { type Device, initialDevice } from '../../terminal/device.ts';
import { type ModeDoc, modeDocs, type ScreenName, styleToSgr } from '../../terminal/index.ts';
import { initialTabs, type Machine } from '../../terminal/machine.ts';
import { findMode, isSet } from '../../terminal/modes/table.ts';
import { PROTECTED } from '../../terminal/screen/cell.ts';
import { excerpt } from '../script/index.ts';
import type { LintRule } from './finding.ts';

type State = Readonly<Machine>;

export interface Setting {
  id: string;
  rule: LintRule;
  /** What differs from a fresh terminal, as parts that can change independently. */
  read(term: State): string[];
  /** What is left, and what it does to the next program. */
  message(parts: string[], term: State): string;
  undo(term: State, parts: string[]): string;
  /** The end of the mend's sentence, after "before exiting". */
  advice?: string;
  /** Whether lint skips it, because programs leave it on purpose or another finding covers it. */
  quiet?(term: State): boolean;
  /** Whether it may have to be undone first, before a later setting can be. */
  blocks?: boolean;
}

const FRESH = initialDevice();
const FRESH_TABS = initialTabs();
const ST = '\x1b\\';

const when = (differs: boolean, value: unknown = 'left'): string[] =>
  differs ? [String(value)] : [];
const some = (parts: string[]): string => excerpt(parts.join(', '), 60);

/** The harm of leaving a mode changed, where the mode's own description does not say it. */
const HARMS: Record<string, [LintRule, string] | undefined> = {
  '4': ['left-mode', 'later text pushes the rest of its row aside'],
  '?5': ['left-mode', 'the whole screen stays in reverse video'],
  '?6': ['left-mode', 'the cursor is placed relative to the margins'],
  '?7': ['left-mode', 'long lines pile up in the last column'],
  '?25': ['left-cursor-hidden', 'the cursor stays hidden'],
  '?1004': ['left-mode', 'each change of focus will type a report into the shell'],
  '?2026': ['left-synchronized-update', 'the screen is frozen until the terminal gives up waiting'],
};
const GROUP_HARMS: Record<string, [LintRule, string] | undefined> = {
  mouse: ['left-mouse', 'the mouse will type reports into the shell'],
  encoding: ['left-mouse', 'the next program gets mouse reports in a form it did not ask for'],
};

/** A shell switches these at each prompt: application keys, the Meta key and bracketed paste. */
const HARMLESS_MODES = ['?1', '?66', '?1034', '?2004'];

const MODE_EXCEPTIONS: Record<string, Partial<Setting> | undefined> = {
  // Resetting it would clear the screen, and needs mode 40.
  '?3': { undo: () => '\x1b[80$|' },
  '?12': { quiet: ({ device }) => device.usersCursor || device.cursorShape !== FRESH.cursorShape },
  '?69': { quiet: (term) => term.hasSideMargins() },
  '?1046': { blocks: true },
};

function modeSetting({ id, name, initial, set, reset }: ModeDoc): Setting {
  const [rule, harm] = HARMS[id] ??
    GROUP_HARMS[findMode(id)?.group ?? ''] ?? [
      'left-mode',
      `nothing undid the order to ${initial ? reset : set}`,
    ];
  return {
    id,
    rule,
    read: (term) => when(isSet(term, id) !== initial),
    message: () => `Mode ${id} (${name}) is left ${initial ? 'reset' : 'set'}: ${harm}.`,
    undo: () => `\x1b[${id}${initial ? 'h' : 'l'}`,
    quiet: () => HARMLESS_MODES.includes(id),
    ...MODE_EXCEPTIONS[id],
  };
}

/** These modes only mirror VT52 mode and the active screen, which have their own settings. */
const DERIVED_MODES = ['?2', '?47', '?1047', '?1049'];

function kittyFlags(screen: ScreenName): Setting {
  const name = screen === 'alt' ? 'alternate' : screen;
  return {
    id: `kitty flags, ${screen}`,
    rule: 'left-keyboard',
    read: ({ device }) =>
      device.kittyStacks[screen].flatMap((flags, depth) =>
        when(depth > 0 || flags > 0, `${depth}:${flags}`),
      ),
    message({ length }, { device }) {
      const flags = device.kittyStacks[screen].at(-1);
      const harm = flags ? 'keys arrive there as sequences' : 'they hide the flags below them';
      const depth = length > 1 ? `, ${length} deep,` : '';
      return `The kitty keyboard flags are left at ${flags}${depth} on the ${name} screen: ${harm}.`;
    },
    undo(term, parts) {
      const { length } = term.device.kittyStacks[screen];
      const count = parts[0].startsWith('0:') ? length : length - 1;
      const pop = `\x1b[<${count > 1 ? count : ''}u`;
      return screen === 'alt' && !term.onAlt ? `\x1b[?47h${pop}\x1b[?47l` : pop;
    },
    advice: ': each screen has its own flags, so pop them before leaving it.',
  };
}

function keyModifier(initial: number, resource: number): Setting {
  const other = resource === 4;
  return {
    id: `key modifier ${resource}`,
    rule: 'left-keyboard',
    read: ({ device: { keyModifiers } }) =>
      when(keyModifiers[resource] !== initial, keyModifiers[resource]),
    message: ([value]) =>
      `${other ? 'modifyOtherKeys' : `The key modifier option ${resource}`} is left ${value === '-1' ? 'disabled' : `at ${value}`}: keys with Ctrl, Alt or Shift reach the shell as other sequences.`,
    undo: () => `\x1b[>${resource}m`,
    // Disabled is the same as 0.
    quiet: ({ device }) => initial === 0 && device.keyModifiers[resource] < 0,
  };
}

/** The colours whose keys in `Device.colors` pass `has`. */
function colors(what: string, has: (key: string) => boolean, undo: Setting['undo']): Setting {
  return {
    id: what,
    rule: 'left-colors',
    read: ({ device }) =>
      Object.keys(device.colors)
        .filter(has)
        .map((key) => `${key} is ${device.colors[key]}`),
    message: (parts) => `${what} left changed (${some(parts)}): the user's theme is not back.`,
    undo,
  };
}

/** Resets the changed colours one by one, or all at once if there are many. */
function resetColors(code: number, first: number): Setting['undo'] {
  return (_, parts) =>
    parts.length > 16
      ? `\x1b]${code}${ST}`
      : `\x1b]${code};${parts.map((part) => parseInt(part, 10) - first).join(';')}${ST}`;
}

const STYLE_PART = /[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|[^;]+/g;
const SHIFTS = { left: ['\x0f', 'GL'], right: ['\x1b}', 'GR'] };

function shift(half: 'left' | 'right', harm: string): Setting {
  return {
    id: SHIFTS[half][1],
    rule: 'left-charset',
    read: ({ charsets }) => when(charsets[half] !== INITIAL_CHARSETS[half], charsets[half]),
    message: ([slot], { charsets }) =>
      `G${slot} ("${charsets.sets[Number(slot)].name}") is left in use as ${SHIFTS[half][1]}: ${harm}.`,
    undo: () => SHIFTS[half][0],
  };
}

function designation(slot: number): Setting {
  return {
    id: `G${slot}`,
    rule: 'left-charset',
    read: ({ charsets: { sets } }) => when(sets[slot] !== ASCII, sets[slot].name),
    message([name], { charsets: { left, right } }) {
      const harm =
        slot === left
          ? 'later letters print as other glyphs'
          : slot === right
            ? 'xterm no longer reads UTF-8'
            : 'a shift to it prints other glyphs';
      return `The character set "${name}" is left in G${slot}: ${harm}.`;
    },
    undo: () => `\x1b${'()*+'[slot]}B`,
    // Terminfo's enacs leaves line drawing in G1 on screen, tmux, Linux and the VT100.
    quiet: ({ charsets }) => slot === 1 && charsets.sets[1] === LINE_DRAWING,
  };
}

const rowMargins: Setting = {
  id: 'scroll region',
  rule: 'left-margins',
  read: ({ top, bottom, rows }) =>
    when(top > 0 || bottom < rows - 1, `${top + 1} to ${bottom + 1}`),
  message: ([rows]) =>
    `The scroll region is left at rows ${rows}: later output scrolls only there.`,
  undo: () => '\x1b[r',
  advice: '. It moves the cursor home, so place the cursor after it.',
  blocks: true,
};

const sideMargins: Setting = {
  id: 'side margins',
  rule: 'left-margins',
  read: (term) => when(term.hasSideMargins(), `${term.left + 1} to ${term.right + 1}`),
  message: ([cols]) =>
    `The side margins are left at columns ${cols}: later output wraps between them.`,
  undo: () => '\x1b[?69l',
  blocks: true,
};

function stack(what: string, depth: (device: Device) => number, undo: Setting['undo']): Setting {
  return {
    id: `stack of ${what}`,
    rule: 'left-stack',
    read: ({ device }) => Array.from({ length: depth(device) }, (_, level) => String(level)),
    message: ({ length }) =>
      `The stack of ${what} is left ${length} deep: what was saved is not back, and the next pop gets it.`,
    undo,
  };
}

function option(key: keyof Device, message: string, undo: string): Setting {
  return {
    id: key,
    rule: 'left-setting',
    read: ({ device }) => when(device[key] !== FRESH[key], device[key]),
    message: () => message,
    undo: () => undo,
  };
}

type Fields<Of> = { [Key in keyof Of]: Of[Key] extends CallableFunction ? never : Key }[keyof Of];
type Field = Exclude<Fields<Machine>, 'device' | 'onAlt' | 'line'> | keyof Device;

const CONTENT = 'It is what the program printed, or where it stopped.';
const SAVED = 'It does nothing until a restore, and a program saves before it restores.';
const TOLD = 'A program sets it in order to leave it.';
const OURS = 'It belongs to the model, and no program can change it.';

/**
 * Each field of the state, with its settings or with why it is harmless. A new field does not
 * compile until it is here. Settings are undone in this order, since some undo others.
 */
export const FIELDS: Record<Field, Setting[] | string> = {
  dialect: [
    {
      id: 'printer',
      rule: 'left-setting',
      read: ({ dialect }) => when(dialect === 'printer'),
      message: () => 'Output is left going to the printer: nothing more will show.',
      undo: () => '\x1b[4i',
    },
  ],
  beforeVt52: [
    {
      id: '?2',
      rule: 'left-mode',
      read: ({ device }) => when(device.beforeVt52 !== null),
      message: () => 'The terminal is left in VT52 mode (?2): it takes no ANSI sequences.',
      // Leaving VT52 mode gives a VT100, so the level must be raised again.
      undo: () => '\x1b<\x1b[64;1"p',
    },
  ],
  level: [
    {
      ...option('level', '', '\x1b[64;1"p'),
      message: ([level]) =>
        `The conformance level is left at ${level}, not ${FRESH.level}: newer sequences are ignored.`,
      blocks: true,
    },
  ],
  eightBitReplies: [
    option(
      'eightBitReplies',
      'Replies and keys are left with 8-bit controls, which few programs read.',
      '\x1b F',
    ),
  ],
  altMode: [
    {
      id: 'alternate screen',
      rule: 'left-alt-screen',
      read: ({ altMode }) => when(altMode !== null, altMode),
      message: () =>
        'The alternate screen is still shown at the end: the shell has no scrollback there.',
      undo: (_, [mode]) => `\x1b[?${mode}l`,
      advice: ', on errors and signals too.',
      blocks: true,
    },
  ],
  top: [rowMargins],
  bottom: [rowMargins],
  left: [sideMargins],
  right: [sideMargins],
  modes: modeDocs()
    .filter(({ id }) => !DERIVED_MODES.includes(id))
    .map(modeSetting),
  kittyStacks: [kittyFlags('primary'), kittyFlags('alt')],
  keyModifiers: FRESH.keyModifiers.map(keyModifier),
  cursorShape: [
    {
      ...option('cursorShape', '', '\x1b[0 q'),
      rule: 'left-cursor-shape',
      message: ([shape]) => `The cursor is left with the shape "${shape}", and not the user's own.`,
    },
  ],
  titleModes: [
    option('titleModes', 'Title modes are left on: later titles may be misread.', '\x1b[>0;1;2;3T'),
  ],
  titleStack: [
    stack(
      'titles',
      ({ titleStack }) => titleStack.length,
      (_, { length }) => '\x1b[23;0t'.repeat(length),
    ),
  ],
  penStack: [
    stack(
      'pens',
      ({ penStack }) => penStack.length,
      (_, { length }) => '\x1b[#}'.repeat(length),
    ),
  ],
  colorStackTop: [
    stack(
      'colours',
      ({ colorStackTop }) => colorStackTop,
      // Only a slot that is filled can be popped.
      ({ device }) => `${device.colorStack[0] ? '' : '\x1b[1#P'}\x1b[1#Q`,
    ),
  ],
  colors: [
    colors('The palette is', (key) => Number(key) < 256, resetColors(104, 0)),
    colors('Special colours are', (key) => Number(key) >= 256, resetColors(105, 256)),
    ...DYNAMIC_COLORS.map(([name, words], index) =>
      colors(
        `The ${words} is`,
        (key) => key === name,
        () => `\x1b]${110 + index}${ST}`,
      ),
    ),
  ],
  rectangularExtent: [
    option(
      'rectangularExtent',
      'DECSACE is left on rectangles: DECCARA and DECRARA change other cells.',
      '\x1b[0*x',
    ),
  ],
  checksumOptions: [
    option('checksumOptions', 'Checksum options are left on: DECRQCRA sums otherwise.', '\x1b[0#y'),
  ],
  protection: [
    {
      id: 'guarded areas',
      rule: 'left-protection',
      // DEC protection is harmless: only a selective erase respects it.
      read: ({ protection }) => when(protection === 'iso'),
      message: () => 'Guarded areas are left in force: clearing the screen spares their text.',
      undo: () => '\x1b[0"q',
    },
  ],
  pen: [
    {
      id: 'pen',
      rule: 'left-pen',
      read: ({ pen }) => styleToSgr(pen.style()).replace(/^0$/, '').match(STYLE_PART) ?? [],
      message: (parts) =>
        `The pen is left at SGR ${parts.join(';')}: whatever is printed next takes that style.`,
      undo: () => '\x1b[m',
    },
    {
      id: 'link',
      rule: 'left-link',
      read: ({ pen }) => when(Boolean(pen.note?.link), pen.note?.link?.uri),
      message: ([uri]) =>
        `The hyperlink to ${excerpt(uri)} is left open: all later text belongs to it.`,
      undo: () => `\x1b]8;;${ST}`,
    },
    {
      id: 'protected pen',
      rule: 'left-protection',
      read: ({ pen }) => when((pen.flags & PROTECTED) !== 0),
      message: () => 'The pen is left protecting: later text may outlast an erasure.',
      undo: () => '\x1b[0"q',
      quiet: ({ protection }) => protection === 'iso',
    },
  ],
  charsets: [
    ...[0, 1, 2, 3].map(designation),
    shift('left', 'later letters come from it'),
    shift('right', 'with any set but ASCII there, xterm no longer reads UTF-8'),
    {
      id: 'single shift',
      rule: 'left-charset',
      read: ({ charsets: { singleShift } }) => when(singleShift > 0, singleShift),
      message: ([slot]) =>
        `A single shift is left waiting: the next character comes from G${slot}.`,
      // Only a character ends it.
      undo: () => ' \b',
    },
  ],
  tabs: [
    {
      id: 'tabs',
      rule: 'left-tabs',
      read({ tabs, cols }) {
        const parts: string[] = [];
        for (let col = 1; col < cols; col++) {
          if (tabs[col] !== FRESH_TABS[col]) parts.push(`${col + 1} ${tabs[col] ? 'set' : 'gone'}`);
        }
        return parts;
      },
      message: (parts) =>
        `The tab stops are left changed (column ${some(parts)}): later tabs land elsewhere.`,
      undo: ({ line }, parts) =>
        // The cursor cannot reach the right half of a double-width row.
        (line.size === 'single' ? '' : '\x1b#5') +
        parts
          .map((part) => `\x1b[${parseInt(part, 10)}G${part.endsWith('set') ? '\x1b[g' : '\x1bH'}`)
          .join('') +
        '\r',
      // Ignore the last column: a tab stops there anyway, and terminfo sets a stop there.
      quiet: ({ tabs, cols }) =>
        tabs.subarray(1, cols - 1).every((set, index) => set === FRESH_TABS[index + 1]),
    },
  ],

  cols: TOLD,
  rows: TOLD,
  titles: TOLD,
  clipboard: TOLD,
  selections: TOLD,
  clipboardWrite: TOLD,
  directory: TOLD,
  usersCursor: TOLD,
  cursorStyle: TOLD,
  blinkMode: TOLD,
  saved: SAVED,
  savedModes: SAVED,
  colorStack: SAVED,
  colorStackPeak: SAVED,
  primary: CONTENT,
  alt: CONTENT,
  lines: CONTENT,
  scrollback: CONTENT,
  unpaintedRows: CONTENT,
  row: CONTENT,
  col: CONTENT,
  pendingWrap: CONTENT,
  afterText: CONTENT,
  lastRow: CONTENT,
  lastCol: CONTENT,
  lastChar: CONTENT,
  lastPrinted: CONTENT,
  cellsPrinted: OURS,
  wholeErasures: OURS,
  redrawsPrompt: 'Each prompt says it anew.',
  parked: 'Only the hidden screen has it.',
  wrappedFrom: CONTENT,
  skippedImages: CONTENT,
  drawnImages: CONTENT,
  images: CONTENT,
  hasSizedText: CONTENT,
  sizedCharacters: CONTENT,
  dark: OURS,
  remark: OURS,
  ignored: OURS,
  ignoredModes: OURS,
  rowBefore: OURS,
  colBefore: OURS,
  wrapBefore: OURS,
  altBefore: OURS,
  profile: OURS,
  quirks: OURS,
  quirksMet: OURS,
  quirksPeeked: OURS,
  stepCount: OURS,
  eightBitInput: OURS,
  reflows: OURS,
  alwaysJoinsClusters: OURS,
  listeners: OURS,
};

export const SETTINGS: readonly Setting[] = [
  ...new Set(Object.values(FIELDS).flatMap((entry) => (typeof entry === 'string' ? [] : entry))),
];
