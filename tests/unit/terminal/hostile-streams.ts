import { controlDocs } from '../../../engine/terminal/index.ts';
import { Random } from '../../../engine/lab/fuzz/random.ts';

const HUGE = '2147483647';

function* repeated(text, times) {
  const batch = Math.min(times, Math.ceil(65536 / text.length));
  const bytes = Buffer.from(text.repeat(batch));
  for (let left = times; left > 0; left -= batch) yield bytes;
}

/** Each yields its bytes in pieces. `share` scales it down from its full size. */
export const HOSTILE_STREAMS = {
  *'an OSC that never ends'(share) {
    yield '\x1b]2;';
    yield* repeated('x', 64e6 * share);
  },
  *'16 million parameters'(share) {
    yield '\x1b[';
    yield* repeated('1;', 16e6 * share);
    yield 'm';
  },
  *'combining marks on one cell'(share) {
    yield 'e';
    yield* repeated('\u0301', 4e6 * share);
    yield '\x1b[?2027he';
    yield* repeated('\u0301', 4e6 * share);
  },
  *'huge counts on every control'(share) {
    const sequences = controlDocs()
      .filter(({ syntax }) => syntax === 'csi')
      .flatMap(({ opening, closing }) =>
        [1, 2, 8].map((n) => `x${opening}${Array(n).fill(HUGE).join(';')}${closing}`),
      );
    for (const setup of ['', '\x1b[4h', '\x1b[?69h\x1b[2;3s\x1b[1;2H']) {
      for (const sequence of sequences)
        yield* repeated(`\x1bc${setup}${sequence}`, Math.ceil(10 * share));
    }
  },
  *'different hyperlinks on one cell'(share) {
    for (let n = 0; n < 1e5 * share; n++) yield `\x1b]8;id=${n};https://example.com/${n}\x07\rx`;
  },
  *'title pushes'(share) {
    yield `\x1b]2;${'t'.repeat(900)}\x07`;
    yield* repeated('\x1b[22t', 1e6 * share);
  },
  *'random bytes'(share) {
    const random = new Random(1, 0);
    for (let n = 0; n < 256 * share; n++)
      yield Uint8Array.from({ length: 65536 }, () => random.int(0, 255));
  },
};

/** Ends any string, printer mode or VT52 mode, resets, and prints. */
export const RECOVERY = '\x1b[4i\x18\x1b<\x18\x1bcstill here';
