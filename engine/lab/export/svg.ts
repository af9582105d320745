// The screen as a picture. Every character is placed on its cell, whatever font draws it.
import { gridRuns, gridSized, gridText, gridWidth, type Grid } from '../../terminal/grid.ts';
import { type Layer, layerOf, type Strip } from '../../terminal/images/strip.ts';
import type { Terminal } from '../../terminal/index.ts';
import { paletteColor } from '../../terminal/palette.ts';
import type { Color, Style, TerminalState } from '../../terminal/types.ts';

const CELL = { width: 9, height: 18, baseline: 14 };
const PADDING = 9;
const FONT = `font-family="'DejaVu Mono','DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="15"`;
const DEFAULTS = { foreground: '#e5e5e5', background: '#101216' };
const DASHES: Record<string, string> = { dotted: '1 2', dashed: '4 2' };

function escapeXml(text: string): string {
  return text
    .replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}

/** Draws strips, each with the index of its row, the lowest of a row first. */
export type DrawImages = (
  strips: [row: number, strip: Strip][],
  cols: number,
  cell: { width: number; height: number },
) => string;

export function toSvg(terminal: Terminal, drawImages: DrawImages): string {
  const state = terminal.state();
  const grid = terminal.grid();
  const { cursor } = state;
  const [width, height] = [state.cols * CELL.width, state.rows * CELL.height];
  const [outerWidth, outerHeight] = [width + 2 * PADDING, height + 2 * PADDING];
  const drawn = grid.lineSizes.map((_, index) => drawRow(grid, index + 1, state));
  const inRow = (index: number, content: string): string => {
    const size = grid.lineSizes[index];
    if (content === '') return '';
    if (size === 'single')
      return `<g transform="translate(0 ${index * CELL.height})">${content}</g>\n`;
    const top = size === 'double-bottom' ? CELL.height / 2 : 0;
    const view = `0 ${top} ${width / 2} ${size === 'double-width' ? CELL.height : CELL.height / 2}`;
    const box = `y="${index * CELL.height}" width="${width}" height="${CELL.height}"`;
    return `<svg ${box} viewBox="${view}" preserveAspectRatio="none">${content}</svg>\n`;
  };
  const strips = [...grid.strips].flatMap(([row, all]) =>
    all.map((strip): [number, Strip] => [row, strip]),
  );
  const images = (layer: Layer): string =>
    drawImages(
      strips.filter(([, strip]) => layerOf(strip) === layer),
      state.cols,
      CELL,
    );
  const layers = [
    images('bottom'),
    ...drawn.map(({ backs }, index) => inRow(index, backs)),
    images('middle'),
    ...drawn.map(({ fronts }, index) => inRow(index, fronts)),
    images('top'),
    cursor.visible ? inRow(cursor.row - 1, drawCursor(grid, state)) : '',
  ];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${outerWidth}" height="${outerHeight}" viewBox="${-PADDING} ${-PADDING} ${outerWidth} ${outerHeight}" ${FONT} role="img">
<title>A terminal screen</title>
<rect x="${-PADDING}" y="${-PADDING}" width="${outerWidth}" height="${outerHeight}" fill="${colorOf(null, 'background', state)}"/>
${layers.join('')}</svg>
`;
}

function colorOf(
  color: Color,
  side: keyof typeof DEFAULTS,
  { colors, modes }: TerminalState,
): string {
  if (typeof color === 'number') return colors[color] ?? paletteColor(color);
  const shown = modes['?5'] === (side === 'foreground') ? 'background' : 'foreground';
  return color ?? colors[shown] ?? DEFAULTS[shown];
}

function drawRow(
  grid: Grid,
  row: number,
  state: TerminalState,
): Record<'backs' | 'fronts', string> {
  let backs = '';
  let fronts = '';
  for (const { col, length, style } of gridRuns(grid, row)) {
    const colors = [colorOf(style.fg, 'foreground', state), colorOf(style.bg, 'background', state)];
    const [ink, paper] = style.inverse ? colors.reverse() : colors;
    const [x, width] = [(col - 1) * CELL.width, length * CELL.width];
    if (style.inverse || style.bg !== null) {
      backs += `<rect x="${x}" width="${width}" height="${CELL.height}" fill="${paper}" shape-rendering="crispEdges"/>`;
    }
    if (style.invisible) continue;
    const underline =
      style.underlineColor === null ? ink : colorOf(style.underlineColor, 'foreground', state);
    // Text in the colour of its background is left out: the file must hold nothing that is unseen.
    const isUnseen = ink === paper || isUnderOpaqueImage(grid, row, col);
    const text = isUnseen ? '' : (drawSized(grid, row, col) ?? drawText(grid, row, col, length));
    const drawn = text + drawLines(style, x, width, ink, underline);
    const looks = [
      style.bold ? ' font-weight="bold"' : '',
      style.italic ? ' font-style="italic"' : '',
      style.faint ? ' opacity="0.6"' : '',
    ];
    if (drawn) fronts += `<g fill="${ink}"${looks.join('')}>${drawn}</g>`;
  }
  return { backs, fronts };
}

/** A cell under a sixel image is a run of its own. */
function isUnderOpaqueImage(grid: Grid, row: number, col: number): boolean {
  return (grid.strips.get(row - 1) ?? []).some(
    ({ picture, shown }) =>
      picture.format === 'opaque-sixel' &&
      shown.height === 1 &&
      shown.x < col &&
      col <= shown.x + shown.width,
  );
}

/** Each cell of a sized character is a run of its own. The first in the screen draws it all. */
function drawSized(grid: Grid, row: number, col: number): string | undefined {
  const part = gridSized(grid, row, col);
  if (!part) return undefined;
  if (part.x > 0 || (part.y > 0 && row > 1)) return '';
  const { text, cols, rows, fraction, alignX, alignY } = part.character;
  const [width, height] = [cols * CELL.width, rows * CELL.height];
  const [x, y] = [width * (1 - fraction) * alignX, height * (1 - fraction) * alignY];
  const box = `x="${(col - 1) * CELL.width}" width="${width}" height="${height - part.y * CELL.height}"`;
  const place = `translate(${x} ${y - part.y * CELL.height}) scale(${rows * fraction})`;
  return `<svg ${box}><text y="${CELL.baseline}" transform="${place}" xml:space="preserve">${escapeXml(text)}</text></svg>`;
}

/** ASCII goes in stretches; any other character is centred on its own cells. */
function drawText(grid: Grid, row: number, from: number, length: number): string {
  let out = '';
  for (let col = from; col < from + length;) {
    const x = (col - 1) * CELL.width;
    let text = '';
    while (col < from + length && /^[ -~]$/.test(gridText(grid, row, col)))
      text += gridText(grid, row, col++);
    if (text.trim() !== '') {
      const fit = `textLength="${text.length * CELL.width}" xml:space="preserve"`;
      out += `<text x="${x}" y="${CELL.baseline}" ${fit}>${escapeXml(text)}</text>`;
    }
    if (text !== '') continue;
    const middle = x + (gridWidth(grid, row, col) * CELL.width) / 2;
    text = gridText(grid, row, col++);
    if (text)
      out += `<text x="${middle}" y="${CELL.baseline}" text-anchor="middle">${escapeXml(text)}</text>`;
  }
  return out;
}

function drawLines(
  style: Style,
  x: number,
  width: number,
  ink: string,
  underlineColor: string,
): string {
  const { underline, strike, overline } = style;
  const straight = (y: number): string => `M${x} ${y}h${width}`;
  const stroke = (path: string, color: string, dashes?: string): string =>
    `<path d="${path}" fill="none" stroke="${color}"${dashes ? ` stroke-dasharray="${dashes}"` : ''}/>`;
  const wave = `M${x} 16${'q2.25 -3 4.5 0t4.5 0'.repeat(width / CELL.width)}`;
  const under =
    underline === 'curly'
      ? wave
      : underline === 'double'
        ? straight(15.5) + straight(17.5)
        : straight(16.5);
  return (
    (underline ? stroke(under, underlineColor, DASHES[underline]) : '') +
    (strike ? stroke(straight(9.5), ink) : '') +
    (overline ? stroke(straight(0.5), ink) : '')
  );
}

/** A block is drawn as an outline, so that the character under it can be read. */
function drawCursor(grid: Grid, state: TerminalState): string {
  const { row, col, shape } = state.cursor;
  const x = (col - 1) * CELL.width;
  const width = (gridWidth(grid, row, col) || 1) * CELL.width;
  const path = {
    block: `M${x + 0.5} 0.5h${width - 1}v${CELL.height - 1}h${1 - width}z`,
    underline: `M${x} ${CELL.height - 0.5}h${width}`,
    bar: `M${x + 0.5} 0v${CELL.height}`,
  }[shape];
  return `<path d="${path}" fill="none" stroke="${state.colors.cursor ?? colorOf(null, 'foreground', state)}"/>`;
}
