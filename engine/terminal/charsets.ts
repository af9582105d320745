// The character sets that G0 to G3 can hold, each as real xterm shows it.

export interface Charset {
  /** What selects it after `ESC (`. */
  designator: string;
  name: string;
  /** What 0x21 to 0x7E show; `null` if they stand for themselves. */
  glyphs: string | null;
  /** The lowest conformance level that has it. */
  level: number;
  /** Whether it can be chosen only under mode 42. */
  national: boolean;
}

function range(first: number, count: number): string {
  return String.fromCharCode(...Array.from({ length: count }, (_, n) => first + n));
}

const PLAIN = range(0x21, 94);

function replacing(base: string, originals: string, replacements: string): string {
  return [...base].map((glyph) => replacements[originals.indexOf(glyph)] ?? glyph).join('');
}

function charset(designator: string, name: string, glyphs: string | null, level = 1): Charset {
  return { designator, name, glyphs, level, national: false };
}

/** A national set replaces twelve ASCII characters. `designators` are its names, a space apart. */
function national(designators: string, name: string, replacements: string): Charset[] {
  return designators.split(' ').map((designator) => ({
    designator,
    name,
    glyphs: replacing(PLAIN, '#@[\\]^_`{|}~', replacements),
    level: ['9', '`', '%6'].includes(designator) ? 3 : 2,
    national: true,
  }));
}

const BEFORE_GRAPHICS = range(0x21, 62);
const SUPPLEMENTAL = replacing(range(0xa1, 94), '¤¦¨¬\u00ad®¯´¸¾Ð×ÝÞð÷ýþ', '⸮⸮¤⸮⸮⸮⸮⸮⸮⸮⸮ŒŸ⸮⸮œÿ⸮');
const TECHNICAL =
  '⎷┌─⌠⌡│⎡⎣⎤⎦⎧⎩⎫⎭⎨⎬⸮⸮⸮⸮⸮⸮⸮⸮⸮⸮⸮≤≠≥∫∴∝∞÷Δ∇ΦΓ∼≃Θ×Λ⇔⇒≡ΠΨ⸮Σ⸮⸮√ΩΞΥ⊂⊃∩∪∧∨¬αβχδεφγηιθκλ⸮ν∂πψρστ⸮ƒωξυζ←↑→↓';

export const ASCII = charset('B', 'ASCII', null);
export const BRITISH = charset('A', 'British', replacing(PLAIN, '#', '£'));
export const LATIN_1 = charset('A', 'Latin-1 supplement', range(0xa1, 94), 3);
export const LINE_DRAWING = charset(
  '0',
  'DEC line drawing',
  `${BEFORE_GRAPHICS} ◆▒␉␌␍␊°±␤␋┘┐┌└┼⎺⎻─⎼⎽├┤┴┬│≤≥π≠£·`,
);
/** As the Linux console and kitty have it, with arrows and blocks. */
export const CONSOLE_LINE_DRAWING = charset(
  '0',
  'DEC line drawing',
  replacing(LINE_DRAWING.glyphs!, '+,-.0 ␤', '→←↑↓█\u00a0░'),
);
/** As xterm.js has it, which leaves the underscore alone. */
export const SHORT_LINE_DRAWING = charset(
  '0',
  'DEC line drawing',
  replacing(LINE_DRAWING.glyphs!, ' ', '_'),
);
/** The British set under a name of its own, so that it is never taken for Latin-1. */
export const ALWAYS_BRITISH = { ...BRITISH };
export const VT52_GRAPHICS = charset(
  '0',
  'VT52 graphics',
  `${BEFORE_GRAPHICS}  ▮⅟   °±→…÷↓⎺⎺⎻⎻⎼⎼⎽⎽₀₁₂₃₄₅₆₇₈₉¶`,
);

/** The sets of 94 characters. */
export const CHARSETS: readonly Charset[] = [
  ASCII,
  BRITISH,
  LINE_DRAWING,
  charset('1', 'DEC alternate ROM', null),
  charset('2', 'DEC alternate graphics', null),
  charset('<', 'DEC supplemental', SUPPLEMENTAL, 2),
  charset('%5', 'DEC supplemental', SUPPLEMENTAL, 3),
  charset('>', 'DEC technical', TECHNICAL, 3),
  ...national('4', 'Dutch', '£¾ĳ½|^_`¨ƒ¼´'),
  ...national('5 C', 'Finnish', '#@ÄÖÅÜ_éäöåü'),
  ...national('R f', 'French', '£à°ç§^_`éùè¨'),
  ...national('Q 9', 'French Canadian', '#àâçêî_ôéùèû'),
  ...national('K', 'German', '#§ÄÖÜ^_`äöüß'),
  ...national('Y', 'Italian', '£§°çé^_ùàòèì'),
  ...national('E 6 `', 'Norwegian and Danish', '#ÄÆØÅÜ_äæøåü'),
  ...national('%6', 'Portuguese', '#@ÃÇÕ^_`ãçõ~'),
  ...national('Z', 'Spanish', '£§¡Ñ¿^_`°ñç~'),
  ...national('7 H', 'Swedish', '#ÉÄÖÅÜ_éäöåü'),
  ...national('=', 'Swiss', 'ùàéçêîèôäöüû'),
];

/** Which sets G0 to G3 hold, and which are in use. It never changes: `with` makes a new one. */
export class CharsetState {
  /** Whether printable ASCII stands for itself. */
  readonly leftIsPlain: boolean;
  /** Whether bytes above 0x7F are UTF-8; xterm gives them to any other set in the right half. */
  readonly rightIsPlain: boolean;

  constructor(
    readonly sets: readonly Charset[] = [ASCII, ASCII, ASCII, ASCII],
    readonly left = 0,
    readonly right = 2,
    /** The set for the next character alone, or 0. */
    readonly singleShift = 0,
  ) {
    this.leftIsPlain = sets[left].glyphs === null && singleShift === 0;
    this.rightIsPlain = sets[right] === ASCII;
  }

  with(
    change: Partial<Pick<CharsetState, 'sets' | 'left' | 'right' | 'singleShift'>>,
  ): CharsetState {
    const { sets = this.sets, left = this.left, right = this.right } = change;
    const { singleShift = this.singleShift } = change;
    return new CharsetState(sets, left, right, singleShift);
  }
}

export const INITIAL_CHARSETS = new CharsetState();
