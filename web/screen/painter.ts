import { layerOf } from '../../engine/light.ts';
import type { Layer, SizedPart } from '../../engine/terminal/index.ts';
import { bitmapOf, canDecode } from './bitmaps.svelte.ts';
import { cssColor, defaultColor, colorsOf, type Palette } from './colors.ts';
import { canvasRatio, type CellSize } from './fit.ts';
import { isSameRow, type Row, type StyleRun } from './rows.ts';
import { isShape, lineWeight, shapeOf } from './shapes.ts';

export interface Look {
  cols: number;
  cell: CellSize;
  palette: Palette;
  /** Shows what a terminal hides: never-written cells and the halves of wide characters. */
  showHidden: boolean;
}

/** The narrowest cells, in device pixels, that get real glyphs, and the marks of `showHidden`. */
const NARROWEST = { glyph: 2.75, hidden: 4 };
const DASHES = { dotted: [1, 1], dashed: [3, 2] };

const isAscii = (text: string): boolean => text.length === 1 && text < '\x7f';

/** Paints rows of cells on a canvas. It works in device pixels, and skips unchanged rows. */
export class Painter {
  readonly #screen: CanvasRenderingContext2D;
  /** One row. Text on a canvas in the document would first make the browser lay out the page. */
  readonly #context = new OffscreenCanvas(1, 1).getContext('2d')!;
  #painted: Row[] = [];
  #lookKey = '';
  #look!: Look;
  /** Canvas pixels for each CSS pixel. */
  #ratio = 1;
  #width = 0;
  #height = 0;
  #font: { variant: string; fitsCells: boolean } | null = null;

  constructor(canvas: HTMLCanvasElement) {
    this.#screen = canvas.getContext('2d')!;
  }

