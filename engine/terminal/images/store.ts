// The images that a terminal holds, and where kitty's protocol has placed them.
import type { Machine } from '../machine.ts';
import type { Keys } from './kitty-keys.ts';
import { MAX_PIXEL_BYTES, type Picture } from './picture.ts';
import type { Box } from './strip.ts';

/** The least that an image counts for, which bounds how many there are. */
const LEAST_BYTES = 64 << 10;
export const MAX_PLACEMENTS = 1024;

export interface Stored {
  readonly picture: Picture;
  /** Each screen has its own kitty images. A sixel image is found through its cells. */
  readonly screen: 'primary' | 'alt' | null;
  /** kitty's keys `i` and `I`, or 0. */
  readonly id: number;
  readonly number: number;
}

/** A kitty image lies over the cells: text, EL and IL leave it alone. */
export interface Placement {
  readonly image: Stored;
  /** The key `p`, or 0. */
  readonly id: number;
  readonly z: number;
  /** Below 0 in the scrollback. */
  row: number;
  readonly col: number;
  rows: number;
  readonly cols: number;
  /** How many of its first rows a margin has cut off. */
  cut: number;
  /** From the corner of its first cell: the part that shows, and where the whole picture lies. */
  readonly shown: Box;
  readonly whole: Box;
}

/** A kitty image that is arriving in chunks, the latest first. */
export interface Upload {
  /** An image that is sent again by its id keeps its number. */
  readonly keys: Keys & { number: number };
  readonly chunk: Uint8Array;
  readonly length: number;
  readonly earlier: Upload | null;
}

function bytesOf({ picture: { width, height, data } }: Stored): number {
  return Math.max(width * height * 4, data.length, LEAST_BYTES);
}

/** Only an image that is wholly inside a region moves with it, and the margins cut it. */
function moveWithin({ top, bottom }: Machine, placement: Placement, count: number): void {
  const row = placement.row + count;
  const [first, end] = [Math.max(row, top), Math.min(row + placement.rows, bottom + 1)];
  placement.cut += first - row;
  placement.row = first;
  placement.rows = end > first ? end - first : -1;
}

export class ImageStore {
  /** By serial number, the oldest first. Cells hold the number, so that they keep no pixels alive. */
  images = new Map<number, Stored>();
  placements: Placement[] = [];
  upload: Upload | null = null;
  /** The keys of the last image that was sent, if its data is wrong or not all there yet. */
  unloaded: Keys | null = null;
  /** What the last image command did, in words. */
  outcome = '';
  private serial = 0;
  private bytes = 0;

  /** Returns the image's serial number. */
  add(term: Machine, image: Stored): number {
    this.bytes += bytesOf(image);
    for (const [serial, oldest] of this.images) {
      if (this.bytes <= MAX_PIXEL_BYTES) break;
      this.forget(serial, oldest);
      if (oldest.screen) this.placements = this.placements.filter((each) => each.image !== oldest);
      term.remark = `the oldest images were dropped, to keep ${MAX_PIXEL_BYTES >> 20} MiB of pixels`;
    }
    this.images.set(++this.serial, image);
    return this.serial;
  }

  /** Forgets images, and their placements with them. */
  remove(isMeant: (image: Stored) => boolean): void {
    this.placements = this.placements.filter(({ image }) => !isMeant(image));
    this.images.forEach((image, serial) => isMeant(image) && this.forget(serial, image));
  }

  private forget(serial: number, image: Stored): void {
    this.images.delete(serial);
    this.bytes -= bytesOf(image);
  }

  /** Takes placements off a screen. Their images go too if `frees` and no placement is left. */
  unplace(screen: Stored['screen'], isMeant: (each: Placement) => boolean, frees = false): void {
    const unused = new Set<Stored>();
    const kept = this.placements.filter((each) => {
      const goes = each.image.screen === screen && isMeant(each);
      // An image without an id can never be placed again.
      if (goes && (frees || each.image.id === 0)) unused.add(each.image);
      return !goes;
    });
    this.placements = kept;
    if (unused.size === 0) return;
    for (const { image } of kept) unused.delete(image);
    this.remove((image) => unused.has(image));
  }

  /** The region scrolls down by `count` rows, or up if that is negative. */
  scroll(term: Machine, count: number): void {
    if (this.placements.length === 0) return;
    const { top, bottom } = term;
    const hasMargins = top > 0 || bottom < term.rows - 1;
    const oldest = term.onAlt ? 0 : -term.scrollback.limit;
    const screen = shownScreen(term);
    const isGone = ({ row, rows }: Placement): boolean => rows < 0 || row + rows <= oldest;
    let losesSome = false;
    for (const each of this.placements) {
      if (each.image.screen !== screen) continue;
      if (!hasMargins) each.row += count;
      else if (each.row >= top && each.row + each.rows - 1 <= bottom) moveWithin(term, each, count);
      losesSome ||= isGone(each);
    }
    if (losesSome) this.unplace(screen, isGone);
  }

  /** A lower screen has pushed `count` rows off its top. */
  shiftUp(term: Machine, count: number): void {
    this.unplace(shownScreen(term), (each) => {
      each.row -= count;
      return false;
    });
  }

  /** As kitty clears a screen: images that are then placed nowhere are forgotten, whatever their id. */
  clear(term: Machine, withScrollback: boolean, screen = shownScreen(term)): void {
    this.unplace(screen, (each) => {
      const goes = withScrollback || each.row + each.rows > 0;
      if (goes && screen === shownScreen(term)) touch(term, each);
      return goes;
    });
    if (!this.upload) this.unloaded = null;
    const placed = new Set(this.placements.map(({ image }) => image));
    this.remove((image) => image.screen === screen && !placed.has(image));
  }

  reset(term: Machine): void {
    this.clear(term, true, 'primary');
    this.clear(term, true, 'alt');
  }

  clone(): ImageStore {
    return Object.assign(new ImageStore(), this, {
      images: new Map(this.images),
      placements: this.placements.map((each) => ({ ...each })),
    });
  }
}

export function storeOf(term: Machine): ImageStore {
  return (term.images ??= new ImageStore());
}

export function shownScreen(term: Machine): 'primary' | 'alt' {
  return term.onAlt ? 'alt' : 'primary';
}

/** Counts the cells under a placement as written, for blame. */
export function touch(term: Machine, { row, rows, col, cols }: Placement): void {
  for (let y = Math.max(0, row); y < Math.min(row + rows, term.rows); y++) {
    term.lines[y].tags?.fill(0, col, col + cols);
    term.lines[y].isDirty = true;
  }
}
