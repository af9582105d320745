// What edits do to a row's length and to its wrap, which a reflow goes by. xterm and tmux keep the
// wrap with the row that wrapped, kitty in its last cell, and xterm.js with the row below.
import type { Machine } from '../../machine.ts';
import { SPACE, TAIL } from '../../screen/cell.ts';
import type { AnyRow } from '../../screen/laid-row.ts';
import type { Row } from '../../screen/row.ts';

/** The length at which tmux reflows a row. */
export function usedLength(row: AnyRow): number {
  return Math.max(row.textEnd(), row.extent);
}

/** Whether this is xterm.js's way. Comparing `false` with a string is slow, so that is ruled out first. */
export function keepsWrapBelow({ reflows }: Machine): boolean {
  return reflows !== false && reflows === 'but-cursor-line';
}

function wrapsInto(term: Machine, row: number): boolean {
  if (row > 0) return term.lines[row - 1].wrapped;
  return (
    !term.onAlt &&
    term.scrollback.length > 0 &&
    term.scrollback.at(term.scrollback.length - 1).wrapped
  );
}

function setWrapInto(term: Machine, row: number, wrapped: boolean): void {
  if (row > 0) term.lines[row - 1].wrapped = wrapped;
  else if (!term.onAlt) term.scrollback.wrapNewest(wrapped);
}

/** Call this after erasing a whole row. */
export function endLine(term: Machine, line: Row): void {
  const { reflows } = term;
  line.extent = 0;
  if (!keepsWrapBelow(term)) line.wrapped = false;
  if (reflows && reflows !== 'from-top') setWrapInto(term, term.lines.indexOf(line), false);
}

/** Call this before erasing part of a row: tmux still reflows the row at its old length. */
export function beforeErasing(term: Machine, line: Row, from: number, to: number): void {
  if (!term.reflows) return;
  line.extent = usedLength(line);
  if (to - from === term.cols && term.reflows === true) endLine(term, line);
  else if (to === term.cols) lastCellChanged(term, line);
}

/** In xterm.js, some edits of a row end the wrap into it. */
export function startLineAt(term: Machine, line: Row): void {
  if (keepsWrapBelow(term)) endLine(term, line);
}

export function lastCellChanged(term: Machine, line: Row): void {
  if (term.reflows === 'from-top') line.wrapped = false;
}

/** tmux and kitty keep a tab in the cells that it crosses, kitty only if they are blank. */
export function afterTab(term: Machine, start: number): void {
  const { reflows, line, col: end } = term;
  if (reflows === true) line.extent = Math.max(line.extent, end);
  if (reflows !== 'from-top') return;
  for (let col = start; col < end; col++) {
    if (line.code(col) >= TAIL && line.textAt(col) !== ' ') return;
  }
  for (let col = start; col < end; col++) line.setCode(col, SPACE);
}

/** Call this before the rows from `top` to `bottom` move up by `count`, and the first are lost. */
export function beforeLosingRows(term: Machine, top: number, bottom: number, count: number): void {
  if (!keepsWrapBelow(term)) return;
  setWrapInto(term, top, top + count <= bottom && wrapsInto(term, top + count));
}

/** Call this after DL or, with a negative count, after rows were inserted. */
export function afterEditingRows(term: Machine, top: number, bottom: number, count: number): void {
  const { reflows, lines } = term;
  if (!reflows || reflows === 'from-top') return;
  if (count > 0) {
    if (reflows === true) setWrapInto(term, top, false);
    if (reflows === true || top + count <= bottom)
      setWrapInto(term, Math.max(top, bottom + 1 - count), false);
    return;
  }
  if (reflows !== true && top - count <= bottom) {
    lines[top - count - 1].wrapped = wrapsInto(term, top);
    lines[bottom].wrapped = false;
  }
  setWrapInto(term, top, false);
}
