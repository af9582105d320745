// Compiles a pattern as Python's re reads it, since callers write for SmartCLI. Syntax that only
// JavaScript has works too. A construct that cannot be translated is refused by name.
import { messageOf } from '../errors.ts';

const WORD = '\\p{L}\\p{N}_';
/** What stands between the brackets for each class: in Unicode, and under (?a). */
const CLASSES: Record<string, [string, string]> = {
  d: ['\\p{Nd}', '0-9'],
  s: ['\\s', ' \\t-\\r'],
  w: [WORD, '\\w'],
};
const CONTROLS: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };

const REFUSED: [RegExp, string][] = [
  [/\(\?>/y, 'an atomic group, (?>…), is not supported'],
  [/\(\?\(/y, 'a conditional group, (?(…)…), is not supported'],
  [/\(\?[a-zA-Z]+\)/y, 'flags must stand at the start, and be of (?aimsux)'],
];

/** Throws for a pattern that is wrong or not supported. */
export function compileRegex(source: string): RegExp {
  try {
    return new Translator(source).compile();
  } catch (error) {
    const reason =
      error instanceof SyntaxError
        ? `${error.message.split(': ').at(-1)}; put \\ before a character that is meant literally`
        : messageOf(error);
    throw new Error(`bad regex ${JSON.stringify(source)}: ${reason}`, { cause: error });
  }
}

/** A character, or a class with whether it is negated. */
type Member = { text: string; isClass?: boolean; negated?: boolean };

const character = (code: number): Member => ({ text: `\\u{${code.toString(16)}}` });
const bracketed = ({ text, negated }: Member): string => `[${negated ? '^' : ''}${text}]`;

class Translator {
  #at = 0;
  /** The flags of each open group, the innermost last. */
  readonly #scopes = ['m'];

  constructor(private readonly source: string) {}

  compile(): RegExp {
    for (let flags; (flags = this.#take(/\(\?([aimsux]+)\)/y));) this.#scopes[0] += flags[1];
    const flags = this.#has('i') ? 'iu' : 'u';
    let body = '';
    while (this.#at < this.source.length) body += this.#next();
    return new RegExp(body, flags);
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.source);
    if (match) this.#at = pattern.lastIndex;
    return match;
  }

  #has(flag: string): boolean {
    return this.#scopes.at(-1)!.includes(flag);
  }

  #next(): string {
    if (this.#take(/\(\?#[^)]*\)/y) || (this.#has('x') && this.#take(/[ \t-\r]+|#.*/y))) return '';
    for (const [pattern, reason] of REFUSED) if (this.#take(pattern)) throw new Error(reason);

    const repeat = this.#take(/([*+?]|\{(?:\d+|\d*,\d*)\})([?+]?)/y);
    if (repeat?.[2] === '+') throw new Error(`a possessive repeat, ${repeat[0]}, is not supported`);
    if (repeat) return repeat[0].replace('{,', '{0,');

    const named = this.#take(/\(\?P=([^)]+)\)|\\k<([^>]+)>/y);
    if (named) return `\\k<${named[1] ?? named[2]}>`;
    const numbered = this.#take(/\\(?![0-7]{3})[1-9]\d?/y);
    if (numbered) return `(?:${numbered[0]})`;
    const anchor = this.#take(/[$.^|]|\\[AbBzZ]/y);
    if (anchor) return this.#anchor(anchor[0]);
    if (this.#take(/\(/y)) return this.#group();
    if (this.#take(/\)/y)) {
      if (this.#scopes.length > 1) this.#scopes.pop();
      return ')';
    }
    if (this.#take(/\[/y)) return this.#set();
    const member = this.#member();
    return member.isClass ? bracketed(member) : member.text;
  }

  #anchor(written: string): string {
    const word = `[${CLASSES.w[Number(this.#has('a'))]}]`;
    const boundary = `(?<=${word})(?!${word})|(?<!${word})(?=${word})`;
    return {
      '|': '|',
      '.': this.#has('s') ? '[^]' : '[^\\n]',
      '^': this.#has('m') ? '(?<=^|\\n)' : '^',
      $: this.#has('m') ? '(?=\\n|$)' : '(?=\\n?$)',
      '\\A': '^',
      '\\Z': '$',
      '\\z': '$',
      '\\b': `(?:${boundary})`,
      '\\B': `(?!${boundary})`,
    }[written]!;
  }

  #group(): string {
    const outer = this.#scopes.at(-1)!;
    const [scoped, on = '', off = ''] = this.#take(/\?([aimsux]*)(?:-([imsx]+))?:/y) ?? [];
    const dropped = on.includes('u') ? `${off}a` : off;
    this.#scopes.push([...outer, ...on].filter((flag) => !dropped.includes(flag)).join(''));
    if (this.#has('i') !== outer.includes('i')) {
      throw new Error('(?i:…) and (?-i:…) are not supported; put (?i) at the start, or write [Aa]');
    }
    if (scoped) return '(?:';
    return `(${this.#take(/\?(?:<?[=!]|P?<[^>]*>)?/y)?.[0].replace('?P<', '?<') ?? ''}`;
  }

  #set(): string {
    // JavaScript's [^] is any character. In Python the set would go on to a later ].
    if (this.#take(/\^\](?!\[\]|(?:\\.|[^[\]\\])*\])/y)) return '[^]';
    const negated = this.#take(/\^/y) !== null;
    const members: Member[] = [];
    do {
      const posix =
        this.#take(/\[:\^?[a-z]+:\]/y) ?? (!members[0] && this.#take(/:[a-z]{4,6}:\]/y));
      if (posix)
        throw new Error(
          'POSIX classes such as [:alpha:] are not supported; write \\w, \\d, \\s or a range',
        );
      if (this.#at >= this.source.length) throw new SyntaxError('Unterminated character class');
      const first = this.#member();
      const isRange = !first.isClass && this.#take(/-(?!\]|\\[dswp]|$)/iy);
      members.push(isRange ? { text: `${first.text}-${this.#member().text}` } : first);
    } while (!this.#take(/\]/y));

    // A set cannot hold a negated one, such as \W, so that becomes an alternative.
    const text = members.map((member) => (member.negated ? '' : member.text)).join('');
    const others = members.filter((member) => member.negated);
    if (others.length === 0) return bracketed({ text, negated });
    const any = [{ text }, ...others].map(bracketed).join('|');
    return `(?:(?${negated ? '!' : '='}${any})[^])`;
  }

  #member(): Member {
    const plain = this.#take(/([^\\])|\\([^a-zA-Z\d])/uy);
    if (plain) return character((plain[1] ?? plain[2]).codePointAt(0)!);
    const letter = this.#take(/\\([dsw])/iy)?.[1];
    if (letter) {
      const text = CLASSES[letter.toLowerCase()][Number(this.#has('a'))];
      return { text, isClass: true, negated: letter < 'a' };
    }
    const control = this.#take(/\\([abtnvfr])/y);
    if (control) return character(CONTROLS[control[1]]);
    const octal = this.#take(/\\([0-7]{1,3})/y);
    if (octal) return character(parseInt(octal[1], 8));
    const long = this.#take(/\\U([\da-fA-F]{8})/y);
    if (long) return character(parseInt(long[1], 16));
    const property = this.#take(/\\[pP]\{[^}]*\}/y);
    if (property) return { text: property[0], isClass: true };
    const same = this.#take(
      /\\(?:ud[89ab]\w\w\\ud[c-f]\w\w|x[\da-f]{2}|u[\da-f]{4}|u\{[\da-f]+\}|c[a-z])/iy,
    );
    if (same && same[0][1] >= 'a') return { text: same[0] };
    const escape = (same ?? this.#take(/\\.?/y))![0].slice(0, 2);
    if (escape === '\\N')
      throw new Error('\\N{…} is not supported; write the character, or \\uHHHH');
    throw new Error(`${escape} is not an escape, or not a whole one; write \\\\ for a backslash`);
  }
}
