import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Terminal } from '../../../engine/terminal/index.ts';
import { everything } from './support.ts';

const step = fc.oneof(
  fc.constantFrom('a', 'bcd', 'efghijklmno', '漢', '漢字x字', 'e\u0301', ' ', '\t', '\r\n', '\r\n'),
  fc.constantFrom('\x1b[44m', '\x1b[m', '\x1b[K', '\x1b[3X', '\x1b[2C', '\x1b[A', '\x1b#6'),
  fc.constantFrom('\x1b]133;A\x07', '\x1b]133;C\x07', '\x1b]8;;u\x07', '\x1b]8;;\x07', '\n\n\n'),
  fc.tuple(fc.integer({ min: 1, max: 14 }), fc.integer({ min: 1, max: 5 })),
);

it.each(['tmux', 'kitty', 'xterm.js'] as const)(
  'reflows under %s to the same rows, whether or not their cells are copied at each resize',
  (profile) => {
    const property = fc.property(fc.array(step, { maxLength: 90, size: 'max' }), (steps) => {
      const [waiting, copied] = [false, true].map((looks) => {
        const terminal = new Terminal({ cols: 7, rows: 3, scrollback: 12, profile });
        for (const each of steps) {
          if (typeof each === 'string') terminal.write(each);
          else terminal.resize(...each);
          if (looks) terminal.lines('scrollback');
        }
        return everything(terminal);
      });
      expect(waiting).toEqual(copied);
    });
    fc.assert(property, { seed: 7, numRuns: 200 });
  },
);
