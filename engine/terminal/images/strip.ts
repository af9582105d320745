// Both kinds of image in the one shape that is drawn: a strip for each row that an image crosses.
import type { ImagePlace } from '../types.ts';
import type { Picture } from './picture.ts';

/** In cells, and not always in whole ones. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Its boxes count in cells, from the top left corner of its row. */
export interface Strip {
  /** The strips of one image share this. */
  readonly place: ImagePlace;
  readonly picture: Picture;
  /** The part of the row that it covers, and where the whole picture lies. */
  readonly shown: Box;
  readonly whole: Box;
}

export type Layer = 'bottom' | 'middle' | 'top';

/** Below this z-index an image is under the cells' backgrounds too, and below 0 under their text. */
const UNDER_BACKGROUNDS = -(2 ** 30);

export function layerOf({ place: { z = 0 } }: Strip): Layer {
  return z < UNDER_BACKGROUNDS ? 'bottom' : z < 0 ? 'middle' : 'top';
}

export function coversColumn({ shown }: Strip, col: number): boolean {
  return shown.x < col && col - 1 < shown.x + shown.width - 1e-6;
}
