// X's ways of writing a colour.
import { hexColor } from '../palette.ts';
import type { Quirks } from '../quirks.ts';
import { COLOR_NAMES } from './names.ts';

/** What xterm made of the intensities 0, 0.05, ... 1 in red, green and blue. */
const INTENSITY_RAMPS = [
  [
    0, 78, 103, 121, 135, 147, 158, 168, 177, 185, 193, 201, 208, 214, 221, 227, 233, 239, 244, 250,
    255,
  ],
  [
    0, 76, 99, 116, 129, 141, 152, 161, 170, 179, 187, 194, 202, 209, 216, 223, 229, 236, 242, 249,
    255,
  ],
  [
    0, 77, 100, 116, 130, 142, 152, 162, 171, 179, 187, 195, 202, 210, 216, 223, 230, 236, 243, 249,
    255,
  ],
];

function fromChannels(channels: number[]): string | null {
  if (channels.length !== 3 || channels.some(Number.isNaN)) return null;
  return hexColor(channels.reduce((rgb, channel) => (rgb << 8) | channel));
}

/** In `rgb:` notation the digits are a fraction of the largest number of their length. */
function scaled(digits: string): number {
  if (!/^[\da-f]{1,4}$/.test(digits)) return NaN;
  return ((parseInt(digits, 16) * 0xffff) / (16 ** digits.length - 1)) >> 8;
}

function fromIntensity(text: string, channel: number): number {
  const ramp = INTENSITY_RAMPS[channel % 3];
  const place = Number(text || NaN) * (ramp.length - 1);
  const below = ramp[Math.floor(place)];
  return Math.round(below + (ramp[Math.ceil(place)] - below) * (place % 1));
}

/** The three channels after a `#`, or none. */
function hashDigits(spec: string): string[] {
  if (!/^#(?:[\da-f]{3}){1,4}$/.test(spec)) return [];
  const length = (spec.length - 1) / 3;
  return [0, 1, 2].map((n) => spec.slice(1 + n * length, 1 + (n + 1) * length));
}

/** After a # the digits are the high ones: #f00 is f0, not ff. */
function high(digits: string): number {
  return parseInt(`${digits}0`.slice(0, 2), 16);
}

function doubled(digits: string): number {
  return /^[\da-f]+$/.test(digits) ? parseInt(digits.repeat(2).slice(0, 2), 16) : NaN;
}

function rounded(digits: string): number {
  return Math.round((parseInt(digits, 16) * 0xff) / (16 ** digits.length - 1));
}

/** The colour as `#rrggbb`, or `null`. The CIE, TekHVC and OKLCH notations are not read. */
export function parseColor(text: string, rules: Quirks['color-parsing'] = false): string | null {
  const spec = text.toLowerCase();
  const rgb = spec.startsWith('rgb:') ? spec.slice(4).split('/', 4) : null;
  if (spec[0] === '#') return fromChannels(hashDigits(spec).map(rules === 'css' ? doubled : high));
  if (rules === true) {
    const isEven = rgb?.every((part) => part.length === rgb[0].length && !isNaN(scaled(part)));
    return rgb && isEven ? fromChannels(rgb.map(rounded)) : null;
  }
  if (rgb) return fromChannels(rgb.map(rules ? doubled : scaled));
  if (spec.startsWith('rgbi:') && !rules)
    return fromChannels(spec.slice(5).split('/', 4).map(fromIntensity));
  const name = spec.replaceAll(' ', '').replace('grey', 'gray');
  if (!/^[a-z\d]{1,32}$/.test(name)) return null;
  return new RegExp(`\\s${name}(#\\w+)`).exec(COLOR_NAMES)?.[1] ?? null;
}
