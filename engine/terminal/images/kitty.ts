// kitty's graphics protocol: sending, placing and deleting images, and the replies.
import { replyText } from '../actions/reply.ts';
import { scrollUp } from '../actions/scroll.ts';
import type { Machine } from '../machine.ts';
import { plural, quote } from '../words.ts';
import { faultSoFar, readPicture } from './kitty-data.ts';
import { type Keys, readKeys, readPayload } from './kitty-keys.ts';
import { describeDeletion, describeExtent, describeKittyCommand } from './words.ts';
import { joinBytes } from './picture.ts';
import {
  MAX_PLACEMENTS,
  type Placement,
  shownScreen,
  type Stored,
  storeOf,
  touch,
  type Upload,
} from './store.ts';

export function runKittyCommand(term: Machine, data: string): void {
  const [header] = data.split(';', 1);
  const keys = readKeys(header);
  const payload = readPayload(data.slice(header.length + 1));
  if (typeof keys === 'string') return term.ignore(`the key or value ${quote(keys)} is unknown`);
  if (!payload) return term.ignore('its data is not base64');
  const store = storeOf(term);
  store.outcome = describeKittyCommand(keys);
  if (keys.i && keys.I)
    return reply(term, keys, 'EINVAL:Must not specify both image id and image number');
  if (keys.a === 'd') return deleteImages(term, keys);
  if (keys.a === 'p') return placeAgain(term, keys);
  if (/[fac]/.test(keys.a)) term.remark = 'animation is not modelled';
  else receive(term, keys, payload);
}

/** Only a command that names its image gets a reply. `q=1` holds back OK, and `q=2` errors too. */
function reply(term: Machine, { i, I, p, q }: Keys, error: string | null): void {
  if (error) term.remark = `it fails with ${error.replace(':', ': ')}`;
  if ((!i && !I) || q > (error ? 1 : 0)) return;
  const names = `${i ? `i=${i}` : ''}${I ? `,I=${I}` : ''}${p ? `,p=${p}` : ''}`;
  replyText(term, `\x1b_G${names};${error ?? 'OK'}\x1b\\`);
}

function imagesShown(term: Machine): Stored[] {
  const screen = shownScreen(term);
  return [...storeOf(term).images.values()].filter((image) => image.screen === screen);
}

/** By its id, or the newest with its number. */
function findImage(term: Machine, id: number, number: number): Stored | undefined {
  return imagesShown(term).findLast((image) => (id ? image.id === id : image.number === number));
}

/** The first chunk's keys hold for all of them. */
function beginUpload(term: Machine, keys: Keys): Upload['keys'] {
  if (keys.a === 'q') return { ...keys, p: 0, number: 0 };
  const old = keys.i ? findImage(term, keys.i, 0) : undefined;
  if (old) storeOf(term).remove((image) => image === old);
  if (!keys.I) return { ...keys, number: old?.number ?? 0 };
  const taken = new Set(imagesShown(term).map(({ id }) => id));
  let free = 1;
  while (taken.has(free)) free++;
  return { ...keys, i: free, number: keys.I };
}

function receive(term: Machine, sent: Keys, chunk: Uint8Array): void {
  if (sent.a === 'q' && !sent.i) return term.ignore('a query needs an image id');
  const store = storeOf(term);
  const earlier = sent.t === '' || sent.t === 'd' ? store.upload : null;
  const first = earlier?.keys ?? beginUpload(term, sent);
  const keys = sent.q ? { ...first, q: sent.q } : first;
  const upload = { keys, chunk, earlier, length: (earlier?.length ?? 0) + chunk.length };
  const fault = faultSoFar(keys, upload.length);
  store.upload = sent.m && !fault ? upload : null;
  store.outcome = describeKittyCommand(keys);
  store.unloaded = keys.a === 'q' ? null : keys;
  if (store.upload) {
    store.outcome = `${earlier ? 'a further' : 'the first'} chunk of a command to ${store.outcome}`;
    return;
  }
  const picture = fault ?? readPicture(keys, dataOf(upload));
  // kitty answers a query by the id in its last chunk.
  const asked = sent.a === 'q' || keys.a !== 'q' ? keys : { ...keys, i: 0, I: 0 };
  reply(term, asked, typeof picture === 'string' ? picture : null);
  if (typeof picture === 'string') {
    // The real terminal may well show what the model would not open or keep.
    if (keys.a === 'T' && picture.includes('vtlab')) term.skippedImages++;
    return;
  }
  store.unloaded = null;
  if (keys.a === 'q' || (keys.a !== 'T' && !keys.i)) return;
  const image = { picture, screen: shownScreen(term), id: keys.i, number: keys.number };
  store.add(term, image);
  if (keys.a === 'T') place(term, image, keys);
}

function dataOf(upload: Upload): Uint8Array {
  const chunks: Uint8Array[] = [];
  for (let at: Upload | null = upload; at; at = at.earlier) chunks.push(at.chunk);
  return joinBytes(chunks.reverse());
}

function placeAgain(term: Machine, keys: Keys): void {
  const { i, I } = keys;
  if (!i && !I) return term.ignore('it names no image');
  const image = findImage(term, i, I);
  const { unloaded } = storeOf(term);
  if (unloaded && (i ? unloaded.i === i : unloaded.I === I)) {
    const error = `ENOENT:Put command refers to image with id: ${i} that could not load its data`;
    return reply(term, { ...keys, i: unloaded.i }, error);
  }
  const missing = `ENOENT:Put command refers to non-existent image with id: ${i} and number: ${I}`;
  reply(term, { ...keys, i: image?.id ?? i }, image ? null : missing);
  if (image) place(term, image, keys);
}

