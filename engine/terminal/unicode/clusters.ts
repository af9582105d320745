import { countGraphemes } from 'unicode-segmenter/grapheme';
import { charWidth } from './width.ts';

export const ZERO_WIDTH_JOINER = 0x200d;
const EMOJI_SELECTOR = 0xfe0f;

function isRegionalIndicator(code: number): boolean {
  return code >= 0x1f1e6 && code <= 0x1f1ff;
}

function isSkinTone(code: number): boolean {
  return code >= 0x1f3fb && code <= 0x1f3ff;
}

/** Whether this can be a later part of an emoji even with no joiner before it. */
export function mayJoinEmoji(code: number): boolean {
  return (
    code >= EMOJI_SELECTOR &&
    (code === EMOJI_SELECTOR || isSkinTone(code) || isRegionalIndicator(code))
  );
}

export function isAccent(code: number): boolean {
  return code >= 0x300 && code <= 0x36f;
}

/** Direction marks and other invisible formatting, which xterm keeps in no cell. */
export function isFormatting(code: number): boolean {
  return (
    (code >= 0x200b && code <= 0x200f) ||
    (code >= 0x202a && code <= 0x202e) ||
    (code >= 0x2060 && code <= 0x206f) ||
    (code >= 0xfff9 && code <= 0xfffb) ||
    code === 0xfeff
  );
}

/** Whether `code` continues the last cluster of a cell, which may also hold some with no width. */
export function continuesCluster(text: string, code: number): boolean {
  const count = countGraphemes(text + String.fromCodePoint(code));
  return count === 1 || (text.length > 1 && count === countGraphemes(text));
}

/** The first sign that stands before its base, as the Arabic number sign does. */
export const FIRST_PREFIX = 0x600;

/** Whether a cluster that began with `base` is drawn as an emoji once `code` has joined it. */
export function makesEmoji(base: number, code: number): boolean {
  if (isRegionalIndicator(code)) return isRegionalIndicator(base);
  const selects = code === EMOJI_SELECTOR || isSkinTone(code);
  return selects && /\p{Emoji}/u.test(String.fromCodePoint(base));
}

/** The width that a selector right after an emoji asks for, or null for any other cluster. */
export function selectedWidth(cluster: string): 1 | 2 | null {
  if (!/^\p{Emoji}(\ufe0e|\ufe0f)$/u.test(cluster)) return null;
  return cluster.endsWith('\ufe0f') ? 2 : 1;
}

/** The width of a cluster that begins with this, in a terminal that always joins them, as kitty does. */
export function clusterStartWidth(code: number): number {
  if (code < 0xad) return 1;
  const char = String.fromCodePoint(code);
  if (/[\p{M}\p{Cf}\uffa0]/u.test(char)) return 0;
  if (/[\p{RI}\p{EBase}]/u.test(char)) return 2;
  // A vowel or a final of Hangul that continues no syllable takes a cell.
  return /[\u1161-\u11ff\ud7b0-\ud7ff]/.test(char) ? 1 : charWidth(code);
}
