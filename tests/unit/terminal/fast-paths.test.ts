// Each fast path against the rule that it shortens.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { clearRows } from '../../../engine/terminal/actions/erase.ts';
import { resize } from '../../../engine/terminal/actions/resize.ts';
import { eraseInLine, tryPlainErase } from '../../../engine/terminal/controls/erase.ts';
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
import { rotateDown, rotateUp } from '../../../engine/terminal/screen/rotate.ts';
import { Row } from '../../../engine/terminal/screen/row.ts';
import { Scrollback } from '../../../engine/terminal/screen/scrollback.ts';
import { stateOf } from '../../../engine/terminal/state.ts';
import { write } from '../../../engine/terminal/write.ts';
import { after, anyInput, everything, RUNS, setups } from './support.ts';

/** All that a row keeps, but for what only tells how it got there. */
function plainRow(row) {
  const notes = Object.entries(row.notes ?? {}).filter(([, note]) => note);
  return { ...row, cells: row.cells.join(), notes, isDirty: undefined, notesEnd: undefined };
}

const stepByStep = (parser, _, bytes) => {
  for (let at = 0; at < bytes.length;) at = parser.advance(bytes, at, bytes.length);
};

function outcome({ feed, ...size }, { profile, quirks, scrollback }, slowDown, play = stepByStep) {
  const replies = [];
  const term = new Machine(
    size.cols,
    size.rows,
    new Scrollback(scrollback),
    PROFILES[profile],
    quirksOf(profile, quirks),
    { onReply: (bytes) => replies.push(bytes.join()) },
  );
  const interpreter = new Interpreter(term);
  const parser = new Parser(interpreter);
  slowDown(interpreter, parser);
  for (const part of feed) {
    if ('cols' in part) {
      resize(term, part.cols, part.rows);
      continue;
    }
    // The caller's buffer is the caller's again after a write.
    const buffer = Buffer.concat([Buffer.of(0), part]).subarray(1);
    play(parser, interpreter, buffer);
    buffer.fill(0x58);
  }
  return { term, replies };
}

function shown({ term }) {
  const { cells, notes } = packGrid(term.lines, term.cols);
  return JSON.stringify([stateOf(term), cells.join(), [...notes]]);
}

/** Also what does not show yet, since a later sequence may depend on it. */
function remembered({ term, replies }) {
  const plain = (object) =>
    Object.entries(object).filter(([, value]) => value === null || typeof value !== 'object');
  const rows = [term.primary, term.alt, term.scrollback.rows()].map((grid) => grid.map(plainRow));
  const { sealed, uncounted, added } = term.scrollback;
  const quirks = [...term.quirksMet.keys()];
  const counts = [sealed, uncounted, added];
  return JSON.stringify([shown({ term }), plain(term), counts, quirks, replies, rows], null, 1);
}

const asItIs = () => {};
const overHalfOfWide = { cols: 7, rows: 3, feed: [Buffer.from('a文\r#q')] };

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
      expect(shown(outcome(input, setup, asItIs))).toBe(shown(outcome(input, setup, slowDown)));
    }),
    { ...RUNS, examples: [[overHalfOfWide, { profile: 'kitty', scrollback: 0, quirks: {} }]] },
  );
});

const textOf = (unit, maxLength) => fc.string({ unit, maxLength, size: 'max' });
const parameters = textOf(fc.constantFrom(...'0011223456789;;;:? >$'), 8);
const finals = fc.constantFrom(...'mmhlHHJKKLMSTrABCDGdXPbt@cnsu\x7f\x1b\né');
/** Sequences on both sides of what counts as simple. */
const sequences = fc
  .array(
    fc.oneof(
      fc.tuple(parameters, finals).map(([middle, final]) => `\x1b[${middle}${final}`),
      textOf(fc.constantFrom(...'()#% 0B78=>DEMc\\<\x7f\n'), 3).map((rest) => `\x1b${rest}`),
      fc.constantFrom('text', '\n', '\r', '\b', '\t', '\x0e', '\x18', '\x1b[?2l', '\x1b[5i'),
      fc.integer({ min: 28, max: 32 }).map((count) => `\x1b[${'1;'.repeat(count)}7m`),
    ),
    { maxLength: 20, size: 'max' },
  )
  .map((parts) => ({ cols: 7, rows: 3, feed: [Buffer.from(parts.join(''))] }));

