// Reads a prediction in the spellings that people use. An ambiguous one is not read.
import { ImportError, readNotation } from '../import/index.ts';
import { fromUtf8, quoteBytes, readScript, ScriptError, type Check } from '../script/language.ts';
import { splitCheck } from './questions.ts';

interface Form {
  /** Shown when a guess cannot be read: how to write one, without giving the answer away. */
  hint: string;
  /** The values that a guess may stand for, as a script writes them, the likeliest first. */
  read(guess: string): string[];
}

const NOTHING = /^[(<[]?(nothing|none|empty|blank|no (reply|text|link|title))[)>\]]?\.?$/i;
const NUMBERS = 'zero one two three four five six seven eight nine ten'.split(' ');
const FILLERS = /^(the|a|an|it|is|at|on|in|of|and|cursor|saved|position)$/;

function unquoted(guess: string): string {
  return (
    /^(?:"(.*)"|'(.*)'|`(.*)`|[“„](.*)[”“]|‘(.*)’|«(.*)»)$/s
      .exec(guess.trim())
      ?.slice(1)
      .join('') ?? guess
  );
}

/** The bytes of a guess that is in some notation for controls. */
function bytesOf(guess: string): Uint8Array | null {
  try {
    return readNotation(unquoted(guess));
  } catch (error) {
    if (error instanceof ImportError || error instanceof ScriptError) return null;
    throw error;
  }
}

/** The escape sequence that a guess spells, or else the guess without its quotes. */
function decoded(guess: string): string {
  const bytes = bytesOf(guess);
  return bytes?.[0] === 0x1b ? fromUtf8(bytes) : unquoted(guess);
}

