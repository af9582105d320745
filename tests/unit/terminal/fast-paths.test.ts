// Each fast path against the rule that it shortens.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { resize } from '../../../engine/terminal/actions/resize.ts';
import { packGrid } from '../../../engine/terminal/grid.ts';
import { Interpreter } from '../../../engine/terminal/interpreter.ts';
import { Machine } from '../../../engine/terminal/machine.ts';
import { Parser } from '../../../engine/terminal/parser/parser.ts';
import {
  decodeWhole,
  INVALID,
  NEEDS_MORE,
  Utf8Decoder,
} from '../../../engine/terminal/parser/utf8.ts';
import { PROFILES, quirksOf } from '../../../engine/terminal/profiles/index.ts';
import { Row } from '../../../engine/terminal/screen/row.ts';
import { Scrollback } from '../../../engine/terminal/screen/scrollback.ts';
import { stateOf } from '../../../engine/terminal/state.ts';
import { after, anyInput, everything, RUNS, setups } from './support.ts';

function outcome({ feed, ...size }, { profile, quirks, scrollback }, slowDown) {
  const term = new Machine(
    size.cols,
    size.rows,
    new Scrollback(scrollback),
    PROFILES[profile],
    quirksOf(profile, quirks),
    {},
  );
  const interpreter = new Interpreter(term);
  const parser = new Parser(interpreter);
  slowDown(interpreter, parser);
  for (const part of feed) {
    if ('cols' in part) resize(term, part.cols, part.rows);
    for (let at = 0; at < (part.length ?? 0);) at = parser.advance(part, at, part.length);
  }
  const { cells, notes } = packGrid(term.lines, term.cols);
  return JSON.stringify([stateOf(term), cells.join(), [...notes]]);
}

it.each([
  ['a run of text in one loop', (interpreter) => (interpreter.printRun = (_, from) => from)],
  [
    'a short escape sequence in one go',
    (_, parser) =>
      (parser.readEscape = (bytes, start, end) => parser.readCodes(bytes, start, start + 1, end)),
  ],
  ['a CSI in one go', (_, parser) => (parser.readCsi = parser.readCodes)],
])('reads %s as it does a character at a time', (_, slowDown) => {
  fc.assert(
    fc.property(anyInput, setups, (input, setup) => {
      expect(outcome(input, setup, () => {})).toBe(outcome(input, setup, slowDown));
    }),
    RUNS,
  );
});

it('decodes a whole character as the byte-wise decoder does', () => {
  const lead = fc.integer({ min: 0x80, max: 0xff });
  const next = fc.oneof(
    fc.integer({ min: 0x7f, max: 0xc0 }),
    fc.constantFrom(0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf),
  );
  fc.assert(
    fc.property(lead, fc.array(next, { maxLength: 4 }), (first, rest) => {
      const bytes = Uint8Array.of(first, ...rest);
      const decoder = new Utf8Decoder();
      const code = [...bytes]
        .map((byte) => decoder.push(byte))
        .find((result) => result !== NEEDS_MORE);
      expect(decodeWhole(bytes, 0, bytes.length)).toBe(code >= 0 ? code : INVALID);
    }),
    { ...RUNS, numRuns: 5000 },
  );
});

it('erases to the end of a row as filling it would', () => {
  const col = fc.integer({ min: 0, max: 29 });
  const change = fc.tuple(fc.boolean(), col, col, fc.nat(1), fc.nat(2));
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      const [quick, plain] = [new Row(30), new Row(30)];
      for (const [erases, from, to, content, bg] of changes) {
        if (erases) quick.eraseFrom(from, content, bg);
        else quick.fill(from, to, 0x61, 0, bg);
        plain.fill(from, erases ? 30 : to, erases ? content : 0x61, 0, bg);
        expect(quick.cells).toEqual(plain.cells);
        expect(quick.text()).toBe(plain.text());
      }
    }),
    RUNS,
  );
});

it('repeats a character as printing it so often would', () => {
  const setup = fc.constantFrom(
    '',
    '\x1b[?69h\x1b[2;4s',
    '\x1b[2;3r',
    '\x1b[1;2r\x1b[3H',
    '\x1b[?7l\x1b[4h',
  );
  fc.assert(
    fc.property(
      setup,
      fc.constantFrom('a', '中'),
      fc.integer({ min: 1, max: 400 }),
      fc.integer({ min: 1, max: 7 }),
      (start, text, count, cols) => {
        const options = { cols, scrollback: 2 };
        // NUL ends the run of text, as REP does after each character.
        const printed = after(start + `${text}\0`.repeat(count + 1), options);
        expect(everything(after(`${start}${text}\x1b[${count}b`, options))).toBe(
          everything(printed),
        );
      },
    ),
    RUNS,
  );
});