/** Where the image goes. With only one of `c` and `r`, the other keeps its proportions. */
function placementOf(term: Machine, image: Stored, keys: Keys): Placement {
  const { cell } = term.profile.theme;
  const { picture } = image;
  const [left, top] = [Math.min(keys.X, cell.width - 1), Math.min(keys.Y, cell.height - 1)];
  const partWidth = Math.max(0, Math.min(keys.w || Infinity, picture.width - keys.x));
  const partHeight = Math.max(0, Math.min(keys.h || Infinity, picture.height - keys.y));
  const isEmpty = partWidth * partHeight === 0;
  const ratio = isEmpty ? 0 : partWidth / partHeight;
  const across = keys.r ? (cell.height * keys.r + top) * ratio : partWidth + left;
  const down = keys.c ? ratio && (cell.width * keys.c + left) / ratio : partHeight + top;
  const cols = keys.c || Math.ceil(across / cell.width);
  const rows = keys.r || Math.ceil(down / cell.height);

  const scaleX = keys.c ? (keys.c * cell.width - left) / partWidth : 0;
  const scaleY = keys.r ? (keys.r * cell.height - top) / partHeight : 0;
  const unitX = isEmpty ? 0 : (scaleX || scaleY || 1) / cell.width;
  const unitY = isEmpty ? 0 : (scaleY || scaleX || 1) / cell.height;
  const [x, y] = [left / cell.width, top / cell.height];
  return {
    image,
    id: image.id && keys.p,
    z: keys.z,
    row: term.row,
    col: term.col + Number(term.pendingWrap),
    rows,
    cols,
    cut: 0,
    shown: { x, y, width: partWidth * unitX, height: partHeight * unitY },
    whole: {
      x: x - keys.x * unitX,
      y: y - keys.y * unitY,
      width: picture.width * unitX,
      height: picture.height * unitY,
    },
  };
}

function place(term: Machine, image: Stored, keys: Keys): void {
  const store = storeOf(term);
  const placement = placementOf(term, image, keys);
  const isReplaced = (each: Placement): boolean => each.image === image && each.id === placement.id;
  if (placement.id) store.unplace(image.screen, isReplaced);
  if (keys.U || keys.P) {
    term.remark = `${keys.U ? 'Unicode placeholders' : 'relative placements'} are not modelled`;
    term.skippedImages++;
    return;
  }
  if (store.placements.push(placement) > MAX_PLACEMENTS) {
    store.placements.shift();
    term.remark = `the oldest of ${MAX_PLACEMENTS} placements was dropped`;
  }
  term.drawnImages++;
  store.outcome = describeExtent('kitty', image.picture, placement);
  if (keys.C !== 1) moveBeyond(term, placement);
  touch(term, placement);
}

/** The cursor goes to the right of the image's last row. */
function moveBeyond(term: Machine, placement: Placement): void {
  const wraps = placement.col + placement.cols >= term.cols;
  let row = placement.row + Math.max(0, placement.rows - 1) + Number(wraps);
  if (row === term.row && placement.cols === 0) return;
  const isHeld =
    term.modes.origin && row - Number(wraps) >= term.top && row - Number(wraps) <= term.bottom;
  // Past this, more scrolling changes nothing but the place of the image.
  const most = term.rows + Math.min(term.scrollback.limit, 1000);
  const excess = row - term.bottom;
  for (let n = 0; n < Math.min(excess, most); n++) scrollUp(term, 1);
  if (excess > most) storeOf(term).scroll(term, most - excess);
  row = Math.min(row, isHeld ? term.bottom : term.rows - 1);
  [term.row, term.col] = [row, wraps ? 0 : placement.col + placement.cols];
  term.cancelWrap();
}

function deleteImages(term: Machine, keys: Keys): void {
  const store = storeOf(term);
  store.upload = null;
  const kind = keys.d.toLowerCase() || 'a';
  const frees = keys.d !== keys.d.toLowerCase();
  if (kind === 'i' && frees && store.unloaded?.i === keys.i) store.unloaded = null;
  if (kind === 'f') return void (term.remark = 'animation is not modelled');
  const named =
    kind === 'n'
      ? findImage(term, 0, keys.I)
      : kind === 'i' && keys.i && findImage(term, keys.i, 0);
  const isNamed = (image: Stored): boolean =>
    kind === 'r' ? image.id > 0 && image.id >= keys.x && image.id <= keys.y : image === named;
  const [x, y] =
    kind === 'c' ? [term.col + Number(term.pendingWrap), term.row] : [keys.x - 1, keys.y - 1];
  const isMeant = ({ image, id, z, row, rows, col, cols }: Placement): boolean => {
    if (kind === 'a') return row + rows > 0;
    if ('inr'.includes(kind)) return isNamed(image) && (kind === 'r' || !keys.p || id === keys.p);
    return (
      (!'cpqx'.includes(kind) || (col <= x && x < col + cols)) &&
      (!'cpqy'.includes(kind) || (row <= y && y < row + rows)) &&
      (!'qz'.includes(kind) || z === keys.z)
    );
  };
  const screen = shownScreen(term);
  const meant = store.placements.filter((each) => each.image.screen === screen && isMeant(each));
  for (const each of meant) touch(term, each);
  store.unplace(screen, isMeant, frees);
  if (frees && !keys.p) store.remove((image) => image.screen === screen && isNamed(image));
  store.outcome = `${describeDeletion(keys)}: ${plural(meant.length, 'placement')}`;
}
