import { kittyFlags } from '../../terminal/controls/keyboard.ts';
import type { Machine, Saved } from '../../terminal/machine.ts';
import { readMode } from '../../terminal/modes/define.ts';
import { MODES } from '../../terminal/modes/table.ts';
import { PROTECTED } from '../../terminal/screen/cell.ts';
import type { Row } from '../../terminal/screen/row.ts';
import { styleToSgr } from '../../terminal/sgr-text.ts';
import type { LineSize } from '../../terminal/types.ts';
import { excerpt } from '../script/index.ts';

export interface FieldChange {
  /** `cursor`, `pen`, `screen`, `size`, `margins`, `saved`, `mode:?25`, … */
  field: string;
  /** `cursor 2,4 → 1,1` */
  phrase: string;
}

/** What a step can have changed: the cursor's place and the scrollback, the pen, or anything. */
export type Reach = 'place' | 'pen' | 'all';

type Term = Readonly<Machine>;

/** A part of the state. Words are slow to make, so a plain value is compared first. */
interface Reading {
  field: string;
  label: string;
  read: (term: Term) => unknown;
  words: (term: Term) => string;
}

function reading<Value>(
  field: string,
  label: string,
  read: (term: Term) => Value,
  words: (value: Value) => string = String,
): Reading {
  return { field, label, read, words: (term) => words(read(term)) };
}

/** Two numbers below this fit in one. */
const PAIR = 4096;

function pair(
  field: string,
  label: string,
  separator: string,
  read: (term: Term) => number,
): Reading {
  return reading(
    field,
    label,
    read,
    (both) => `${Math.floor(both / PAIR)}${separator}${both % PAIR}`,
  );
}

const quoted = (text: string): string => `"${excerpt(text)}"`;
const onOrOff = (on: boolean): string => (on ? 'on' : 'off');
const SET_NAMES = [0, 1, 2, 3];
const MOST_STOPS_NAMED = 6;

function saved(cursor: Saved | null): string {
  if (!cursor) return 'none';
  const sgr = styleToSgr(cursor.pen.style());
  return `${cursor.row + 1},${cursor.col + 1}${sgr === '0' ? '' : ` SGR ${sgr}`}`;
}

/** How many there are, or a list of a few. The first column's does not count. */
function tabStops({ tabs, cols }: Term): number | string {
  let count = 0;
  for (let col = 1; col < cols; col++) count += tabs[col];
  if (count > MOST_STOPS_NAMED) return count;
  return `[${[...tabs.subarray(1, cols)].flatMap((set, at) => (set ? at + 2 : [])).join()}]`;
}

/** The pen is changed in place, so this makes a new value only when it is not as it was. */
function penReading(): Reading {
  let last = { flags: -1, fg: 0, bg: 0, note: undefined as unknown, sgr: '' };
  return reading('pen', 'pen', ({ pen }) => {
    const { flags, fg, bg, note } = pen;
    if (flags !== last.flags || fg !== last.fg || bg !== last.bg || note !== last.note)
      last = { flags, fg, bg, note, sgr: styleToSgr(pen.style()) };
    return last.sgr;
  });
}

const CURSOR = [
  pair('cursor', 'cursor', ',', ({ row, col }) => (row + 1) * PAIR + col + 1),
  reading('cursor', 'pending wrap', (term) => term.pendingWrap && term.modes.autowrap, onOrOff),
];
const PEN = [
  penReading(),
  reading(
    'pen',
    'link',
    ({ pen }) => pen.note?.link,
    (link) => (link ? quoted(link.uri) : 'none'),
  ),
  reading('pen', 'protection', ({ pen }) => (pen.flags & PROTECTED) !== 0, onOrOff),
];
const SCROLLBACK = reading('scrollback', 'scrollback', ({ scrollback }) => scrollback.length);

