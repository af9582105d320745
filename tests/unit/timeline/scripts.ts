import fc from 'fast-check';
import { parseScript } from '../../../engine/lab/script/index.ts';
import { Timeline } from '../../../engine/lab/timeline/index.ts';

/** A checkpoint every few bytes, so that small scripts cross many of them. */
export const DENSE = { bytes: 12, ms: Infinity };

/** Lines of a script; the first is the size. */
export function timelineOf(size: string, ...lines: string[]): Timeline {
  return Timeline.of(parseScript([`@size ${size}`, ...lines].join('\n')), DENSE);
}

const small = fc.integer({ min: 0, max: 6 });

const piece = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.constantFrom('a', 'bc', 'defgh', 'ijklmnopq', '漢', '字x', 'e\\u0301', '😀'),
  },
  {
    weight: 3,
    arbitrary: fc.constantFrom('\\r', '\\n', '\\r\\n', '\\b', '\\t', '\\eM', '\\e7', '\\e8'),
  },
  {
    weight: 4,
    arbitrary: fc
      .tuple(small, fc.constantFrom(...'ABCDJKLMPX@STbm'))
      .map(([n, final]) => `\\e[${n}${final}`),
  },
  fc.tuple(small, small, fc.constantFrom('H', 'r')).map(([a, b, final]) => `\\e[${a};${b}${final}`),
  fc
    .tuple(fc.constantFrom(6, 7, 25, 47, 1047, 1048, 1049), fc.constantFrom('h', 'l'))
    .map(([mode, final]) => `\\e[?${mode}${final}`),
  fc.constantFrom(
    '\\e[31m',
    '\\e[44m',
    '\\e[4h',
    '\\e[4l',
    '\\e[6n',
    '\\ec',
    '\\e#6',
    '\\e#8',
    '\\e[8;6;6t',
    '\\e[?69h\\e[2;5s',
    '\\e]2;t\\a',
    '\\e]8;;u\\e\\\\',
    '\\e[4m',
    '\\e[21m',
    '\\eH',
    '\\e]133;A\\a',
    '\\ePq#0~~\\e\\\\',
    '\\e(0',
    '\\e(B',
  ),
  fc.constantFrom(
    '\\e',
    '\\e[',
    '\\e[1;',
    '\\e]2;x',
    '\\xe6',
    '\\xe6\\xbc',
    '\\xa2',
    '\\xff',
    '\\x18',
  ),
  fc.constantFrom('@split', '@wait 5', '@input "k"', '@expect cursor 1,1', '@expect reply ""'),
  fc
    .tuple(fc.integer({ min: 2, max: 9 }), fc.integer({ min: 1, max: 5 }))
    .map(([cols, rows]) => `@resize ${cols}x${rows}`),
);

/** The lines of a small script that does a little of everything, broken bytes included. */
export const scriptLines = fc.array(piece, { maxLength: 40, size: 'max' });

export const header = fc
  .constantFrom('default', 'xterm', 'tmux', 'smartcli')
  .map((profile) => `@size 7x4\n@profile ${profile}`);
