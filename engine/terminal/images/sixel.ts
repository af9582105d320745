// A sixel image is kept in the notes of its cells, so it moves with them and is erased with them.
import { index, scrollUp } from '../actions/scroll.ts';
import type { Machine } from '../machine.ts';
import type { Sequence } from '../parser/sequence.ts';
import type { QuirkValue } from '../quirks.ts';
import { EMPTY_NOTE } from '../screen/cell.ts';
import type { Size } from '../types.ts';
import { isTooLarge, MAX_PIXEL_BYTES, pictureOf, TOO_LARGE } from './picture.ts';
import { measureSixel, type SixelSize } from './sixel-size.ts';
import { storeOf } from './store.ts';
import { describeExtent } from './words.ts';

/** What the cells of one image share. */
export interface SixelImage extends Size {
  /** In the store, until the image is dropped there. */
  readonly serial: number;
  /** How many of the picture's first rows of cells were cut off. */
  readonly cut: number;
  /** Whether it goes as a whole when any of its cells is written. */
  readonly fragile: boolean;
}

export interface Tile {
  readonly image: SixelImage;
  readonly x: number;
  readonly y: number;
}

type Rule = Exclude<QuirkValue<'sixel'>, false>;

/** xterm's `maxGraphicSize`. */
const XTERM_SIDE = 1000;

function sizeUnder(rule: Rule, size: SixelSize): { width: number; height: number } {
  const { declared, painted, covered } = size;
  if (rule === 'last-row') {
    const isDeclared = declared.width > 0 && declared.height > 0;
    return isDeclared ? declared : { width: covered.width, height: size.advanced };
  }
  const [reached, most] = rule === 'below' ? [covered, Infinity] : [painted, XTERM_SIDE];
  return {
    width: Math.min(Math.max(declared.width, reached.width), most),
    height: Math.min(Math.max(declared.height, reached.height), most),
  };
}

export function drawSixel(term: Machine, rule: Rule, sequence: Sequence): void {
  const data = sequence.payload.view().subarray(sequence.dataStart);
  const size = measureSixel(data);
  const { declared, covered } = size;
  const { width, height } = sizeUnder(rule, size);
  if (width * height === 0) return term.ignore('the image is empty');
  const isHuge =
    isTooLarge(Math.max(declared.width, covered.width), Math.max(height, covered.height)) ||
    isTooLarge(declared.width, declared.height) ||
    size.work > MAX_PIXEL_BYTES;
  if (isHuge) {
    term.skippedImages++;
    return term.ignore(TOO_LARGE);
  }
  if (rule === true && Math.max(declared.width, declared.height) > XTERM_SIDE)
    return term.ignore(`it declares more than ${XTERM_SIDE} pixels a side`);

  const format = sequence.params.or(1, 0) === 1 ? 'sixel' : 'opaque-sixel';
  const kept = data.slice(0, size.end);
  const picture = pictureOf({ format, compressed: false, width, height, data: kept });
  const { cell } = term.profile.theme;
  const store = storeOf(term);
  const image: SixelImage = {
    serial: store.add(term, { picture, screen: null, id: 0, number: 0 }),
    cols: Math.ceil(width / cell.width),
    rows: Math.ceil(height / cell.height),
    cut: 0,
    fragile: rule === 'below',
  };
  term.drawnImages++;
  store.outcome = describeExtent('sixel', picture, image);
  if (rule === 'below') return drawAbove(term, image);
  if (term.modes.others.get('?80')) {
    for (let y = 0; y < Math.min(image.rows, term.rows); y++) drawRow(term, image, y, y, 0);
  } else if (rule === 'last-row') {
    drawFeeding(term, image);
  } else {
    drawAsVt340(term, image, Math.ceil(Math.min(size.beforeLastBand, height) / cell.height));
  }
}

function drawRow(term: Machine, image: SixelImage, y: number, row: number, left: number): void {
  const line = term.lines[row];
  for (let x = 0, col = left; x < image.cols && col < term.cols; x++, col++) {
    // Naming the fields is several times as quick as spreading the note.
    const { marks, link, underlineColor, underlineShape, sized } = line.notes?.[col] ?? EMPTY_NOTE;
    const tile = { image, x, y };
    line.written(col, col + 1, { marks, link, underlineColor, underlineShape, sized, tile });
  }
}

/** xterm.js feeds a line between the image's rows, and leaves the cursor's column as it is. */
function drawFeeding(term: Machine, image: SixelImage): void {
  const { col, pendingWrap } = term;
  for (let y = 0; y < image.rows; y++) {
    if (y > 0) index(term);
    drawRow(term, image, y, term.row, col + Number(pendingWrap));
  }
  Object.assign(term, { col, pendingWrap });
}

/** At each `-`, xterm scrolls until the rows that it knows of have a spare one below them. */
function drawAsVt340(term: Machine, image: SixelImage, knownRows: number): void {
  const beyond = term.col + image.cols;
  const scrolls = Math.max(0, term.row + Math.max(knownRows, image.rows - 1) - term.bottom);
  let [top, y] = [term.row, 0];
  for (let n = 0; n <= scrolls; n++) {
    const last = n < scrolls ? term.bottom : term.rows - 1;
    for (; y < image.rows && top + y <= last; y++) drawRow(term, image, y, top + y, term.col);
    if (n < scrolls) scrollUp(term, 1);
    if (n < scrolls) top--;
  }
  term.row = Math.max(0, top + image.rows - 1);
  if (term.modes.others.get('?8452')) {
    if (beyond > term.right) index(term);
    term.col = beyond > term.right ? term.left : beyond;
  }
  term.cancelWrap();
}

/** tmux keeps the last rows of an image that is too tall, and scrolls whatever the margins are. */
function drawAbove(term: Machine, whole: SixelImage): void {
  const isCut = whole.cols > term.cols || whole.rows > term.rows;
  const rows = isCut ? Math.min(whole.rows, term.rows - 1) : whole.rows;
  const left = term.col + Number(term.pendingWrap);
  const image = {
    ...whole,
    rows,
    cols: Math.min(whole.cols, term.cols - left),
    cut: whole.rows - rows,
  };
  if (rows === 0) return;
  const { top, bottom } = term;
  // An image that ends in the last row has the cursor on it. One that would go further leaves a row free.
  const scrolls = term.row + rows > term.rows ? term.row + rows + 1 - term.rows : 0;
  const first = Math.max(0, term.row - scrolls);
  Object.assign(term, { top: 0, bottom: term.rows - 1 });
  scrollUp(term, scrolls);
  Object.assign(term, { top, bottom });
  for (let y = 0; y < rows; y++) drawRow(term, image, y, first + y, left);
  [term.row, term.col] = [Math.min(term.row + rows, term.rows - 1), 0];
  term.cancelWrap();
}
