// Checks against a terminal.
import { machineOf, styleToSgr, Terminal, type Size, type Style } from '../../terminal/index.ts';
import { findMode } from '../../terminal/modes/table.ts';
import { ByteBuffer } from './byte-buffer.ts';
import { checkValue, formatCheck, type CheckOf } from './checks.ts';
import { quoteBytes } from './escape.ts';
import type { Check } from './script.ts';

export interface Outcome {
  passed: boolean;
  /** The wanted and the actual value are written as in a script, so they are safe to print. */
  wanted: string;
  got: string;
  /** `expected row 1 "CCC", got "AAA"`; the check alone if it passed. */
  message: string;
}

/** `replies` are those since the last `reply` check at an earlier offset. */
export function evaluateCheck(
  check: Check,
  terminal: Terminal,
  replies: readonly Uint8Array[] = [],
): Outcome {
  return judged(check, outsideOf(check, terminal) ?? observe(check, terminal, replies));
}

/** The same check with the value that a terminal has, or words for why there is none. */
export type Observed = Check | string;

export function judged(check: Check, seen: Observed): Outcome {
  const got = typeof seen === 'string' ? seen : checkValue(seen);
  const passed = typeof seen !== 'string' && got === checkValue(normalised(check));
  const message = passed ? formatCheck(check) : `expected ${formatCheck(check)}, got ${got}`;
  return { passed, wanted: checkValue(check), got, message };
}

/** What these SGR parameters make of the default pen. */
export function penOf(sgr: string): Style {
  const scratch = new Terminal({ cols: 1, rows: 1, scrollback: 0 });
  scratch.write(`\x1b[${sgr}m`);
  return scratch.pen();
}

function normalised(check: Check): Check {
  if ('sgr' in check) return { ...check, sgr: styleToSgr(penOf(check.sgr)) };
  if (check.what === 'row' || check.what === 'hidden-row' || check.what === 'scrollback-row') {
    let end = check.text.length;
    while (check.text[end - 1] === ' ') end--;
    return { ...check, text: check.text.slice(0, end) };
  }
  return check;
}

export function outsideOf(check: Check, { cols, rows }: Size): string | undefined {
  if (!('row' in check) || check.what === 'scrollback-row' || check.what === 'cursor') return;
  const isOutside = check.row > rows || ('col' in check && check.col > cols);
  return isOutside ? `nothing: the screen is ${cols}x${rows}` : undefined;
}

export function onLines(
  check: CheckOf<'contains' | 'lacks'>,
  lines: string[],
  cols: number,
): Observed {
  // No row can hold a control, so a `lacks` with one would pass on any screen.
  if (/\p{Cc}/u.test(check.text)) return 'nothing: no row holds a control or a line break';
  const row = lines.findIndex((line) => line.padEnd(cols).includes(check.text));
  if (row >= 0 === (check.what === 'contains')) return check;
  return row < 0 ? 'no row with that text' : `that text in row ${row + 1}`;
}

function observe(check: Check, terminal: Terminal, replies: readonly Uint8Array[]): Observed {
  const { cols, rows } = terminal;
  const term = machineOf(terminal);
  switch (check.what) {
    case 'row':
      return { ...check, text: terminal.line(check.row) };
    case 'hidden-row': {
      const text = terminal.lines(terminal.altScreen ? 'primary' : 'alt')[check.row - 1];
      return { ...check, text: text ?? '' };
    }
    case 'scrollback-row': {
      const { length } = term.scrollback;
      if (check.row > length) return `nothing: the scrollback ends at row ${length}`;
      return { ...check, text: terminal.line(check.row, 'scrollback') };
    }
    case 'contains': {
      // What was just printed is near the cursor, and reading the whole screen takes long.
      const near = term.lines.slice(Math.max(0, term.row - 1), term.row + 1);
      const texts = near.map((line) => line.text());
      return onLines(check, texts, cols) === check ? check : onLines(check, terminal.lines(), cols);
    }
    case 'lacks':
      return onLines(check, terminal.lines(), cols);
    case 'cursor':
      return { ...check, row: terminal.cursor().row, col: terminal.cursor().col };
    case 'pending-wrap':
      return { ...check, on: terminal.cursor().pendingWrap };
    case 'cursor-shape':
      return { ...check, shape: terminal.cursor().shape };
    case 'screen':
      return { ...check, screen: terminal.altScreen ? 'alt' : 'primary' };
    case 'size':
      return { ...check, cols, rows };
    case 'reply':
      return latestReplies(replies, check.bytes);
    case 'cell':
      return { ...check, text: terminal.cell(check.row, check.col).text };
    case 'style':
      return { ...check, sgr: styleToSgr(terminal.cell(check.row, check.col)) };
    case 'width':
      return { ...check, width: terminal.cell(check.row, check.col).width };
    case 'link':
      return { ...check, uri: terminal.cell(check.row, check.col).link?.uri ?? '' };
    case 'line-size':
      return { ...check, size: term.lines[check.row - 1].size };
    case 'wrapped':
      return { ...check, on: term.lines[check.row - 1].wrapped };
    case 'scrollback':
      return { ...check, rows: term.scrollback.length };
    case 'pen':
      return { ...check, sgr: styleToSgr(terminal.pen()) };
    case 'mode':
      if (!findMode(check.id)) return `nothing: there is no mode ${check.id}`;
      return { ...check, on: terminal.mode(check.id) };
    case 'title':
      return { ...check, text: term.device.titles.title };
  }
  const state = terminal.state();
  switch (check.what) {
    case 'saved-cursor':
      return { ...check, at: state.savedCursors[state.altScreen ? 'alt' : 'primary'] };
    case 'margins':
    case 'side-margins':
      return { ...check, ...state.margins };
    case 'tabs':
      return { ...check, cols: state.tabs };
  }
}

/** As many of the latest replies as fit the wanted length, and at least one. */
function latestReplies(replies: readonly Uint8Array[], wanted: Uint8Array): Check | string {
  if (replies.length === 0 && wanted.length > 0) return `${quoteBytes('')} (no reply)`;
  let first = Math.max(replies.length - 1, 0);
  let length = replies[first]?.length ?? 0;
  while (first > 0 && length + replies[first - 1].length <= wanted.length) {
    length += replies[--first].length;
  }
  const joined = new ByteBuffer(length);
  for (const reply of replies.slice(first)) joined.append(reply);
  return { what: 'reply', bytes: joined.view() };
}
