// Characters and clusters on whose width terminals are known to disagree, and two on which they do not.
import { QUERY, type Stage } from './answers.ts';

/** Links hold the names. */
export const WIDTH_SAMPLES: Record<string, string> = {
  'CJK ideograph': '中',
  'combining accent': 'e\u0301',
  'ambiguous width': '①',
  'soft hyphen': '\u00ad',
  'zero-width space': '\u200b',
  'private use (Powerline)': '\ue0b0',
  'Hangul jamo': '\u1112\u1161\u11ab',
  'Devanagari vowel sign': '\u0915\u093f',
  'Devanagari conjunct': '\u0915\u094d\u0937',
  'trigram, wide since Unicode 16': '☰',
  emoji: '😀',
  'emoji of Unicode 14': '\u{1fae0}',
  'emoji of Unicode 15': '\u{1fae8}',
  'text symbol as emoji (VS16)': '\u2764\ufe0f',
  'emoji as text (VS15)': '\u231a\ufe0e',
  keycap: '1\ufe0f\u20e3',
  'skin tone': '\u{1f44d}\u{1f3fd}',
  flag: '\u{1f1ef}\u{1f1f5}',
  'lone flag letter': '\u{1f1ef}',
  'joined emoji (ZWJ)': '\u{1f469}\u200d\u{1f4bb}',
  family: '\u{1f468}\u200d\u{1f469}\u200d\u{1f467}\u200d\u{1f466}',
  'rainbow flag': '\u{1f3f3}\ufe0f\u200d\u{1f308}',
};

/** How far each sample moves the cursor, by its name. One with no usable report is left out. */
export async function measureWidths(stage: Stage): Promise<Record<string, number>> {
  const samples = Object.entries(WIDTH_SAMPLES);
  // The letter gives a mark something to stand on. In the first row, a report could be the F3 key.
  const answers = await stage.askAfresh(
    samples.map(([, text]) => `\x1b[2Ha${text}${QUERY.cursor}`),
  );
  return Object.fromEntries(
    answers.flatMap(({ cursor }, index) =>
      cursor?.row === 2 && cursor.col >= 2 && cursor.col <= stage.size.cols
        ? [[samples[index][0], cursor.col - 2]]
        : [],
    ),
  );
}
