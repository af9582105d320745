// Compares two machines field by field, so that a new field counts unless it is named here.
import type { Machine } from './machine.ts';
import { WORDS } from './screen/cell.ts';
import { Row } from './screen/row.ts';
import { Scrollback } from './screen/scrollback.ts';

/** No rule reads these: they are for observers. `lines` is one of the two screens. */
const NOT_STATE = new Set([
  ...['quirks', 'quirksMet', 'quirksPeeked', 'listeners', 'lines', 'stepCount'],
  ...['remark', 'ignored', 'ignoredModes', 'rowBefore', 'colBefore', 'wrapBefore', 'altBefore'],
  ...['cellsPrinted', 'wholeErasures'],
]);
const NOT_STATE_OF_ROW = new Set(['notes', 'notesEnd', 'tags', 'shared', 'isDirty']);
/** These are large, so they come last. */
const GRIDS = ['primary', 'alt', 'scrollback'] as const;
const NOT_SETTINGS = new Set([...NOT_STATE, ...GRIDS]);
/** Whatever lies deeper, as in the chunks of an image, is taken to differ. */
const DEEPEST = 10;

export function sameState(a: Machine, b: Machine): boolean {
  return sameFields(a, b, 0, NOT_SETTINGS) && GRIDS.every((grid) => same(a[grid], b[grid], 0));
}

/** Whether the first `cols` cells of two rows hold just the same. */
export function sameCells(a: Row, b: Row, cols: number): boolean {
  if (a === b) return true;
  const words = cols * WORDS;
  const [left, right] = [a.cells, b.cells];
  const shared = Math.min(words, left.length, right.length);
  for (let at = 0; at < shared; at++) if (left[at] !== right[at]) return false;
  if (shared < words && left.length !== right.length) return false;
  return sameNotes(a, b, cols);
}

function sameNotes(a: Row, b: Row, cols: number): boolean {
  if (a.notes === null && b.notes === null) return true;
  for (let col = 0; col < cols; col++) if (!same(a.notes?.[col], b.notes?.[col], 0)) return false;
  return true;
}

function same(a: unknown, b: unknown, depth: number): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (depth > DEEPEST || a.constructor !== b.constructor) return false;
  if (a instanceof Row)
    return sameFields(a, b, depth, NOT_STATE_OF_ROW) && sameNotes(a, b as Row, a.capacity);
  if (a instanceof Scrollback) return sameScrollback(a, b as Scrollback);
  if (a instanceof Map || a instanceof Set) return same([...a], [...(b as typeof a)], depth);
  if (!Array.isArray(a) && !ArrayBuffer.isView(a)) return sameFields(a, b, depth);
  const [left, right] = [a, b] as ArrayLike<unknown>[];
  if (left.length !== right.length) return false;
  for (let at = 0; at < left.length; at++) {
    if (left[at] !== right[at] && !same(left[at], right[at], depth + 1)) return false;
  }
  return true;
}

function sameFields(a: object, b: object, depth: number, skipped?: Set<string>): boolean {
  const [left, right] = [a, b] as Record<string, unknown>[];
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length &&
    keys.every((key) => skipped?.has(key) === true || same(left[key], right[key], depth + 1))
  );
}

function sameScrollback(a: Scrollback, b: Scrollback): boolean {
  if (a.length !== b.length || a.sealed !== b.sealed || a.uncounted !== b.uncounted) return false;
  for (let at = 0; at < a.length; at++) if (!same(a.at(at), b.at(at), 0)) return false;
  return true;
}