const READINGS: Reading[] = [
  reading('screen', 'screen', ({ onAlt }) => (onAlt ? 'alt' : 'primary')),
  pair('size', 'size', 'x', ({ cols, rows }) => cols * PAIR + rows),
  ...CURSOR,
  reading('cursor', 'shape', ({ device }) => device.cursorShape),
  ...PEN,
  reading('saved', 'saved cursor', (term) => term.saved.primary, saved),
  reading('saved', 'saved cursor (alt)', (term) => term.saved.alt, saved),
  reading('saved', 'saved cursor (1049)', (term) => term.saved.mode1049, saved),
  pair('margins', 'margins', '–', ({ top, bottom }) => (top + 1) * PAIR + bottom + 1),
  pair('margins', 'side margins', '–', ({ left, right }) => (left + 1) * PAIR + right + 1),
  reading('tabs', 'tab stops', tabStops),
  ...SET_NAMES.map((set) =>
    reading('charsets', `G${set}`, ({ charsets }) => charsets.sets[set].name),
  ),
  reading(
    'charsets',
    'left half',
    ({ charsets }) => charsets.left,
    (set) => `G${set}`,
  ),
  reading(
    'charsets',
    'right half',
    ({ charsets }) => charsets.right,
    (set) => `G${set}`,
  ),
  SCROLLBACK,
  reading('title', 'title', ({ device }) => device.titles.title, quoted),
  reading('title', 'icon name', ({ device }) => device.titles.iconName, quoted),
  reading(
    'level',
    'level',
    ({ device }) => device.level,
    (level) => (level === 0 ? 'VT52' : `VT${level}00`),
  ),
  reading('level', 'replies', ({ device }) => (device.eightBitReplies ? '8-bit' : '7-bit')),
  reading('keyboard', 'kitty keyboard flags', kittyFlags),
  reading('keyboard', 'modifyOtherKeys', ({ device }) => Math.max(0, device.keyModifiers[4])),
  reading('clipboard', 'clipboard', ({ device }) => device.clipboard, quoted),
  reading('directory', 'folder', ({ device }) => device.directory, quoted),
];

const placesOf = (some: Reading[]): number[] => some.map((each) => READINGS.indexOf(each));
const WITHIN: Record<Reach, number[]> = {
  place: placesOf([...CURSOR, SCROLLBACK]),
  pen: placesOf(PEN),
  all: placesOf(READINGS),
};

function countMarks({ lines }: Term): number {
  let count = 0;
  for (const { marks } of lines) if (marks) count += marks.length;
  return count;
}

/** Tells what each step changed in a terminal, the cells aside. */
export class StateWatcher {
  private readonly values: unknown[];
  private readonly words: string[];
  private readonly modes: boolean[];
  private marks: number;
  /** The cursor's row, and its size. */
  private line: Row;
  private lineSize: LineSize;
  private colors: Term['device']['colors'];

  constructor(private readonly term: Term) {
    this.values = READINGS.map(({ read }) => read(term));
    this.words = READINGS.map(({ words }) => words(term));
    this.modes = MODES.map((mode) => readMode(term, mode));
    this.marks = countMarks(term);
    this.line = term.line;
    this.lineSize = term.line.size;
    this.colors = term.device.colors;
  }

  /** What has changed since the last call. */
  changes(reach: Reach): FieldChange[] {
    const { term, values, words } = this;
    const changes: FieldChange[] = [];
    for (const at of WITHIN[reach]) {
      const { field, label, read, words: wordsOf } = READINGS[at];
      const value = read(term);
      if (value === values[at]) continue;
      const was = words[at];
      values[at] = value;
      words[at] = wordsOf(term);
      if (was !== words[at]) changes.push({ field, phrase: `${label} ${was} → ${words[at]}` });
    }
    if (reach === 'pen') return changes;
    const { line } = term;
    if (line === this.line && line.size !== this.lineSize)
      changes.push({
        field: 'line-size',
        phrase: `row ${term.row + 1} ${this.lineSize} → ${line.size}`,
      });
    this.line = line;
    this.lineSize = line.size;
    // Marks that only scroll are not worth a phrase.
    const { marks } = this;
    if (marks > 0 || reach === 'all') this.marks = countMarks(term);
    if (this.marks > marks) changes.push({ field: 'marks', phrase: 'shell marks added' });
    if (reach === 'all') changes.push(...this.modeChanges(), ...this.colorChanges());
    return changes;
  }

  private modeChanges(): FieldChange[] {
    const changes: FieldChange[] = [];
    for (let at = 0; at < MODES.length; at++) {
      const on = readMode(this.term, MODES[at]);
      if (on === this.modes[at]) continue;
      this.modes[at] = on;
      const { id } = MODES[at];
      changes.push({ field: `mode:${id}`, phrase: `mode ${id} ${on ? 'set' : 'reset'}` });
    }
    return changes;
  }

  private colorChanges(): FieldChange[] {
    const [before, after] = [this.colors, this.term.device.colors];
    if (before === after) return [];
    this.colors = after;
    return Object.keys({ ...before, ...after }).flatMap((name) => {
      const [was = 'default', is = 'default'] = [before[name], after[name]];
      return was === is ? [] : { field: 'colors', phrase: `colour ${name} ${was} → ${is}` };
    });
  }
}
