// Five seeded byte streams for a 120x40 terminal.
export const size = { cols: 120, rows: 40 };

function shapes(seed) {
  const below = (n) => (
    (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0),
    Math.floor((seed / 2 ** 32) * n)
  );
  const many = (n, make) => Array.from({ length: n }, make).join('');
  const word = () => many(2 + below(8), () => String.fromCharCode(97 + below(26)));
  const words = (n) => many(n, () => word() + ' ');
  const glyph = () =>
    [String.fromCodePoint(0x4e00 + below(3000)), 'é', 'ж', '─', '😀', 'e\u0301', ' '][
      Math.max(0, below(12) - 5)
    ];
  return {
    log: () => words(3 + below(22)) + '\r\n',
    colour: () =>
      many(
        12,
        () =>
          `\x1b[${below(2)};38;2;${below(256)};${below(256)};${below(256)};48;5;${below(256)}m${word()} `,
      ) + '\x1b[m\r\n',
    redraw: () =>
      `\x1b[${1 + below(40)};${1 + below(80)}H\x1b[3${below(8)}m${words(1 + below(4))}\x1b[m\x1b[K`,
    unicode: () => many(20 + below(50), glyph) + '\r\n',
    region: () =>
      `\x1b[2;39r\x1b[${2 + below(38)};1H\x1b[${1 + below(3)}${'LM'[below(2)]}${words(8)}\x1b[39;1H\n${words(8)}\x1b[r`,
  };
}

export function workloads(bytes, seed = 1) {
  return Object.fromEntries(
    Object.entries(shapes(seed)).map(([name, next]) => {
      const parts = [];
      for (let total = 0; total < bytes; total += parts.at(-1).length)
        parts.push(Buffer.from(next()));
      return [name, Buffer.concat(parts)];
    }),
  );
}
