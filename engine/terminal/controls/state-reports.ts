// Reports on the cursor and the settings, and restoring state from such reports.
import { pastEdge } from '../actions/cursor.ts';
import {
  answers,
  lists,
  NO_ANSWER,
  replyCsi,
  replyDcs,
  reportVisibility,
} from '../actions/reply.ts';
import { ASCII, CHARSETS } from '../charsets.ts';
import type { Machine } from '../machine.ts';
import { channelsOf, luma } from '../palette.ts';
import { isSet } from '../modes/table.ts';
import { hasFault, hasHabit } from '../profiles/profile.ts';
import { BLINK, BOLD, INVERSE, PROTECTED, UNDERLINE } from '../screen/cell.ts';
import { styleToKittyReport, styleToReport } from '../sgr-text.ts';
import { DEC, ECMA } from '../sources.ts';
import { quote } from '../words.ts';
import { colorOf } from './colors.ts';
import { hasOwnCursorStyle } from './cursor.ts';
import { choice, csi, family, number, selecting, string } from './define.ts';

function reportedPosition(term: Machine): string {
  const ignores = term.modes.origin && term.quirk('cpr-ignores-origin');
  const relative = term.modes.origin && !ignores;
  let row = term.row + 1 - (relative ? term.top : 0);
  let col = term.col + 1 - (relative ? term.left : 0);
  const rests = pastEdge(term);
  if (rests === 'until-moved' && term.row < term.rows - 1) [row, col] = [row + 1, 1];
  else if (rests && rests !== 'until-moved') col++;
  if (ignores === 'always-row-1') row = 1;
  // A cursor before the margins gives a negative number, which xterm sends as 16 bits.
  return `${row & 0xffff};${col & 0xffff}`;
}

/** 1 for a dark background and 2 for a light one, which is one above the middle grey. */
function colorScheme(term: Machine): number {
  const rgb = channelsOf(colorOf(term, 'background')!);
  const grey = hasHabit(term.profile, 'scheme-by-luma')
    ? luma(rgb)
    : (rgb[0] + rgb[1] + rgb[2]) / 3;
  return grey > 127.5 ? 2 : 1;
}

function cursorStyle(term: Machine): string | number {
  const { device, profile } = term;
  if (hasFault(profile, 'cursor-reports-miss-decscusr')) return device.blinkMode ? 1 : 2;
  const steady = { block: 2, underline: 4, bar: 6 }[device.cursorShape];
  const style = hasOwnCursorStyle(term) ? 0 : steady - Number(isSet(term, '?12'));
  if (hasFault(profile, 'block-styles-swapped'))
    return device.cursorStyle === 0 ? 1 : style === 1 ? 0 : style;
  return hasFault(profile, 'cursor-style-named-twice') ? ` q${style}` : style;
}

function penReport({ pen, profile }: Machine): string {
  return (hasHabit(profile, 'kitty-pen-report') ? styleToKittyReport : styleToReport)(pen.style());
}

function extent({ device, profile }: Machine): number {
  if (!device.rectangularExtent) return 0;
  return hasFault(profile, 'rectangle-reported-as-1') ? 1 : 2;
}

function isPlain({ profile }: Machine): boolean {
  return hasHabit(profile, 'plain-dec-status');
}

/** By parameter: what it asks for, the level that it needs, and how to answer. */
const DEC_STATUS: Record<number, [string, number, (term: Machine, id: number) => void]> = {
  5: ['the terminal’s status', 1, (term) => replyCsi(term, isPlain(term) ? '0n' : '?0n')],
  6: [
    'the cursor’s position and page',
    1,
    (term) =>
      replyCsi(
        term,
        `?${reportedPosition(term)}${term.device.level >= 4 && !isPlain(term) ? ';1' : ''}R`,
      ),
  ],
  15: ['the printer’s status', 2, (term) => replyCsi(term, '?13n')],
  25: ['whether user keys are locked', 2, (term) => replyCsi(term, '?20n')],
  26: [
    'the keyboard’s language',
    2,
    (term) => replyCsi(term, `?27;1${';0'.repeat(term.device.level - 2)}n`),
  ],
  53: ['the locator’s status', 3, (term) => replyCsi(term, '?53n')],
  55: ['the locator’s status', 3, (term) => replyCsi(term, '?53n')],
  56: ['the locator’s type', 3, (term) => replyCsi(term, '?57;0n')],
  62: ['the space left for macros', 4, (term) => replyCsi(term, '0000*{')],
  63: ['the checksum of the macros', 4, (term, id) => replyDcs(term, `${id}!~0000`)],
  75: ['the integrity of the line', 4, (term) => replyCsi(term, '?70n')],
  85: ['the status of multiple sessions', 4, (term) => replyCsi(term, '?83n')],
  996: ['the colour scheme', 1, (term) => replyCsi(term, `?997;${colorScheme(term)}n`)],
  998: ['whether the window is in sight', 1, reportVisibility],
};

