import { type Machine, NO_CHARACTER } from '../machine.ts';
import { printRun } from './print-run.ts';
import { print } from './print.ts';

const encoder = new TextEncoder();

/** Prints a character `count` times, each as a run of text of its own. */
function printTimes(term: Machine, code: number, count: number, marks: string): void {
  if (marks) {
    const codes = [code, ...[...marks].map((mark) => mark.codePointAt(0)!)];
    for (let left = count; left > 0; left--) for (const each of codes) print(term, each);
    return;
  }
  const copies = Math.min(count, term.cols);
  const bytes = encoder.encode(String.fromCodePoint(code).repeat(copies));
  const each = bytes.length / copies;
  for (let left = count; left > 0;) {
    const printed = printRun(term, bytes, 0, Math.min(left, copies) * each) / each;
    term.lastChar = NO_CHARACTER;
    if (printed === 0) print(term, code);
    left -= printed || 1;
  }
}

/** REP. It skips whole rows that would only scroll through the screen and the scrollback. */
export function repeatCharacter(term: Machine, code: number, count: number, marks: string): void {
  const feedsScrollback = term.modes.autowrap && !term.hasSideMargins();
  const rowsKept = 2 * term.rows + (feedsScrollback ? term.scrollback.limit : 0);
  const filling = Math.min(count, rowsKept * term.cols);
  printTimes(term, code, filling, marks);

  const { col, pendingWrap } = term;
  let left = count - filling;
  for (let period = 1; left > 0; period++) {
    printTimes(term, code, 1, marks);
    left--;
    if (term.col === col && term.pendingWrap === pendingWrap) left %= period;
  }
}
