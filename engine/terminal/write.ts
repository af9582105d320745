// The fast path of taking one step after another. Text, controls and the simplest sequences run in
// one loop, which keeps no parser state and notes nothing for `describeStep`.
import { carriageReturn } from './actions/cursor.ts';
import { printLines } from './actions/print-lines.ts';
import { afterRun, printRun, takesRuns } from './actions/print-run.ts';
import { lineFeed } from './actions/scroll.ts';
import { SIMPLE } from './controls/table.ts';
import type { Interpreter } from './interpreter.ts';
import { type Machine, NO_CHARACTER } from './machine.ts';
import { isDigit, MAX_PARAMS, MAX_VALUE, OMITTED } from './parser/params.ts';
import type { Parser } from './parser/parser.ts';
import type { Sequence } from './parser/sequence.ts';

const LF = 0x0a;
const CR = 0x0d;
const ESC = 0x1b;
const ZERO = 0x30;
const SEMICOLON = 0x3b;
const QUESTION_MARK = 0x3f;
const LEFT_BRACKET = 0x5b;
const DEL = 0x7f;
/** In a shorter write, looking for whole lines costs more than it saves. */
const FEWEST_BYTES_FOR_LINES = 512;

export function write(parser: Parser, interpreter: Interpreter, bytes: Uint8Array): void {
  const { term } = interpreter;
  const end = bytes.length;
  const view =
    end < FEWEST_BYTES_FOR_LINES ? null : new DataView(bytes.buffer, bytes.byteOffset, end);
  for (let at = 0; at < end;) {
    if (parser.isIdle() && term.dialect === 'ansi' && term.sizedCharacters === 0)
      at = takeSimpleSteps(interpreter, parser.sequence, bytes, view, at, end);
    if (at < end) at = parser.advance(bytes, at, end);
  }
}

/** Returns where the first step begins that it leaves to the parser. */
function takeSimpleSteps(
  interpreter: Interpreter,
  sequence: Sequence,
  bytes: Uint8Array,
  view: DataView | null,
  from: number,
  end: number,
): number {
  const { term } = interpreter;
  let at = from;
  while (at < end) {
    const byte = bytes[at];
    let next = at + 1;
    if (byte >= 0x20) {
      const { col, right } = term;
      const line = term.lines[term.row];
      // `printRun` does this too, but here V8 has room to inline all of it.
      if (byte < DEL && col <= right && !term.joinsClusters() && takesRuns(term, line)) {
        const full = next + right - col;
        next = line.print(bytes, at, full < end ? full : end, col, term.pen);
        afterRun(term, line, col + next - at, right + 1, bytes[next - 1]);
      } else {
        next = printRun(term, bytes, at, end);
        if (next === at) break;
      }
      at = next;
      continue;
    }
    if (byte === ESC) {
      if (at + 3 >= end) break;
      if (bytes[next] === LEFT_BRACKET) next = takeCsi(term, sequence, bytes, at, end);
      else next = takeEscape(term, sequence, bytes, at);
      if (next === at) break;
      if (term.dialect !== 'ansi') end = next;
    } else if (byte === CR) {
      carriageReturn(term);
    } else if (byte !== LF) {
      interpreter.execute(byte);
    } else if (term.row >= term.bottom || term.row < term.top) {
      const after = view === null ? at : printLines(term, bytes, view, at);
      if (after === at) lineFeed(term);
      else next = after;
    } else if (term.pendingWrap || term.modes.newline || term.reflows !== false) {
      lineFeed(term);
    } else {
      term.row++;
      term.afterText = false;
    }
    term.lastChar = NO_CHARACTER;
    at = next;
  }
  return at;
}

function takeEscape(term: Machine, sequence: Sequence, bytes: Uint8Array, from: number): number {
  const first = bytes[from + 1];
  const control = first < DEL ? SIMPLE.escape[first] : undefined;
  const at = first < ZERO ? from + 2 : from + 1;
  if (control === undefined || bytes[at] < ZERO || bytes[at] >= DEL) return from;
  sequence.intermediates = first < ZERO ? first : 0;
  sequence.final = bytes[at];
  control.run(term, sequence);
  return at + 1;
}

function takeCsi(
  term: Machine,
  sequence: Sequence,
  bytes: Uint8Array,
  from: number,
  end: number,
): number {
  const { params } = sequence;
  const { values } = params;
  let at = from + 2;
  let byte = bytes[at];
  const table = byte === QUESTION_MARK ? SIMPLE.privateCsi : SIMPLE.csi;
  if (byte === QUESTION_MARK) byte = bytes[++at];
  let last = 0;
  let value = OMITTED;
  // Each turn takes up to two digits and a semicolon, which is a whole parameter more often than not.
  while (byte < 0x40) {
    if (at + 3 >= end) return from;
    if (isDigit(byte)) {
      value = ((value < 0 ? 0 : value * 10) + byte - ZERO) | 0;
      if (isDigit((byte = bytes[++at]))) {
        value = (value * 10 + byte - ZERO) | 0;
        byte = bytes[++at];
      }
      if (value > MAX_VALUE) return from;
      if (byte !== SEMICOLON) continue;
    }
    if (byte !== SEMICOLON || last === MAX_PARAMS - 1) return from;
    values[last++] = value;
    value = OMITTED;
    byte = bytes[++at];
  }
  const control = byte < DEL ? table[byte] : undefined;
  if (control === undefined || last >= control.mostParams) return from;
  const { direct } = control;
  if (direct !== null) {
    const first = last === 0 ? value : values[0];
    const second = last === 0 ? OMITTED : value;
    direct.run(term, first > 0 ? first : direct.first, second > 0 ? second : direct.second);
  } else {
    values[last] = value;
    params.length = last + 1;
    params.colons = 0;
    params.clamped = false;
    control.run(term, sequence);
  }
  return at + 1;
}
