// Image commands in words.
import type { Size } from '../types.ts';
import type { Keys } from './kitty-keys.ts';
import type { Picture } from './picture.ts';

const FORMATS: Record<number, string | undefined> = {
  0: 'RGBA',
  24: 'RGB',
  32: 'RGBA',
  100: 'PNG',
};
const MEDIA: Record<string, string | undefined> = {
  f: ' from a file',
  t: ' from a temporary file',
  s: ' from shared memory',
};

function nameOf({ i, I }: Keys): string {
  return i ? `kitty image ${i}` : I ? `kitty image number ${I}` : 'a kitty image';
}

export function describeExtent(protocol: string, picture: Picture, cells: Size): string {
  const pixels = `${picture.width}x${picture.height} pixels`;
  return `draw a ${protocol} image of ${pixels} over ${cells.cols}x${cells.rows} cells`;
}

export function describeDeletion(keys: Keys): string {
  const { d, x, y, z, p } = keys;
  const named = `${p ? `placement ${p} of ` : ''}${nameOf(keys)}`;
  const which: Record<string, string> = {
    a: 'the kitty images on the screen',
    i: named,
    n: named,
    f: `a frame of ${nameOf(keys)}`,
    r: `kitty images ${x} to ${y}`,
    c: 'the kitty images at the cursor',
    p: `the kitty images at ${y},${x}`,
    q: `the kitty images at ${y},${x} with z-index ${z}`,
    x: `the kitty images in column ${x}`,
    y: `the kitty images in row ${y}`,
    z: `the kitty images with z-index ${z}`,
  };
  return `delete ${which[d.toLowerCase() || 'a']}${d === d.toLowerCase() ? '' : ', data and all'}`;
}

/** What a command asks for, whatever comes of it. */
export function describeKittyCommand(keys: Keys): string {
  const name = nameOf(keys);
  const data = `${keys.o && 'compressed '}${FORMATS[keys.f] ?? 'other'} data${MEDIA[keys.t] ?? ''}`;
  const actions: Record<string, string> = {
    t: `send ${name} as ${data}`,
    T: `send and show ${name} as ${data}`,
    q: `ask whether a kitty image can be sent as ${data}`,
    p: `show ${name}`,
    d: describeDeletion(keys),
    f: `add a frame to ${name}`,
    a: `control the animation of ${name}`,
    c: `compose two frames of ${name}`,
  };
  return actions[keys.a || 't'];
}
