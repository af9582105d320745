// A screen as one number for each cell, so that two moments are quick to compare.
import {
  CODE_MASK,
  FLAG_SHIFT,
  INVERSE,
  OVERLINE,
  SPACE,
  STRIKE,
  TAIL,
  WORDS,
  DOUBLE_UNDERLINE,
  UNDERLINE,
  type Note,
} from '../../terminal/screen/cell.ts';
import type { Row } from '../../terminal/screen/row.ts';

/** A cell's number is 0 for a plain blank, and odd if it holds a character. A row ends with its last that is not 0. */
export interface RowSample {
  readonly cells: readonly number[];
  /** How many cells hold a character. */
  readonly ink: number;
}

export type Sample = readonly RowSample[];

/** For a row that a sequence added by resizing the screen. */
const NO_CELLS: readonly number[] = [];

const SHOWS_ON_BLANK = (INVERSE | UNDERLINE | DOUBLE_UNDERLINE | STRIKE | OVERLINE) << FLAG_SHIFT;

function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

function mixNote(
  hash: number,
  { marks, link, underlineColor, underlineShape, tile }: Note,
): number {
  const text = `${marks} ${link?.uri} ${underlineShape} ${tile?.image.serial}`;
  let mixed = mix(hash, underlineColor);
  for (let at = 0; at < text.length; at++) mixed = mix(mixed, text.charCodeAt(at));
  return mixed;
}

function isBlank(content: number): boolean {
  const code = content & CODE_MASK;
  return code < TAIL || code === SPACE;
}

function sampleRow(row: Row): RowSample {
  const { cells: words, notes } = row;
  let end = row.plainFrom();
  for (let at = (end - 1) * WORDS; end > 0; end--, at -= WORDS) {
    const isBare = isBlank(words[at]) && (words[at] & SHOWS_ON_BLANK) === 0;
    if (!isBare || words[at + 2] !== 0 || notes?.[end - 1]) break;
  }
  // A typed array of this size takes several times as long to make.
  const cells = new Array<number>(end);
  let ink = 0;
  for (let col = 0, at = 0; col < end; col++, at += WORDS) {
    const hasInk = !isBlank(words[at]);
    const content = hasInk ? words[at] : words[at] & SHOWS_ON_BLANK;
    let hash = mix(content === 0 ? 0 : mix(mix(1, content), words[at + 1]), words[at + 2]);
    if (notes?.[col]) hash = mixNote(hash, notes[col]!);
    cells[col] = (hash << 1) | Number(hasInk);
    ink += Number(hasInk);
  }
  return { cells, ink };
}

/** Samples screens of one terminal, and reads again only the rows that were written since. */
export class Sampler {
  private readonly known = new WeakMap<Row, RowSample>();

  sample(rows: Row[]): Sample {
    return rows.map((row) => {
      const known = row.isDirty ? undefined : this.known.get(row);
      if (known) return known;
      const sample = sampleRow(row);
      this.known.set(row, sample);
      row.isDirty = false;
      return sample;
    });
  }
}

/** How many cells differ, and how many hold the same character in the same style. */
export interface Comparison {
  changed: number;
  kept: number;
}

export function compareSamples(before: Sample, after: Sample): Comparison {
  let changed = 0;
  let kept = 0;
  for (let row = 0; row < after.length; row++) {
    const { cells, ink } = after[row];
    const old = row < before.length ? before[row].cells : NO_CELLS;
    if (old === cells) {
      kept += ink;
      continue;
    }
    const shared = Math.min(old.length, cells.length);
    for (let col = 0; col < shared; col++) {
      if (old[col] !== cells[col]) changed++;
      else kept += cells[col] & 1;
    }
    const longer = old.length > shared ? old : cells;
    for (let col = shared; col < longer.length; col++) if (longer[col] !== 0) changed++;
  }
  return { changed, kept };
}

export function inkOf(sample: Sample): number {
  return sample.reduce((sum, { ink }) => sum + ink, 0);
}

/** How many rows that hold text are just as they were. */
export function keptRowsOf(before: Sample, after: Sample): number {
  const isKept = ({ cells, ink }: RowSample, row: number): boolean => {
    const old = before[row]?.cells ?? NO_CELLS;
    return ink > 0 && old.length === cells.length && old.every((cell, col) => cell === cells[col]);
  };
  return after.filter(isKept).length;
}
