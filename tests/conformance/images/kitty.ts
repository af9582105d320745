// Random scripts of images and sized text, and what kitty and the engine make of them.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { deflateSync } from 'node:zlib';
import { encode } from 'fast-png';
import { Random } from '../../../engine/lab/fuzz/random.ts';
import { Terminal, type Strip } from '../../../engine/terminal/index.ts';

export interface Case {
  cols: number;
  rows: number;
  bytes: string;
}

export interface Shown {
  cursor: number[];
  replies: string;
  /** Of each image: left, top, right and bottom in cells, and its z-index. */
  boxes: number[][];
  lines: string[];
}

export const apc = (keys: string, data: Uint8Array = new Uint8Array()): string =>
  `\x1b_G${keys}${data.length > 0 ? ';' : ''}${Buffer.from(data).toString('base64')}\x1b\\`;

/** The other controls are those on which kitty and xterm agree, so that only these rules are tried. */
export function randomCase(kind: 'images' | 'text', seed: number): Case {
  const random = new Random(17, seed);
  const below = (n: number): number => random.int(0, n - 1);
  const pick = <T>(...choices: T[]): T => choices[below(choices.length)];
  const maybe = (key: string, most: number, odds = 4): string =>
    below(odds) === 0 ? `,${key}=${below(most + 1)}` : '';
  const [cols, rows] = [8 + below(6), 4 + below(4)];
  const move = (): string => `\x1b[${1 + below(rows)};${1 + below(cols)}H`;
  const name = (): string => pick('', ',i=1', ',i=1', ',i=2', ',I=5') + maybe('q', 2, 6);
  const placing = (): string =>
    maybe('c', 5, 3) +
    maybe('r', 4, 3) +
    maybe('p', 2) +
    maybe('C', 1) +
    maybe('X', 9, 8) +
    maybe('Y', 9, 8) +
    maybe('x', 9, 8) +
    maybe('h', 30, 8) +
    pick('', '', ',z=-1', ',z=3');
  const send = (): string => {
    const [width, height, f] = [10 + below(25), 1 + below(50), pick(24, 32, 100)];
    const pixels = new Uint8Array(width * height * (f === 24 ? 3 : 4));
    const plain = f === 100 ? encode({ width, height, data: pixels }) : pixels;
    const whole = below(12) === 0 && f !== 100 ? plain.subarray(3) : plain;
    const packs = below(3) === 0;
    const data = packs ? deflateSync(whole) : whole;
    const size = f === 100 ? (packs ? `,S=${plain.length}` : '') : `,s=${width},v=${height}`;
    const keys = `a=${pick('T', 'T', 'T', 'T', 't', 'q')},f=${f}${size}${packs ? ',o=z' : ''}${name()}${placing()}`;
    if (below(3) > 0) return apc(keys, data);
    return apc(`${keys},m=1`, data.subarray(0, 6)) + apc('m=0', data.subarray(6));
  };
  const remove = (): string =>
    apc(
      `a=d,d=${pick(...'aAiIiInNcCpPqQxXyYzZrR')}${name()},x=${below(6)},y=${below(5)}${maybe('p', 2)}`,
    );
  const sized = (): string => {
    const keys = maybe('s', 3, 1) + maybe('w', 3, 3) + pick('', '', '', ',n=1,d=2');
    return `\x1b]66;${keys.slice(1).replaceAll(',', ':')};${pick('A', 'BC', '猫', 'DEF')}\x07`;
  };
  const own =
    kind === 'images'
      ? [send, send, send, remove, () => apc(`a=p${name()}${placing()}`)]
      : [sized, sized, sized, () => pick('x', 'yz', '犬', 'klmnopq')];
  const other = [
    move,
    () => '\r\n',
    () =>
      move() + pick('\x1bM', '\x1b[S', '\x1b[2T', '\x1b[K', '\x1b[1K', '\x1b[J', '\x1b[2X', 'x'),
    () => move() + pick('\x1b[L', '\x1b[M', '\x1b[@', '\x1b[P') + move(),
    () =>
      '\x1b[H' +
      pick('\x1b[2J', '\x1b[2;4r', '\x1b[r', '\x1bc', '\x1b[?1049h', '\x1b[?1049l') +
      move(),
  ];
  const steps = Array.from({ length: 2 + below(9) }, () => pick(...own, ...other)());
  return { cols, rows, bytes: steps.join('') };
}

export function onKitty(cases: Case[]): Shown[] {
  const probe = fileURLToPath(new URL('kitty_probe.py', import.meta.url));
  const input = JSON.stringify(cases);
  const kitty = process.env.VTLAB_KITTY ?? 'kitty';
  const output = execFileSync(kitty, ['+launch', probe], {
    input,
    maxBuffer: 1 << 28,
    stdio: 'pipe',
  });
  return JSON.parse(output.toString()) as Shown[];
}

export function onEngine({ cols, rows, bytes }: Case): Shown {
  let replies = '';
  const onReply = (reply: Uint8Array): void => void (replies += Buffer.from(reply).toString());
  const term = new Terminal({ cols, rows, profile: 'kitty', onReply });
  term.write(bytes);
  const boxes = new Map<Strip['place'], number[]>();
  const { strips } = term.grid();
  for (let row = 0; row < rows; row++) {
    for (const { place, shown } of strips.get(row) ?? []) {
      const [, top = row + shown.y] = boxes.get(place) ?? [];
      const right = Math.min(shown.x + shown.width, cols);
      boxes.set(place, [shown.x, top, right, row + shown.y + shown.height, place.z!]);
    }
  }
  const cellOf = (row: number, col: number): string => {
    const { sized, text, width } = term.cell(row, col);
    if (sized) return `[${text === ' ' ? '' : text} ${sized.cols}x${sized.rows}]`;
    return width === 0 ? '' : text || ' ';
  };
  const lines = Array.from({ length: rows }, (_, y) =>
    Array.from({ length: cols }, (_, x) => cellOf(y + 1, x + 1))
      .join('')
      .trimEnd(),
  );
  return {
    cursor: [term.cursor().row, term.cursor().col],
    replies,
    boxes: [...boxes.values()],
    lines,
  };
}

/** Boxes in one order, and to a fiftieth of a cell, since kitty computes them in single precision. */
export function comparable(shown: Shown): Shown {
  const boxes = shown.boxes.map((box) => box.map((edge) => Math.round(edge * 50 + 0.137) / 50));
  return { ...shown, boxes: boxes.sort() };
}
