// A resize as kitty does it: the rows that hold text are laid out anew from the top of the screen.
import type { Machine, Saved } from '../../machine.ts';
import { BLANK, SPACE, WORDS } from '../../screen/cell.ts';
import { writable } from '../../screen/laid-row.ts';
import { blankRows, type Row } from '../../screen/row.ts';
import type { Scrollback } from '../../screen/scrollback.ts';
import type { Size } from '../../types.ts';
import { fitWidth, type Place, placeWithin } from '../fit.ts';
import { Rewrapper } from './rewrapper.ts';

/** A cursor that moves with the text. Its column may be one past the last. */
interface Point {
  row: number;
  col: number;
}

/** A screen at its new size, and how many of its rows held text before and after. */
interface Laid {
  lines: Row[];
  before: number;
  after: number;
}

export function resizeFromTop(term: Machine, size: Size): Place {
  const live = pointOf(term);
  const { row } = live;
  const [primary, alt] = [term.saved.primary, term.saved.alt].map((each) => each && pointOf(each));
  const points = (isShown: boolean, saved: Point | null): Point[] =>
    [isShown ? live : null, saved].filter((point) => point !== null);
  const prompt = term.onAlt ? [] : takePrompt(term);
  const promptAbove = row - (term.rows - prompt.length);
  const first = rewrap(term.primary, term.scrollback, size, points(!term.onAlt, primary));
  const second = term.alt.length > 0 ? cut(term.alt, size, points(term.onAlt, alt)) : null;
  term.primary = first.lines;
  term.alt = second?.lines ?? [];

  // A cursor below all text goes to the row after the text.
  const { lines, before, after } = term.onAlt ? second! : first;
  if (before > 0 && row >= before) live.row = after;
  if (before > 0 && row >= before && after === size.rows) {
    const [top] = lines.splice(0, 1);
    if (!term.onAlt) term.scrollback.push(top);
    lines.push(...blankRows(size.cols, 1));
  }
  const moved = (saved: Saved | null, point: Point | null): Saved | null =>
    saved && point && { ...saved, ...placeWithin(size, point) };
  term.saved.primary = moved(term.saved.primary, primary);
  term.saved.alt = moved(term.saved.alt, alt);
  const cursor = placeWithin(size, live);
  const promptTop = Math.max(0, cursor.row - promptAbove);
  prompt.slice(0, size.rows - promptTop).forEach((line, n) => {
    lines[promptTop + n] = Object.assign(fitWidth(line, size.cols, size.cols), { wrapped: false });
  });
  return cursor;
}

/**
 * A shell that marks its prompt will draw it again. So the rows from the mark down are taken out,
 * to be put back unwrapped, and a space holds the place of each down to the cursor.
 */
function takePrompt({ primary, row, cols, device }: Machine): Row[] {
  const kindOf = (line: Row): string | undefined =>
    line.marks?.findLast(({ kind }) => kind === 'prompt' || kind === 'output')?.kind;
  const top = primary.findLastIndex((line, at) => at <= row && kindOf(line));
  if (top < 0 || kindOf(primary[top]) === 'output' || !device.redrawsPrompt) return [];
  const standIns = blankRows(cols, primary.length - top);
  for (const line of standIns.slice(0, row - top + 1)) line.setCode(0, SPACE);
  return primary.splice(top, Infinity, ...standIns);
}

function pointOf({ row, col, pendingWrap }: Place): Point {
  return { row, col: col + (pendingWrap ? 1 : 0) };
}

/** How far each row is filled, down to the last with text. A cursor at the start of a line counts as text. */
function lengthsOf(lines: Row[], cursor: Point | undefined): number[] {
  const lengths = lines.map((line) => line.textEnd());
  if (cursor?.col === 0 && cursor.row < lines.length && !lines[cursor.row - 1]?.wrapped) {
    lengths[cursor.row] ||= 1;
  }
  return lengths.slice(0, lengths.findLastIndex(Boolean) + 1);
}

function rewrap(lines: Row[], scrollback: Scrollback, size: Size, points: Point[]): Laid {
  const lengths = lengthsOf(lines, points[0]);
  const old = points.map((point) => ({ ...point }));
  const text = new Rewrapper(size.cols);
  let continues = false;
  for (const source of scrollback.rowsAsLaid()) {
    if (!continues) text.addRow(false);
    text.append(source, source.textEnd());
    continues = source.wrapped;
  }
  // The row that is being filled stays in the scrollback, whatever joins it. A fault: a cursor
  // that goes there keeps that row's number.
  const top = text.rows.length;
  lengths.forEach((length, sourceRow) => {
    if (!continues) text.addRow(false);
    text.append(lines[sourceRow], length, (from, to, row, col) => {
      old.forEach((point, at) => {
        if (point.row !== sourceRow || point.col < from || (point.col >= to && point.col < length))
          return;
        Object.assign(points[at], {
          row: row < top ? row : row - top,
          col: col + point.col - from,
        });
      });
    });
    continues = lines[sourceRow].wrapped;
  });
  const first = Math.max(top, text.rows.length - size.rows);
  const shown = text.rows.slice(first).map(writable);
  scrollback.replace(text.rows.slice(0, first));
  const rest = blankRows(size.cols, size.rows - shown.length);
  return {
    lines: [...shown, ...rest],
    before: lengths.length,
    after: shown.length || Math.min(Math.max(1, top), size.rows),
  };
}

/** The alternate screen is cut. Its rows below the text get the background of the last row. */
function cut(lines: Row[], { cols, rows }: Size, points: Point[]): Laid {
  const before = lengthsOf(lines, points[0]).length;
  const kept = lines.slice(0, Math.min(before, rows)).map((line) => fitWidth(line, cols, cols));
  const rest = blankRows(cols, rows - kept.length);
  const background = lines[lines.length - 1].cells[WORDS - 1];
  for (const line of rest) line.eraseFrom(0, BLANK, background);
  return { lines: [...kept, ...rest], before, after: kept.length };
}
