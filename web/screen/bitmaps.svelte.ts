// The decoded pictures of the screens on the page. The decoders load with the first image.
import { loadDecoders } from '../../engine/light.ts';
import type { Picture } from '../../engine/terminal/index.ts';

/** A little more than two terminals hold, so that what is on show is never dropped. */
const MOST_PIXELS = 40e6;

type Decoders = Awaited<ReturnType<typeof loadDecoders>>;

let decoders = $state.raw<Decoders | null>(null);
let isLoading = false;
/** The least recently drawn first. */
// eslint-disable-next-line svelte/prefer-svelte-reactivity -- drawing must not cause more drawing
const bitmaps = new Map<string, HTMLCanvasElement>();
let pixels = 0;

/** An effect that reads this runs again when images can be drawn. */
export function canDecode(): boolean {
  return decoders !== null;
}

export function bitmapOf(picture: Picture): HTMLCanvasElement | null {
  if (!decoders) {
    if (!isLoading) {
      isLoading = true;
      loadDecoders().then(
        (loaded) => (decoders = loaded),
        () => (isLoading = false),
      );
    }
    return null;
  }
  const bitmap = bitmaps.get(picture.key) ?? decode(decoders, picture);
  bitmaps.delete(picture.key);
  bitmaps.set(picture.key, bitmap);
  return bitmap;
}

function decode({ decodePicture }: Decoders, picture: Picture): HTMLCanvasElement {
  const weigh = ({ width, height }: Picture | HTMLCanvasElement): number =>
    Math.max(width * height, 4096);
  pixels += weigh(picture);
  for (const [key, oldest] of bitmaps) {
    if (pixels <= MOST_PIXELS) break;
    pixels -= weigh(oldest);
    bitmaps.delete(key);
  }
  const { width, height, data } = decodePicture(picture);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')!.putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
}
