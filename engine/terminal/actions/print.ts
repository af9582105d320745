import { BRITISH, type Charset, LATIN_1 } from '../charsets.ts';
import type { Machine } from '../machine.ts';
import { joinCharacter, mayFollowPrefix, widthOf } from './combine.ts';
import { place } from './place.ts';

/** The first code point that can join another: U+00A9, the first emoji outside ASCII. */
const FIRST_JOINING = 0xa9;
const DEL = 0x7f;

/** The rule for printing one character. */
export function print(term: Machine, code: number): void {
  if ((code >= FIRST_JOINING || mayFollowPrefix(term)) && joinCharacter(term, code)) return;
  if (term.dialect === 'vt52' && code >= 0x80 && code <= 0xff) return;
  const sent = term.dialect === 'vt52' ? Math.max(code & 0x7f, 0x20) : code;
  const shown = translate(term, sent);
  if (term.charsets.singleShift) term.charsets = term.charsets.with({ singleShift: 0 });
  if (shown !== DEL) place(term, shown, widthOf(term, shown));
  term.lastChar = term.lastPrinted = sent;
}

/** The character that the sets in use give for a code. */
function translate(term: Machine, code: number): number {
  const { sets, left, right, singleShift } = term.charsets;
  if (code > 0xff) return code;
  const set = resolveBritish(term, sets[code < 0x80 ? singleShift || left : right]);
  if (set.glyphs === null || (code >= 0x80 && term.quirk('national-sets-always'))) return code;
  const position = code & 0x7f;
  if (position > 0x20 && position < DEL) return set.glyphs.charCodeAt(position - 0x21);
  const isUpperHalf = set.glyphs.startsWith('¡');
  return isUpperHalf ? position | 0x80 : position;
}

/** Both sets have the designator `A`, and xterm chooses between them only when it prints. */
function resolveBritish(term: Machine, set: Charset): Charset {
  if (set !== BRITISH && set !== LATIN_1) return set;
  return term.modes.national || term.device.level <= 1 ? BRITISH : LATIN_1;
}