const logLine = fc
  .tuple(textOf(fc.constantFrom(...'ab ~'), 30), fc.nat(60))
  .map(([text, odd]) => text + (['\n', '\r', '\x7f', 'é', '\t', '\x1b[K', '\x1f'][odd] ?? '\r\n'));
// prettier-ignore
const beforeLog = fc.constantFrom(
  '', '', '', '\x1b[?1049h', '\x1b[1;2r', '\x1b[2;3r', '\x1b[?69h\x1b[1;4s', '\x1b[31m', '\x1b[44m',
  '\x1b[1m', '\x1b]8;;u\x07', '\x1b[?7l', '\x1b[4h', '\x1b(0', '\x1b[20h', '\x1b[?2027h', '\x1b#6',
  '\x1b[?6h', '\x1b[2J', '\x1b[9H\x1b#6 a line that wraps\r', '\x1b[9Ha line that wraps at any width\x1b[T\r',
  '\x1b]133;A\x07', '\x1b_Ga=T,f=24,s=1,v=1;AAAA\x1b\\', '\x1b]66;s=2;x\x07', '\x1b[m\x1b[r\x1b[?1049l',
);
const logSize = fc.record({
  cols: fc.integer({ min: 1, max: 24 }),
  rows: fc.integer({ min: 1, max: 6 }),
});
/** A write is only searched for lines if it is long, so it is padded with NULs. */
const logWrite = fc
  .tuple(beforeLog, fc.array(logLine, { maxLength: 30, size: 'max' }))
  .map(([start, lines]) => Buffer.from('\0'.repeat(512) + start + lines.join('')));
const logs = fc
  .tuple(logSize, fc.array(fc.oneof(logWrite, logWrite, logSize), { maxLength: 5, size: 'max' }))
  .map(([size, feed]) => ({ ...size, feed }));

it.each([
  ['any bytes', anyInput],
  ['odd sequences', sequences],
  ['a log', logs],
])('writes %s as taking each step would', (_, inputs) => {
  fc.assert(
    fc.property(inputs, setups, (input, setup) => {
      const stepped = remembered(outcome(input, setup, asItIs));
      expect(remembered(outcome(input, setup, asItIs, write))).toBe(stepped);
    }),
    RUNS,
  );
});

it('keeps the end of a log with more rows than it takes at once', () => {
  const lines = Array.from({ length: 9000 }, (_, n) => `line ${n}`);
  const term = after(`${lines.join('\r\n')}\r\n${'x'.repeat(50_000)}\r\nend`, { scrollback: 9000 });
  const rows = [...lines, ...Array(5000).fill('x'.repeat(10)), 'end'];
  expect([...term.lines('scrollback'), ...term.lines()]).toEqual(rows.slice(-9003));
});

it('erases a row or a screen as the whole rule would', () => {
  fc.assert(
    fc.property(anyInput, setups, (input, setup) => {
      const [quick, plain] = [0, 1].map(() => outcome(input, setup, asItIs));
      if (!tryPlainErase(quick.term)) eraseInLine(quick.term, 0, false);
      eraseInLine(plain.term, 0, false);
      expect(remembered(quick)).toBe(remembered(plain));

      clearRows(quick.term, 0, quick.term.rows);
      for (const row of plain.term.lines) row.hidesColumns = () => true;
      clearRows(plain.term, 0, plain.term.rows);
      expect(remembered(quick)).toBe(remembered(plain));
    }),
    RUNS,
  );
});

it('moves rows round as cutting and joining the list would', () => {
  const place = fc.nat(20);
  fc.assert(
    fc.property(place, place, place, (top, below, wanted) => {
      const [bottom, count] = [top + below, Math.min(wanted, below + 1)];
      const rows = Array.from({ length: 45 }, (_, n) => n);
      const moved = rows
        .toSpliced(top, count)
        .toSpliced(bottom + 1 - count, 0, ...rows.slice(top, top + count));
      const lines = [...rows];
      rotateUp(lines, top, bottom, count);
      expect(lines).toEqual(moved);
      rotateDown(lines, top, bottom, count);
      expect(lines).toEqual(rows);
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
