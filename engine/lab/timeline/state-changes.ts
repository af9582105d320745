import type { SavedCursor, TerminalState } from '../../terminal/types.ts';
import { excerpt } from '../script/index.ts';

export interface FieldChange {
  /** `cursor`, `pen`, `screen`, `size`, `margins`, `saved`, `mode:?25`, … */
  field: string;
  /** `cursor 2,4 → 1,1` */
  phrase: string;
}

type Reading = [field: string, label: string, read: (state: TerminalState) => string];

const quoted = (text: string): string => `"${excerpt(text)}"`;
const SET_NAMES = [0, 1, 2, 3];

function saved(cursor: SavedCursor | null): string {
  if (!cursor) return 'none';
  return `${cursor.row},${cursor.col}${cursor.sgr === '0' ? '' : ` SGR ${cursor.sgr}`}`;
}

const READINGS: Reading[] = [
  ['screen', 'screen', ({ altScreen }) => (altScreen ? 'alt' : 'primary')],
  ['size', 'size', ({ cols, rows }) => `${cols}x${rows}`],
  ['cursor', 'cursor', ({ cursor }) => `${cursor.row},${cursor.col}`],
  ['cursor', 'pending wrap', ({ cursor }) => (cursor.pendingWrap ? 'on' : 'off')],
  ['cursor', 'shape', ({ cursor }) => cursor.shape],
  ['pen', 'pen', ({ sgr }) => sgr],
  ['pen', 'link', ({ pen }) => (pen.link ? quoted(pen.link.uri) : 'none')],
  ['pen', 'protection', ({ pen }) => (pen.protected ? 'on' : 'off')],
  ['saved', 'saved cursor', ({ savedCursors }) => saved(savedCursors.primary)],
  ['saved', 'saved cursor (alt)', ({ savedCursors }) => saved(savedCursors.alt)],
  ['saved', 'saved cursor (1049)', ({ savedCursors }) => saved(savedCursors.mode1049)],
  ['margins', 'margins', ({ margins }) => `${margins.top}–${margins.bottom}`],
  ['margins', 'side margins', ({ margins }) => `${margins.left}–${margins.right}`],
  ['tabs', 'tab stops', ({ tabs }) => (tabs.length > 6 ? `${tabs.length}` : `[${tabs.join()}]`)],
  ...SET_NAMES.map((set): Reading => ['charsets', `G${set}`, ({ charsets }) => charsets.sets[set]]),
  ['charsets', 'left half', ({ charsets }) => `G${charsets.left}`],
  ['charsets', 'right half', ({ charsets }) => `G${charsets.right}`],
  ['scrollback', 'scrollback', ({ scrollback }) => String(scrollback)],
  ['title', 'title', ({ title }) => quoted(title)],
  ['title', 'icon name', ({ iconName }) => quoted(iconName)],
  ['level', 'level', ({ level }) => (level === 0 ? 'VT52' : `VT${level}00`)],
  ['level', 'replies', ({ eightBitReplies }) => (eightBitReplies ? '8-bit' : '7-bit')],
  ['keyboard', 'kitty keyboard flags', ({ keyboard }) => String(keyboard.kittyFlags)],
  ['keyboard', 'modifyOtherKeys', ({ keyboard }) => String(keyboard.modifyOtherKeys)],
  ['clipboard', 'clipboard', ({ clipboard }) => quoted(clipboard)],
  ['directory', 'folder', ({ directory }) => quoted(directory)],
];

const CURSOR_AND_PEN = READINGS.filter(([field]) => field === 'cursor' || field === 'pen');

/** What differs between two states, the cells aside. */
export function stateChanges(
  before: TerminalState,
  after: TerminalState,
  cursorAndPenOnly = false,
): FieldChange[] {
  const changes: FieldChange[] = [];
  const note = (field: string, label: string, was: string, is: string): void => {
    if (was !== is) changes.push({ field, phrase: `${label} ${was} → ${is}` });
  };
  for (const [field, label, read] of cursorAndPenOnly ? CURSOR_AND_PEN : READINGS) {
    note(field, label, read(before), read(after));
  }
  if (cursorAndPenOnly) return changes;
  // Marks that only scroll are not worth a phrase.
  if (after.shellMarks.length > before.shellMarks.length)
    changes.push({ field: 'marks', phrase: 'shell marks added' });
  for (const id in after.modes) {
    if (after.modes[id] === before.modes[id]) continue;
    changes.push({
      field: `mode:${id}`,
      phrase: `mode ${id} ${after.modes[id] ? 'set' : 'reset'}`,
    });
  }
  for (const name in { ...before.colors, ...after.colors }) {
    const [was = 'default', is = 'default'] = [before.colors[name], after.colors[name]];
    note('colors', `colour ${name}`, was, is);
  }
  return changes;
}
