// The characters and clusters whose widths are measured.
import { splitGraphemes } from 'unicode-segmenter/grapheme';
import { Random } from '../../../engine/lab/fuzz/random.ts';

const [JOINER, SELECTOR, TEXT_SELECTOR, KEYCAP] = ['\u200d', '\ufe0f', '\ufe0e', '\u20e3'];

let assigned: string[] | undefined;

function those(pattern: RegExp): string[] {
  assigned ??= Array.from({ length: 0x110000 }, (_, code) => String.fromCodePoint(code)).filter(
    (char) => !/[\p{Cn}\p{Cs}\p{Cc}]/u.test(char),
  );
  return assigned.filter((char) => pattern.test(char));
}

function taggedFlag(region: string): string {
  const tags = [...`${region}\x7f`].map((char) => 0xe0000 + char.charCodeAt(0));
  return String.fromCodePoint(0x1f3f4, ...tags);
}

/** Those whose widths are stored. */
export function tableSamples(): string[] {
  const each = (bases: string[], tails: string[]): string[] =>
    bases.flatMap((base) => tails.map((tail) => base + tail));
  const tones = those(/\p{Emoji_Modifier}/u);
  const letters = those(/\p{Regional_Indicator}/u);
  const pictures = those(/\p{Extended_Pictographic}/u);
  const signs = those(/[ -~\xa1-\xac\xae-\xff\u2030-\u205e\u2100-\u2bff]/u);
  const sequences = joinedEmoji([
    ...pictures,
    ...each(pictures, [SELECTOR]),
    ...each(those(/\p{Emoji_Modifier_Base}/u), tones),
  ]);
  return [
    ...new Set([
      ...those(/./su),
      ...each([...signs, ...pictures], [SELECTOR, TEXT_SELECTOR]),
      ...each(pictures, tones),
      ...each([...'#*0123456789'], [KEYCAP, SELECTOR + KEYCAP]),
      ...each(letters, letters),
      ...sequences,
      ...['gbeng', 'gbsct', 'gbwls'].map(taggedFlag),
      // Keyboards and programs often leave the selectors out.
      ...sequences.map((sequence) => sequence.replaceAll(SELECTOR, '')),
    ]),
  ];
}

/** Unicode's joined emoji. A regular expression can tell one but not list them, so they are sought. */
function joinedEmoji(parts: string[]): string[] {
  const emoji = new RegExp('^\\p{RGI_Emoji_ZWJ_Sequence}$', 'v');
  const joined = (heads: string[], tails: string[]): string[] =>
    heads.flatMap((head) => tails.map((tail) => head + JOINER + tail));
  const found = (heads: string[], tails: string[]): string[] =>
    heads.flatMap((head) => joined([head], tails).filter((text) => emoji.test(text)));
  const whole = parts.filter((part) => new RegExp('^\\p{RGI_Emoji}$', 'v').test(part));
  const pairs = found(whole, whole);
  // The longer ones are families, couples, and people who face right.
  const people = whole.filter((part) => /^[👦-👩👯🧑🧒🤼]/u.test(part));
  const links = ['❤️', '❤️\u200d💋', '🤝', '🐰', '🫯'];
  const children = [...'👦👧🧒'];
  const adults = [...'👨👩🧑'];
  const families = found([...joined(adults, adults), ...joined(adults, children)], children);
  return [
    ...pairs,
    ...found(pairs, ['➡️']),
    ...found(joined(people, links), people),
    ...families,
    ...found(families, children),
  ];
}

/** Those on which a rule is checked: each mark on a narrow and a wide letter, then random ones. */
export function randomClusters(seed: number, countOfEach: number): string[] {
  const random = new Random(seed, 0);
  const pick = (pool: string[]): string => random.pick(pool);
  const some = (pool: string[], most: number): string =>
    Array.from({ length: random.int(0, most) }, () => pick(pool)).join('');
  const marks = those(/[\p{M}\u200c\u0e33\u0eb3\uff9e\uff9f]/u);
  const letters = those(/[^\p{M}\p{Cf}\p{Co}\p{sc=Han}\p{sc=Hangul}]/u);
  const pictures = those(/[\p{ExtPict}\p{RI}#*\d]/u);
  const emojiParts = [SELECTOR, TEXT_SELECTOR, KEYCAP, '\u{1f3fd}', '\u{1f1ea}', '\u{e0067}'];
  const [leads, vowels, trails, syllables] = [
    /[\u1100-\u115f\ua960-\ua97c]/u,
    /[\u1160-\u11a7\ud7b0-\ud7c6]/u,
    /[\u11a8-\u11ff\ud7cb-\ud7fb]/u,
    /[\uac00-\ud7a3]/u,
  ].map(those);
  const scripts = Object.entries(VIRAMAS).map(([script, virama]) => {
    const own = those(new RegExp(`\\p{sc=${script}}`, 'u'));
    const [bases, signs] = [/\p{Lo}/u, /\p{M}/u].map((is) => own.filter((char) => is.test(char)));
    return { virama, bases, signs };
  });
  const prefixes = those(/\p{Cf}|[\u0d4e\u{111c2}\u{111c3}\u{11a84}-\u{11a89}\u{11d46}]/u).filter(
    (char) => [...splitGraphemes(`${char}1`)].length === 1,
  );
  const syllable = (joiner: string): string => {
    const { virama, bases, signs } = random.pick(scripts);
    const heads = Array.from({ length: random.int(0, 2) }, () => pick(bases) + virama + joiner);
    return heads.join('') + pick(bases) + some(signs, 2);
  };
  const makers = [
    () => pick(letters) + pick(marks) + some(marks, 2),
    () => pick([...'a漢한']) + some(marks, 3) + some([JOINER], 1),
    () => syllable(''),
    () => syllable(JOINER),
    () => pick(leads) + some(leads, 1) + some(vowels, 2) + some(trails, 2) + some(marks, 1),
    () => pick(leads) + pick(vowels) + some(trails, 1),
    () => pick(syllables) + some(vowels, 1) + some(trails, 2),
    () => pick(pictures) + some(emojiParts, 2) + some(marks, 1),
    () => pick(pictures) + some(emojiParts, 1) + JOINER + pick(pictures) + some(emojiParts, 1),
    () => pick(prefixes) + pick(letters) + some(marks, 1),
  ];
  const texts = [
    ...(countOfEach > 100 ? marks.flatMap((mark) => [`e${mark}`, `漢${mark}`]) : []),
    ...makers.flatMap((make) => Array.from({ length: countOfEach }, make)),
  ];
  const clusters = texts.flatMap((text) => [...splitGraphemes(text)]);
  return [...new Set(clusters)].filter((cluster) => [...cluster].length > 1);
}

/** The scripts that have conjuncts, each with the sign that joins its consonants. */
const VIRAMAS = {
  Devanagari: '\u094d',
  Bengali: '\u09cd',
  Gujarati: '\u0acd',
  Oriya: '\u0b4d',
  Tamil: '\u0bcd',
  Telugu: '\u0c4d',
  Malayalam: '\u0d4d',
  Myanmar: '\u1039',
  Khmer: '\u17d2',
  Balinese: '\u1b44',
};