/** By the final bytes of the control that makes the setting: its name and its parameters now. */
const SETTINGS: Record<string, [string, (term: Machine) => string | number | null]> = {
  m: ['the pen', penReport],
  r: ['the scroll region', (term) => `${term.top + 1};${term.bottom + 1}`],
  s: [
    'the side margins',
    (term) => (term.device.level >= 4 ? `${term.left + 1};${term.right + 1}` : null),
  ],
  t: ['the length of the page', (term) => Math.max(term.rows - 1, 24)],
  ' q': ['the cursor’s style', cursorStyle],
  '"p': [
    'the conformance level',
    ({ device }) => `${60 + device.level};${device.eightBitReplies ? 0 : 1}`,
  ],
  '"q': [
    'the protection',
    (term) => Number(term.protection === 'dec' && (term.pen.flags & PROTECTED) !== 0),
  ],
  '$|': ['the width of the page', (term) => (isSet(term, '?3') ? 132 : 80)],
  '*|': ['the number of rows', (term) => term.rows],
  '*x': ['the extent of attribute changes', extent],
};

const RENDITION_BITS = [BOLD, UNDERLINE, BLINK, INVERSE];

/** DECCIR packs flags into the low bits of a letter. */
function letter(...bits: (boolean | number)[]): string {
  return String.fromCharCode(bits.reduce<number>((sum, bit, n) => sum + (bit ? 1 << n : 0), 0x40));
}

function cursorInformation(term: Machine): string {
  const { sets, left, right, singleShift } = term.charsets;
  return [
    term.row + 1,
    term.col + 1,
    1,
    letter(...RENDITION_BITS.map((flag) => term.pen.flags & flag)),
    letter(term.protection === 'dec'),
    letter(term.modes.origin, singleShift === 2, singleShift === 3, term.pendingWrap),
    left,
    right,
    'O',
    sets.map((set) => set.designator).join(''),
  ].join(';');
}

function restoreCursorInformation(term: Machine, data: string): void {
  const match = /^(\d+);(\d+);1;([@-O]);([@A]);([@-O]);([0-3]);([0-3]);O;(%?.)(%?.)(%?.)(%?.)/.exec(
    data,
  );
  const [row, col] = [Number(match?.[1]), Number(match?.[2])];
  if (!match || row < 1 || row > term.rows || col < 1 || col > term.cols) {
    term.ignore('that is no cursor information for this screen');
    return;
  }
  const [rendition, protection, flags] = match.slice(3, 6).map((bits) => bits.charCodeAt(0));
  Object.assign(term, { row: row - 1, col: col - 1, pendingWrap: (flags & 8) !== 0 });
  RENDITION_BITS.forEach((flag, n) => {
    term.pen.flags = (term.pen.flags & ~flag) | (rendition & (1 << n) ? flag : 0);
  });
  if (protection & 1) term.protection = 'dec';
  else if (term.protection === 'dec') term.protection = 'none';
  term.modes.origin = (flags & 1) !== 0;
  term.charsets = term.charsets.with({
    sets: match.slice(8).map((name) => CHARSETS.find((set) => set.designator === name) ?? ASCII),
    left: Number(match[6]),
    right: Number(match[7]),
    singleShift: flags & 4 ? 3 : flags & 2,
  });
}

export function tabStops(term: Machine, cols: number): number[] {
  return Array.from(term.tabs.subarray(0, cols)).flatMap((set, col) => (set ? [col + 1] : []));
}