  paint(rows: Row[], look: Look): void {
    const lookKey = JSON.stringify([look, rows.length, devicePixelRatio, canDecode()]);
    if (lookKey !== this.#lookKey) {
      [this.#lookKey, this.#look, this.#painted] = [lookKey, look, []];
      this.#ratio = canvasRatio(look.cell.width * look.cols, look.cell.height * rows.length);
      this.#width = look.cell.width * this.#ratio;
      this.#height = look.cell.height * this.#ratio;
      this.#screen.canvas.width = Math.round(this.#width * look.cols);
      this.#screen.canvas.height = Math.round(this.#height * rows.length);
      this.#context.canvas.width = Math.max(1, this.#screen.canvas.width);
      this.#context.canvas.height = Math.ceil(this.#height);
    }
    for (const index of this.#reuse(rows)) this.#paintRow(rows[index], index);
    this.#painted = rows;
  }

  /** Gives the rows that are left to paint. If the screen scrolled, it first moves the picture. */
  #reuse(rows: Row[]): number[] {
    const painted = this.#painted;
    const staleAfter = (shift: number): number[] =>
      [...rows.keys()].filter(
        (at) => !painted[at + shift] || !isSameRow(painted[at + shift], rows[at]),
      );
    const stale = staleAfter(0);
    if (stale.length <= 2 || !Number.isInteger(this.#height)) return stale;
    const middle = stale[stale.length >> 1];
    const source = painted.findIndex((row) => isSameRow(row, rows[middle]));
    const left = source < 0 ? stale : staleAfter(source - middle);
    if (left.length >= stale.length) return stale;
    this.#screen.drawImage(this.#screen.canvas, 0, (middle - source) * this.#height);
    return left;
  }

  /** The left edge of a column. */
  #x(col: number): number {
    return Math.round((col - 1) * this.#width);
  }

  #paintRow(row: Row, index: number): void {
    const context = this.#context;
    const { palette, showHidden } = this.#look;
    const top = Math.round(index * this.#height);
    const height = Math.round((index + 1) * this.#height) - top;
    if (height === 0) return;
    const { width } = context.canvas;
    context.save();
    const background = defaultColor('background', palette);
    context.fillStyle = background;
    context.fillRect(0, 0, width, context.canvas.height);
    this.#paintImages(row, 'bottom', height);
    if (row.size === 'double-bottom') context.translate(0, -height);
    if (row.size !== 'single') context.scale(2, row.size === 'double-width' ? 1 : 2);
    this.#font = null;

    const runs = row.runs().map((run) => ({ run, ...colorsOf(run.style, palette) }));
    for (const { run, ground } of runs) {
      if (ground === background) continue;
      context.fillStyle = ground;
      const left = this.#x(run.col);
      context.fillRect(left, 0, this.#x(run.col + run.length) - left, height);
    }
    this.#paintImages(row, 'middle', height);
    for (const { run, ink } of runs) {
      if (run.style.invisible) continue;
      context.fillStyle = context.strokeStyle = ink;
      context.globalAlpha = run.style.faint ? 0.55 : 1;
      const sized = row.sizedAt?.(run.col);
      if (sized) this.#paintSized(sized, run);
      else this.#paintText(row, run, height);
      if (sized && sized.y < sized.character.rows - 1) continue;
      this.#paintLines(run, ink);
    }
    if (showHidden && this.#width >= NARROWEST.hidden) this.#paintHidden(row);
    context.restore();
    this.#paintImages(row, 'top', height);
    this.#screen.drawImage(context.canvas, 0, 0, width, height, 0, top, width, height);
  }

  /** Until the decoders have loaded, an image is a grey area. */
  #paintImages({ strips = [] }: Row, layer: Layer, height: number): void {
    const context = this.#context;
    for (const { picture, shown, whole } of strips.filter((each) => layerOf(each) === layer)) {
      const bitmap = bitmapOf(picture);
      const [left, upper] = [this.#x(shown.x + 1), Math.round(shown.y * height)];
      const right = Math.min(this.#x(shown.x + shown.width + 1), context.canvas.width);
      const lower = Math.round((shown.y + shown.height) * height);
      context.save();
      context.beginPath();
      context.rect(left, upper, right - left, lower - upper);
      context.clip();
      context.fillStyle = '#7d869640';
      // Enlarged pixels stay sharp, so that they can be counted.
      context.imageSmoothingEnabled = whole.width * this.#width < 2 * picture.width;
      const box = [
        whole.x * this.#width,
        whole.y * height,
        whole.width * this.#width,
        whole.height * height,
      ] as const;
      if (bitmap) context.drawImage(bitmap, ...box);
      else context.fill();
      context.restore();
    }
  }

  /** Each cell of a sized character is a run of its own. The first of a row paints that row's part. */
  #paintSized({ character, x, y }: SizedPart, { col, style }: StyleRun): void {
    if (x > 0) return;
    const context = this.#context;
    const { text, cols, rows, fraction, alignX, alignY } = character;
    const { fontSize, font, baseline } = this.#look.cell;
    const [width, scale] = [cols * this.#width, rows * fraction * this.#ratio];
    const left = width * (1 - fraction) * alignX;
    const top = (rows * (1 - fraction) * alignY - y) * this.#height;
    context.font = `${style.italic ? 'italic ' : ''}${style.bold ? 'bold ' : ''}${fontSize * scale}px ${font}`;
    this.#font = null;
    // Its backgrounds are painted already, so the glyph may reach over the cells to its right.
    context.fillText(text, this.#x(col) + left, top + baseline * scale, width - left);
  }

  #paintText(row: Row, { col: first, length, style }: StyleRun, height: number): void {
    const context = this.#context;
    const [width, end] = [this.#width, first + length];
    const baseline = Math.round(this.#look.cell.baseline * this.#ratio);
    for (let col = first; col < end; col++) {
      let text = row.textAt(col);
      if (text === '' || text === ' ') continue;
      const [x, room] = [this.#x(col), row.isWide(col) ? 2 * width : width];
      if (isShape(text)) {
        this.#paintShape(text, x, this.#x(col + (row.isWide(col) ? 2 : 1)) - x, height);
        continue;
      }
      if (width < NARROWEST.glyph) {
        context.fillRect(x, height * 0.35, room * 0.6, height * 0.3);
        continue;
      }
      const fitsCells = this.#useFont(
        `${style.italic ? 'italic ' : ''}${style.bold ? 'bold ' : ''}`,
      );
      if (isAscii(text)) {
        while (fitsCells && col + 1 < end && isAscii(row.textAt(col + 1)))
          text += row.textAt(++col);
        context.fillText(text, x, baseline);
      } else {
        // A glyph from another font may be wider or narrower than its cells.
        const spare = Math.max(0, room - context.measureText(text).width);
        context.fillText(text, x + Math.floor(spare / 2), baseline, room + 1);
      }
    }
  }

  #paintShape(text: string, left: number, width: number, height: number): void {
    const context = this.#context;
    const weight = lineWeight(this.#height);
    const { rects, opacity = 1, stroke } = shapeOf(text, width, height, weight);
    const alpha = context.globalAlpha;
    context.globalAlpha = alpha * opacity;
    // One path, so that faint arms are no brighter where they overlap.
    context.beginPath();
    for (const [x, ...rest] of rects) context.rect(left + x, ...rest);
    context.fill();
    context.globalAlpha = alpha;
    if (!stroke) return;
    context.lineWidth = weight;
    context.setLineDash([]);
    context.translate(left, 0);
    context.stroke(new Path2D(stroke));
    context.translate(-left, 0);
  }

  /** True if the font's letters are exactly a cell wide, so that many can be drawn at once. */
  #useFont(variant: string): boolean {
    if (this.#font?.variant === variant) return this.#font.fitsCells;
    const context = this.#context;
    const { fontSize, font } = this.#look.cell;
    context.font = `${variant}${fontSize * this.#ratio}px ${font}`;
    // No ligatures.
    context.textRendering = 'optimizeSpeed';
    const drift = Math.abs(context.measureText('fi').width / 2 - this.#width) * this.#look.cols;
    this.#font = { variant, fitsCells: drift < 0.5 };
    return this.#font.fitsCells;
  }

  #paintLines({ col, length, style }: StyleRun, ink: string): void {
    if (!style.underline && !style.strike && !style.overline && !style.link) return;
    const context = this.#context;
    const [left, right] = [this.#x(col), this.#x(col + length)];
    const weight = Math.max(1, Math.round(this.#height / 20));
    const bottom = Math.round(this.#height) - 2 * weight;
    if (style.overline) context.fillRect(left, 0, right - left, weight);
    if (style.strike) context.fillRect(left, Math.round(this.#height / 2), right - left, weight);
    const own = ('underlineStyle' in style && style.underlineStyle) || style.underline;
    const kind = own || (style.link ? 'dashed' : null);
    if (!kind) return;
    const color = style.underlineColor ?? null;
    context.strokeStyle = color === null ? ink : cssColor(color, this.#look.palette);
    context.lineWidth = weight;
    context.setLineDash(
      kind === 'dotted' || kind === 'dashed' ? DASHES[kind].map((n) => n * weight) : [],
    );
    context.beginPath();
    for (const y of kind === 'double' ? [bottom - weight, bottom + weight] : [bottom]) {
      context.moveTo(left, y + weight / 2);
      for (let x = left; kind === 'curly' && x < right; x++) {
        context.lineTo(x, y + weight * Math.sin((x / this.#width) * 2 * Math.PI));
      }
      context.lineTo(right, y + weight / 2);
    }
    context.stroke();
  }

  /** Draws a dot in each empty cell (a space gets none), and a notched line under a wide character. */
  #paintHidden(row: Row): void {
    const context = this.#context;
    const dot = Math.max(1, Math.round(this.#width / 8));
    const line = Math.max(1, Math.round(this.#ratio));
    const bottom = Math.round(this.#height) - line;
    context.beginPath();
    for (let col = 1; col <= this.#look.cols; col++) {
      const [left, next] = [this.#x(col), this.#x(col + 1)];
      if (row.isWide(col)) {
        const right = this.#x(++col + 1) - 2 * line;
        context.rect(left + line, bottom, right - left, line);
        for (const x of [left + line, next, right])
          context.rect(x, bottom - 2 * line, line, 2 * line);
      } else if (row.textAt(col) === '') {
        context.rect(Math.floor((left + next - dot) / 2), Math.floor(bottom / 2), dot, dot);
      }
    }
    context.globalAlpha = 0.5;
    context.fillStyle = '#7d8696';
    context.fill();
  }
}
