import { countGraphemes } from 'unicode-segmenter/grapheme';

export const ZERO_WIDTH_JOINER = 0x200d;
const EMOJI_SELECTOR = 0xfe0f;

export function isRegionalIndicator(code: number): boolean {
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

export function continuesCluster(cluster: string, code: number): boolean {
  return countGraphemes(cluster + String.fromCodePoint(code)) === 1;
}

/** Whether a cluster that began with `base` is drawn as an emoji once `code` has joined it. */
export function makesEmoji(base: number, code: number): boolean {
  if (isRegionalIndicator(code)) return isRegionalIndicator(base);
  const selects = code === EMOJI_SELECTOR || isSkinTone(code);
  return selects && /\p{Emoji}/u.test(String.fromCodePoint(base));
}