function restoreTabStops(term: Machine, data: string): void {
  term.tabs.fill(0);
  for (const stop of data.split('/', term.tabs.length))
    if (Number(stop) > 1) term.tabs[Number(stop) - 1] = 1;
}

export const stateReports = family('reports', [
  csi('n', {
    mnemonic: 'DSR',
    name: 'Device Status Report',
    summary:
      'Ask whether the terminal is well, or where the cursor is. The second reply is called CPR.',
    source: ECMA,
    example: '\x1b[2;5H\x1b[6n',
    quirks: ['cpr-ignores-origin', 'cursor-rests-past-edge'],
    ...selecting('question', { 5: 'ask for the terminal’s status', 6: 'ask where the cursor is' }),
    run(term, question) {
      if (question === 5) replyCsi(term, '0n');
      if (question === 6) replyCsi(term, `${reportedPosition(term)}R`);
    },
  }),
  csi('?n', {
    mnemonic: 'DECDSR',
    name: 'Device Status Report (DEC)',
    summary: 'Ask for the cursor with its page, or for the state of a part of the terminal.',
    source: DEC,
    example: '\x1b[2;5H\x1b[?6n',
    params: [
      choice(
        'question',
        Object.fromEntries(Object.entries(DEC_STATUS).map(([n, [what]]) => [n, what])),
      ),
      number('id', 0),
    ],
    explain: (_, question) =>
      `ask for ${DEC_STATUS[question]?.[0] ?? `the unknown status ${question}`}`,
    run(term, question, id) {
      const [, level = Infinity, reply] = DEC_STATUS[question] ?? [];
      if (term.device.level >= level && answers(term, 'DECDSR', question)) reply(term, id);
      else term.remark = NO_ANSWER;
    },
  }),
  string('dcs', '$q', {
    mnemonic: 'DECRQSS',
    name: 'Request Setting',
    summary: `Ask for a setting by the final bytes of its control. The settings: ${Object.entries(
      SETTINGS,
    )
      .map(([final, [what]]) => `${final.replace(' ', 'SP ')} ${what}`)
      .join(', ')}.`,
    source: DEC,
    example: '\x1b[4;32m\x1bP$qm\x1b\\',
    data: 'setting',
    explain: (_, data) =>
      `ask for ${Object.hasOwn(SETTINGS, data) ? SETTINGS[data][0] : `the unknown setting ${quote(data)}`}`,
    run(term, data) {
      if (data === '"p' && term.device.level < 2) return;
      const known = Object.hasOwn(SETTINGS, data) && lists(term, 'DECRQSS', data);
      const { fixedSettings } = term.profile.features;
      const value = known ? (fixedSettings?.[data] ?? SETTINGS[data][1](term)) : null;
      replyDcs(term, value === null ? '0$r' : `1$r${value}${data}`);
    },
  }),
  csi('$w', {
    mnemonic: 'DECRQPSR',
    optional: 'DECRQPSR',
    name: 'Request Presentation State',
    summary: 'Ask for the cursor’s whole state (DECCIR) or for the tab stops (DECTABSR).',
    source: DEC,
    example: '\x1b[2$w',
    level: 3,
    ...selecting('report', { 1: 'ask for the cursor’s whole state', 2: 'ask for the tab stops' }),
    run(term, report) {
      if (report === 1) replyDcs(term, `1$u${cursorInformation(term)}`);
      if (report === 2)
        replyDcs(
          term,
          `2$u${tabStops(term, term.cols + 1)
            .slice(0, 26)
            .join('/')}`,
        );
    },
  }),
  string('dcs', '$t', {
    mnemonic: 'DECRSPS',
    name: 'Restore Presentation State',
    summary:
      'Restore what DECRQPSR reported: after a 1 the cursor’s state, after a 2 the tab stops.',
    source: DEC,
    example: '\x1bP2$t4/11\x1b\\a\tb\tc',
    level: 3,
    data: 'report',
    explain: (_, _data, { params }) =>
      `restore ${params.raw(0) === 1 ? 'the cursor’s state' : 'the tab stops'}`,
    run(term, data, { params }) {
      if (params.raw(0) === 1) restoreCursorInformation(term, data);
      if (params.raw(0) === 2) restoreTabStops(term, data);
    },
  }),
]);
