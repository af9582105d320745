// Packs cells into a Shown and unpacks them again.
import type { Size } from '../../terminal/types.ts';
import {
  STYLE_FIELDS,
  type Shown,
  type ShownStyle,
  type ShownStyles,
  type StyleField,
  type StyleRun,
} from './backend.ts';

export interface ShownCell {
  /** A space for a blank; empty for the right half of a wide character. */
  text: string;
  style: ShownStyle;
}

export const BLANK: ShownCell = { text: ' ', style: {} };

/** Keeps the fields that are not the default. */
export function shownStyle(style: Partial<Record<StyleField, unknown>>): ShownStyle {
  const shown: Record<string, unknown> = {};
  for (const field of STYLE_FIELDS) {
    const value = style[field];
    if (field === 'fg' || field === 'bg') {
      if (value !== null && value !== undefined) shown[field] = value;
    } else if (value) {
      shown[field] = true;
    }
  }
  return shown;
}

/** A 32-bit FNV-1a hash of some texts. */
export function hashOf(texts: string[]): number {
  let hash = 0x811c9dc5;
  for (const text of texts) {
    for (let at = 0; at < text.length; at++)
      hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    hash = Math.imul(hash ^ 0x0a, 0x01000193);
  }
  return hash >>> 0;
}

/** A fingerprint of the text and the cursor. */
export function glimpse(lines: string[], cursor: Shown['cursor'], cols: number): number {
  return hashOf([
    ...lines.map((line) => line.trimEnd()),
    `${cursor.row},${Math.min(cursor.col, cols)}`,
  ]);
}

export interface Dump extends Size {
  cursor: Shown['cursor'];
  /** A cell by its row and column, both from 0. */
  cellAt(row: number, col: number): ShownCell;
  styles?: Omit<ShownStyles, 'runs'>;
  replies?: string;
}

export function packShown(dump: Dump): Shown {
  const { cols, rows } = dump;
  const cursor = { row: dump.cursor.row, col: Math.min(dump.cursor.col, cols) };
  const shown: Shown = { cols, rows, lines: [], cursor };
  const runs: StyleRun[] = [];
  for (let row = 1; row <= rows; row++) {
    const cells = Array.from({ length: cols }, (_, col) => dump.cellAt(row - 1, col));
    const texts = cells.map((cell) => cell.text);
    while (texts.at(-1) === ' ') texts.pop();
    shown.lines.push(texts.join('').replace(/ +$/, ''));
    if (texts.some((text) => [...text].length !== 1)) (shown.cells ??= {})[row] = texts;
    if (dump.styles) runs.push(...styleRuns(row, cells));
  }
  if (dump.styles) shown.styles = { ...dump.styles, runs };
  if (dump.replies !== undefined) shown.replies = dump.replies;
  return shown;
}

function styleRuns(row: number, cells: ShownCell[]): StyleRun[] {
  const runs: StyleRun[] = [];
  let previous: ShownStyle = {};
  cells.forEach(({ style }, index) => {
    if (Object.keys(style).length > 0) {
      const same = STYLE_FIELDS.every((field) => style[field] === previous[field]);
      if (same) runs[runs.length - 1].length++;
      else runs.push({ row, col: index + 1, length: 1, style });
    }
    previous = style;
  });
  return runs;
}

/** Every cell of a screen, by row and then column, both from 0. */
export function unpackShown(shown: Shown): ShownCell[][] {
  const grid = shown.lines.map((line, index) => {
    const texts = shown.cells?.[index + 1] ?? [...line];
    return Array.from({ length: shown.cols }, (_, col) => ({ ...BLANK, text: texts[col] ?? ' ' }));
  });
  for (const { row, col, length, style } of shown.styles?.runs ?? []) {
    for (const cell of grid[row - 1].slice(col - 1, col - 1 + length)) cell.style = style;
  }
  return grid;
}
