import fc from 'fast-check';
import { partsOf } from '../../../engine/lab/script/feed.ts';
import { PROFILES, QUIRKS, Terminal } from '../../../engine/terminal/index.ts';
import { generate } from '../../../engine/lab/fuzz/generate.ts';
import { ALL_FAMILIES } from '../../../engine/lab/fuzz/families.ts';

/** A terminal after these writes, with its replies as text. */
export function after(text, options = {}) {
  const replies = [];
  const onReply = (bytes) => replies.push(Buffer.from(bytes).toString('latin1'));
  const term = new Terminal({ cols: 10, rows: 3, ...options, onReply });
  term.write(text);
  return Object.assign(term, { replies });
}

export function everything(term) {
  const grids = ['primary', 'alt', 'scrollback'].map((name) => {
    const { cells, notes, ...rest } = term.grid(name);
    return { ...rest, cells: cells.join(), notes: [...notes] };
  });
  return JSON.stringify({ state: term.state(), grids, parser: term.parserState });
}

export function play(term, feed) {
  for (const part of feed) {
    if ('cols' in part) term.resize(part.cols, part.rows);
    else term.write(part);
  }
  return term;
}

/** One of the fuzzer's scripts, as a size and a list of writes and resizes. */
export function scripts(groups = ALL_FAMILIES) {
  return fc.nat().map((index) => {
    const script = generate(1, index, groups);
    return { ...script.size, feed: [...partsOf(script)] };
  });
}

const PIECES = [
  '\x1b',
  '\x1b[',
  '\x1b]',
  '\x1bP',
  '\x1b\\',
  '\x1b[?2027h',
  '\x1b[4h',
  '\x1b[5i',
  '\x1b[4i',
  '\x1b]8;;u\x07',
  '\x1b[4:3m',
  '👩‍💻',
  '❤️',
  '🇳🇴',
  '\u0301',
  '中',
  ';',
  ':',
  '2',
  '\x1b[b',
];

/** Bytes that are mostly not well formed. */
export const noise = fc
  .array(
    fc.oneof(
      fc.constantFrom(...PIECES).map((text) => Buffer.from(text)),
      fc.uint8Array({ maxLength: 3 }),
    ),
    { maxLength: 40, size: 'max' },
  )
  .map((parts) => ({ cols: 7, rows: 3, feed: [Buffer.concat(parts)] }));

export const anyInput = fc.oneof({ arbitrary: scripts(), weight: 3 }, noise);

/** A profile, now and then with other quirks flipped. */
export const setups = fc.record({
  profile: fc.constantFrom(...Object.keys(PROFILES)),
  scrollback: fc.constantFrom(0, 2, 1000),
  quirks: fc.dictionary(fc.constantFrom(...Object.keys(QUIRKS)), fc.boolean(), { maxKeys: 4 }),
});

export const RUNS = { seed: 2026, numRuns: Number(process.env.VTLAB_RUNS ?? 600) };
