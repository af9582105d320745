import fc from 'fast-check';
import { expect, it } from 'vitest';
import { charWidth, gridCell, Terminal } from '../../../engine/terminal/index.ts';
import { ALL_FAMILIES } from '../../../engine/lab/fuzz/families.ts';
import { after, anyInput, everything, play, RUNS, scripts, setups } from './support.ts';

function cutUp(feed, lengths) {
  let next = 0;
  return feed.flatMap((part) => {
    if ('cols' in part) return [part];
    const pieces = [];
    for (let at = 0; at < part.length; at += pieces.at(-1).length) {
      pieces.push(part.subarray(at, at + lengths[next++ % lengths.length]));
    }
    return pieces;
  });
}

const lengths = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 5 });

it('gives the same state and replies for any split of the bytes', () => {
  fc.assert(
    fc.property(anyInput, setups, lengths, ({ feed, ...size }, setup, cuts) => {
      const whole = play(after('', { ...size, ...setup }), feed);
      const split = play(after('', { ...size, ...setup }), cutUp(feed, cuts));
      expect(everything(split)).toBe(everything(whole));
      expect(split.replies).toEqual(whole.replies);
    }),
    RUNS,
  );
});

// xterm 379 shows these. CAN ends the sequence, and ESC only starts another.
it.each([
  ['\x1b', 'aa'],
  ['\x1b[1', 'aa'],
  ['\x1b(', 'aa'],
  ['\x1b]0;x', 'aa'],
  ['\x1bPx', 'aa'],
  ['\x1bP', 'aa'],
  ['\x1b[1\x18', 'a'],
])('repeats a character across %j as xterm does, wherever the write is split', (cutOff, row) => {
  const text = `a${cutOff}\x1b[b`;
  for (let at = 0; at < text.length; at++) {
    const term = after(text.slice(0, at), { profile: 'xterm' });
    term.write(text.slice(at));
    expect(term.line(1), `split at ${at}`).toBe(row);
  }
});

it('makes copies that behave as the original, and leave it alone', () => {
  fc.assert(
    fc.property(anyInput, anyInput, setups, fc.nat(), ({ feed, ...size }, other, setup, where) => {
      const pieces = cutUp(feed, [3]);
      const cut = where % (pieces.length + 1);
      const original = play(new Terminal({ ...size, ...setup }), pieces.slice(0, cut));
      const copy = original.clone();
      play(original.clone(), other.feed);
      const expected = everything(play(new Terminal({ ...size, ...setup }), feed));
      expect(everything(play(original, pieces.slice(cut)))).toBe(expected);
      expect(everything(play(copy, pieces.slice(cut)))).toBe(expected);
    }),
    RUNS,
  );
});

function loneHalves(term, name) {
  const grid = term.grid(name);
  const found = [];
  for (let row = 1; row <= grid.rows; row++) {
    for (let col = 1; col <= grid.cols; col++) {
      const { text, width } = gridCell(grid, row, col);
      const lostRight = text !== '' && charWidth(text.codePointAt(0)) === 2 && width !== 2;
      const lostLeft = width === 0 && (col === 1 || gridCell(grid, row, col - 1).text === '');
      const left = width === 0 && !lostLeft && gridCell(grid, row, col - 1).text;
      const overwrittenLeft = left && /^[ -~]$/.test(left);
      if (lostRight || lostLeft || overwrittenLeft) found.push(`${name} ${row},${col}`);
    }
  }
  return found;
}

it('keeps the cursor on the screen and no half of a wide character alone', () => {
  const wideOnes = scripts(['wide', 'wide', 'combining', ...ALL_FAMILIES]);
  fc.assert(
    fc.property(fc.oneof(anyInput, wideOnes), setups, ({ feed, ...size }, setup) => {
      const term = new Terminal({ ...size, ...setup });
      for (const part of cutUp(feed, [12])) {
        const { row, col } = play(term, [part]).cursor();
        expect(row >= 1 && row <= term.rows && col >= 1 && col <= term.cols).toBe(true);
      }
      expect(['primary', 'alt', 'scrollback'].flatMap((name) => loneHalves(term, name))).toEqual(
        [],
      );
    }),
    RUNS,
  );
});

it('resizes inside a 1049 round trip as it does without one, under the default profile', () => {
  const before = scripts([
    'text',
    'cursor',
    'erase',
    'edit',
    'margins',
    'sides',
    'wide',
    'sgr',
    'wrap',
    'resize',
  ]);
  const inside = scripts(['text', 'edit', 'wide', 'sgr', 'resize', 'resize']);
  fc.assert(
    fc.property(before, inside, ({ feed, ...size }, visit) => {
      const plain = play(new Terminal(size), feed);
      const visited = plain.clone();
      play(
        plain,
        visit.feed.filter((part) => 'cols' in part),
      );
      play(visited, [Buffer.from('\x1b[?1049h'), ...visit.feed, Buffer.from('\x1b[?1049l')]);
      const view = (term) => [
        term.lines(),
        term.lines('scrollback'),
        term.cursor(),
        term.pen(),
        term.mode('?6'),
      ];
      expect(view(visited)).toEqual(view(plain));
    }),
    RUNS,
  );
});

it('comes to the same state by steps, tagged and described, as by writes', () => {
  fc.assert(
    fc.property(anyInput, setups, ({ feed, ...size }, setup) => {
      const stepped = new Terminal({ ...size, ...setup });
      for (const part of feed) {
        stepped.tagCells();
        if ('cols' in part) stepped.resize(part.cols, part.rows);
        for (let at = 0; at < (part.length ?? 0);) {
          at = stepped.step(part, at);
          const { meaning, notation, remark } = stepped.describeStep();
          expect(`${meaning}${notation}${remark}`).not.toMatch(/\p{Cc}|undefined|NaN/u);
        }
      }
      expect(everything(stepped)).toBe(everything(play(new Terminal({ ...size, ...setup }), feed)));
    }),
    RUNS,
  );
});