/** Splits into words and numbers. An unusual sign is a token too, so that the guess is refused. */
function tokensOf(guess: string): string[] {
  const tokens =
    guess.toLowerCase().match(/(?<!\w\s*)-\d+|\d+(\.\d+)?|[a-z]+|[^\s,;:=/.()[\]{}"'–-]/g) ?? [];
  return tokens.map((token) => (NUMBERS.includes(token) ? String(NUMBERS.indexOf(token)) : token));
}

const isNumber = (token: string): boolean => /^\d+$/.test(token);

const text: Form = {
  hint: 'Write the text, or "" if there is none.',
  read(guess) {
    const inner = unquoted(guess);
    const escaped = `"${inner.replace(/\\?"/g, '\\"')}"`;
    const asWritten = [inner.replaceAll('\u00a0', ' '), inner, guess];
    return [
      ...(NOTHING.test(guess.trim()) ? ['""'] : []),
      ...(inner.includes('\\') ? [escaped] : []),
      ...asWritten.map((each) => quoteBytes(each)),
    ];
  },
};

interface Pair {
  hint: string;
  /** The words that name the first number, and those that name the second. */
  names: [RegExp, RegExp];
  between?: RegExp;
  /** The final bytes of the sequences whose parameters are such a pair. */
  finals?: string;
  joiner?: string;
}

function pair({ hint, names, between, finals = '', joiner = ',' }: Pair): Form {
  const read = (guess: string): string[] => {
    const plain = decoded(guess);
    const isSequence = plain.startsWith('\x1b[') && finals.includes(plain.at(-1)!);
    const tokens = tokensOf(isSequence ? plain.slice(2, -1) : plain);
    const numbers = tokens.filter(isNumber);
    const order = tokens
      .filter((token) => !isNumber(token) && !FILLERS.test(token) && !between?.test(token))
      .map((word) => names.findIndex((name) => name.test(word)))
      .join();
    if (numbers.length !== 2 || !['', '0,1', '1,0'].includes(order)) return [];
    return [(order === '1,0' ? numbers.reverse() : numbers).join(joiner)];
  };
  return { hint, read };
}

/** `words` has a pattern for each value. */
function choice(hint: string, words: Record<string, string>, fillers = ''): Form {
  const filler = new RegExp(`^(the|a|an|it|is${fillers})$`);
  return {
    hint,
    read(guess) {
      const said = tokensOf(unquoted(guess)).filter((token) => !filler.test(token));
      return Object.keys(words).filter((value) =>
        new RegExp(`^(${words[value]})$`).test(said.join(' ')),
      );
    },
  };
}

function orNone(form: Form): Form {
  return {
    hint: `${form.hint} Or write none.`,
    read: (guess) => (NOTHING.test(unquoted(guess).trim()) ? ['none'] : form.read(guess)),
  };
}

/** The numbers of a guess that has no other words than these. */
function numbersAmong(guess: string, words: RegExp): string[] {
  const tokens = tokensOf(unquoted(guess)).filter(
    (token) => !FILLERS.test(token) && !words.test(token),
  );
  return tokens.every(isNumber) ? tokens : [];
}

const COLORS = 'black red green yellow blue magenta cyan white'.split(' ');
const ATTRIBUTES: [RegExp, string][] = [
  [/\bbold\b/, '1'],
  [/\b(faint|dim)\b/, '2'],
  [/\bitalics?\b/, '3'],
  [/\bdoubl[ey] underlined?\b/, '4:2'],
  [/\bcurly underlined?\b/, '4:3'],
  [/\bunderlined?\b/, '4'],
  [/\bblink(ing)?\b/, '5'],
  [/\b(inver(se|ted)|reversed?)( video)?\b/, '7'],
  [/\b(invisible|hidden|concealed)\b/, '8'],
  [/\b(str[iu]cke?|strike|crossed) ?(through|out)?\b/, '9'],
  [/\boverlined?\b/, '53'],
];
const COLOR = new RegExp(
  `\\b(on (?:an? )?)?(bright )?(${COLORS.join('|')})( background| bg)?\\b`,
  'g',
);

/** Reads words such as `bold green on red`. Two foregrounds or two backgrounds are refused. */
function sgrOfWords(guess: string): string | undefined {
  const codes: string[] = [];
  const grounds: boolean[] = [];
  let rest = guess
    .toLowerCase()
    .replace(/[\s,;+&.-]+/g, ' ')
    .trim();
  if (/^(the )?(default|none|plain|normal|reset|nothing)( pen)?$/.test(rest)) return '0';
  rest = rest.replace(
    COLOR,
    (_, on?: string, bright?: string, name?: string, background?: string) => {
      const isBehind = Boolean(on ?? background);
      grounds.push(isBehind);
      codes.push(String((isBehind ? 40 : 30) + (bright ? 60 : 0) + COLORS.indexOf(name!)));
      return '';
    },
  );
  for (const [word, code] of ATTRIBUTES) {
    if (word.test(rest)) codes.push(code);
    rest = rest.replace(word, '');
  }
  rest = rest.replace(/\b(and|with|in|a|still|text|foreground|fg)\b/g, '');
  const isClear = rest.trim() === '' && new Set(grounds).size === grounds.length;
  return isClear && codes.length > 0 ? codes.join(';') : undefined;
}

function sgrOf(guess: string): string | undefined {
  const plain = decoded(guess).trim();
  const sequences = plain.split('\x1b');
  if (sequences.length > 1) {
    const isSgr = sequences.shift() === '' && sequences.every((each) => /^\[[\d;:]*m$/.test(each));
    return isSgr ? sequences.map((each) => each.slice(1, -1) || '0').join(';') : undefined;
  }
  const [, numbers] = /^(?:sgr\s*)?[[(]?(\d(?:[\d\s,;:+]|and)*?)\s*[m\])]?$/i.exec(plain) ?? [];
  return numbers?.match(/[\d:]+/g)?.join(';') ?? sgrOfWords(plain);
}

const sgr: Form = {
  hint: 'Write SGR numbers, a whole sequence or words: 4;35, \\e[4;35m or underlined magenta.',
  read: (guess) => [sgrOf(guess) ?? []].flat().map((each) => `"${each}"`),
};

const ROW = /^(rows?|r|lines?|ln|y)$/;
const COLUMN = /^(col(umn)?s?|c|x)$/;
const place = pair({
  hint: 'Write the row, then the column, both counted from 1: ROW,COLUMN.',
  names: [ROW, COLUMN],
  finals: 'HfR',
});
const flag = choice('Write on or off.', {
  on: 'on|yes|y|true|set|enabled|1|pending|wrapped',
  off: 'off|no|n|false|reset|unset|disabled|0|not (set|pending|wrapped)',
});

const FORMS: Record<Check['what'], Form> = {
  row: text,
  'hidden-row': text,
  'scrollback-row': text,
  cell: text,
  link: text,
  title: text,
  contains: { ...text, hint: 'Write some text.' },
  // Only one reading: the screen would lack a wrong one too, and so the guess would pass.
  lacks: { hint: 'Write some text.', read: (guess) => [quoteBytes(unquoted(guess))] },
  cursor: place,
  'saved-cursor': orNone(place),
  pen: sgr,
  style: sgr,
  reply: {
    hint: 'Write all the bytes, with ESC as \\e or ^[, or write none.',
    read(guess) {
      if (unquoted(guess) === '' || NOTHING.test(guess.trim())) return ['""'];
      const bytes = bytesOf(guess);
      return bytes ? [quoteBytes(bytes)] : [];
    },
  },
  mode: flag,
  'pending-wrap': flag,
  wrapped: flag,
  screen: choice(
    'Write primary or alt.',
    { primary: 'primary|main|normal', alt: 'alt|alternate|alternative' },
    '|screen|buffer',
  ),
  'cursor-shape': choice(
    'Write block, underline or bar.',
    { block: 'block|box', underline: 'underline|underscore', bar: '(vertical )?bar|(i )?beam' },
    '|cursor',
  ),
  'line-size': choice('Write single, double-width, double-top or double-bottom.', {
    single: 'single( width)?|normal',
    'double-width': 'double (width|wide)',
    'double-top': 'double (height )?top( half)?',
    'double-bottom': 'double (height )?bottom( half)?',
  }),
  width: choice('Write 0, 1 or 2.', { 0: '0', 1: '1|narrow', 2: '2|wide' }, '|cells?|columns?'),
  size: pair({
    hint: 'Write the columns, then the rows: COLUMNSxROWS.',
    names: [/^(col(umn)?s?|wide|width)$/, /^(rows?|lines?|high|tall|height)$/],
    between: /^(x|×|\*|by)$/,
    joiner: 'x',
  }),
  margins: pair({
    hint: 'Write the first row, then the last: TOP,BOTTOM.',
    names: [/^top$/, /^bottom$/],
    between: /^(rows?|lines?|from|to|through)$/,
    finals: 'r',
  }),
  'side-margins': pair({
    hint: 'Write the first column, then the last: LEFT,RIGHT.',
    names: [/^left$/, /^right$/],
    between: /^(col(umn)?s?|from|to|through)$/,
    finals: 's',
  }),
  tabs: orNone({
    hint: 'Write the columns, with commas between them.',
    read(guess) {
      const stops = /\d\s*[-–]/.test(guess) ? [] : numbersAmong(guess, /^col(umn)?s?$/).map(Number);
      return [stops.sort((a, b) => a - b).join(',')];
    },
  }),
  scrollback: {
    hint: 'Write a number of rows.',
    read: (guess) => [
      NOTHING.test(guess.trim()) ? '0' : numbersAmong(guess, /^(row|line)s?$/).join(' '),
    ],
  },
};

export function hintFor({ what }: Check): string {
  return FORMS[what].hint;
}

/** Each reading of a guess, as a check of the answer's kind. Empty if it cannot be read. */
export function readGuess(answer: Check, guess: string): Check[] {
  const isSearch = answer.what === 'contains' || answer.what === 'lacks';
  // A space is an answer for a cell. Elsewhere a blank field is more likely a slip of Enter.
  const said = isSearch ? unquoted(guess) : guess;
  if ((answer.what === 'cell' ? said : said.trim()) === '') return [];
  const { subject, value } = splitCheck(answer);
  // Accept the exact answer too: é may be typed in either Unicode form, and a reply as plain text.
  const isTheText = 'text' in answer && unquoted(guess).normalize() === answer.text.normalize();
  const isTheReply = 'bytes' in answer && unquoted(guess) === fromUtf8(answer.bytes);
  const values = isTheText || isTheReply ? [value] : FORMS[answer.what].read(guess);
  return values.flatMap((each) => {
    const { script, errors } = readScript(`@expect ${subject} ${each}`);
    const [event] = script.events;
    return errors.length === 0 && event?.type === 'expect' ? [event.check] : [];
  });
}
