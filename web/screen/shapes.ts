// Box and block characters as shapes on whole pixels. A font's glyphs leave seams between cells.

/** Left, top, width and height, from the cell's corner. */
type Rect = [number, number, number, number];

export interface Shape {
  rects: Rect[];
  /** Below 1 for a shade. */
  opacity?: number;
  /** An SVG path, to be drawn with a light line. */
  stroke?: string;
}

const [LIGHT, HEAVY, DOUBLE] = [1, 2, 3];
/** From U+2500 on: the weight of the arms that go left, up, right and down. */
const ARMS = [
  '1010 2020 0101 0202 1010 2020 0101 0202 1010 2020 0101 0202 0011 0021 0012 0022', // ─━│┃┄┅┆┇┈┉┊┋┌┍┎┏
  '1001 2001 1002 2002 0110 0120 0210 0220 1100 2100 1200 2200 0111 0121 0211 0112', // ┐┑┒┓└┕┖┗┘┙┚┛├┝┞┟
  '0212 0221 0122 0222 1101 2101 1201 1102 1202 2201 2102 2202 1011 2011 1021 2021', // ┠┡┢┣┤┥┦┧┨┩┪┫┬┭┮┯
  '1012 2012 1022 2022 1110 2110 1120 2120 1210 2210 1220 2220 1111 2111 1121 2121', // ┰┱┲┳┴┵┶┷┸┹┺┻┼┽┾┿
  '1211 1112 1212 2211 1221 2112 1122 2221 2122 2212 1222 2222 1010 2020 0101 0202', // ╀╁╂╃╄╅╆╇╈╉╊╋╌╍╎╏
  '3030 0303 0031 0013 0033 3001 1003 3003 0130 0310 0330 3100 1300 3300 0131 0313', // ═║╒╓╔╕╖╗╘╙╚╛╜╝╞╟
  '0333 3101 1303 3303 3031 1013 3033 3130 1310 3330 3131 1313 3333 0011 1001 1100', // ╠╡╢╣╤╥╦╧╨╩╪╫╬╭╮╯
  '0110 0000 0000 0000 1000 0100 0010 0001 2000 0200 0020 0002 1020 0102 2010 0201', // ╰╱╲╳╴╵╶╷╸╹╺╻╼╽╾╿
].flatMap((line) => line.split(' '));
/** From U+2596 on: bits for the upper left, upper right, lower left and lower right quarter. */
const QUARTERS = [4, 8, 1, 13, 9, 7, 11, 2, 6, 14];

export const isShape = (text: string): boolean =>
  text.length === 1 && text >= '\u2500' && text <= '\u259f';

/** The thickness of a light line, in a cell of this height. */
export const lineWeight = (height: number): number => Math.max(1, Math.round(height / 16));

/** The shape of a character for which `isShape` holds, in a cell of whole pixels. */
export function shapeOf(text: string, width: number, height: number, weight: number): Shape {
  if (text >= '▀') return block(text, width, height);
  if ('╱╲╳'.includes(text)) {
    const [rising, falling] = [`M0 ${height}L${width} 0`, `M0 0L${width} ${height}`];
    return { rects: [], stroke: (text === '╲' ? '' : rising) + (text === '╱' ? '' : falling) };
  }
  const arms = [...ARMS[text.charCodeAt(0) - 0x2500]].map(Number);
  if ('╭╮╯╰'.includes(text)) {
    const [x, y] = [width, height].map((length) => Math.floor((length - weight) / 2) + weight / 2);
    const radius = Math.max(0, Math.min(x, width - x) - 0.5);
    const [endX, bendX] = arms[0] ? [0, x - radius] : [width, x + radius];
    const [endY, bendY] = arms[1] ? [0, y - radius] : [height, y + radius];
    return { rects: [], stroke: `M${endX} ${y}H${bendX}Q${x} ${y} ${x} ${bendY}V${endY}` };
  }
  const dashes = ['╌╍╎╏', '┄┅┆┇', '┈┉┊┋'].findIndex((kind) => kind.includes(text)) + 2;
  const rects = arms.flatMap((arm, side): Rect[] => {
    if (!arm || (dashes > 1 && side > 1)) return [];
    const [along, across] = side % 2 ? [height, width] : [width, height];
    const bars =
      dashes > 1
        ? dashed(dashes, along, across, arm * weight)
        : barsOf(arms, side, along, across, weight);
    return side % 2 ? bars.map(([x, y, w, h]) => [y, x, h, w]) : bars;
  });
  return { rects };
}

/** Where a band of this thickness starts, in the middle of a length. */
const centred = (length: number, band: number): number => Math.floor((length - band) / 2);

/** The bars of one arm, drawn as if horizontal. Each ends where it meets the crossing arms. */
function barsOf(
  arms: number[],
  side: number,
  along: number,
  across: number,
  weight: number,
): Rect[] {
  const bar = (top: number, thickness: number, reach: number): Rect => {
    const start = centred(along, reach * weight);
    return side < 2
      ? [0, top, start + reach * weight, thickness]
      : [start, top, along - start, thickness];
  };
  // A band of -1 ends at the nearer line of a double pair.
  const NEAR = -1;
  const [arm, opposite] = [arms[side], arms[(side + 2) % 4]];
  const crossing = side % 2 ? [arms[0], arms[2]] : [arms[1], arms[3]];
  if (arm === DOUBLE) {
    return crossing.map((beside, index) =>
      bar(
        centred(across, weight) + (index ? weight : -weight),
        weight,
        beside === DOUBLE ? NEAR : Math.max(LIGHT, ...crossing),
      ),
    );
  }
  const stopsShort = !opposite && crossing.every((each) => each === DOUBLE);
  const thickness = arm === HEAVY ? 2 * weight : weight;
  return [
    bar(centred(across, thickness), thickness, stopsShort ? NEAR : Math.max(LIGHT, ...crossing)),
  ];
}

function dashed(count: number, along: number, across: number, thickness: number): Rect[] {
  const length = Math.max(1, Math.floor((0.65 * along) / count));
  return Array.from({ length: count }, (_, index) => [
    Math.round((index * along) / count),
    centred(across, thickness),
    length,
    thickness,
  ]);
}

function block(text: string, width: number, height: number): Shape {
  /** A rectangle by its edges, in eighths of the cell. The thinnest is still a pixel. */
  const part = (left: number, top: number, right: number, bottom: number): Rect => {
    const edge = (eighths: number, length: number): number =>
      eighths % 8
        ? Math.max(1, Math.min(length - 1, Math.round((eighths * length) / 8)))
        : (eighths / 8) * length;
    const [x, y] = [edge(left, width), edge(top, height)];
    return [x, y, edge(right, width) - x, edge(bottom, height) - y];
  };
  const n = text.charCodeAt(0) - 0x2580;
  if (text === '▀') return { rects: [part(0, 0, 8, 4)] };
  if (text <= '█') return { rects: [part(0, 8 - n, 8, 8)] };
  if (text <= '▏') return { rects: [part(0, 0, 16 - n, 8)] };
  if (text === '▐') return { rects: [part(4, 0, 8, 8)] };
  if (text <= '▓') return { rects: [part(0, 0, 8, 8)], opacity: (n - 16) / 4 };
  if (text === '▔') return { rects: [part(0, 0, 8, 1)] };
  if (text === '▕') return { rects: [part(7, 0, 8, 8)] };
  const quarters = [part(0, 0, 4, 4), part(4, 0, 8, 4), part(0, 4, 4, 8), part(4, 4, 8, 8)];
  return { rects: quarters.filter((_, bit) => QUARTERS[n - 22] & (1 << bit)) };
}
