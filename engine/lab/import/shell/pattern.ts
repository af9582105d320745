// The shell's patterns. They are matched in time linear in the text, which a RegExp cannot promise.
import type { Word, WordPart } from 'unbash';
import { unsupported, type Shell } from './shell.ts';
import { expandParts } from './words.ts';

/** A star, or a test for one character. */
export type Pattern = ('*' | ((char: string) => boolean))[];

const CLASSES: Record<string, string> = {
  digit: '0-9',
  lower: 'a-z',
  upper: 'A-Z',
  alpha: 'A-Za-z',
  alnum: '0-9A-Za-z',
  space: '\t-\r ',
  blank: '\t ',
};

/** The characters of `a-z0-9` or `[:digit:]`, in order. */
export function characterSet(text: string): string[] {
  const ranges = text.replace(/\[:(\w+):\]/g, (whole, name: string) => {
    if (Object.hasOwn(CLASSES, name)) return CLASSES[name];
    throw unsupported(whole);
  });
  return [...ranges.matchAll(/(.)-(.)|./gs)].flatMap(([one, from, to]) => {
    if (from === undefined) return [one];
    const first = from.charCodeAt(0);
    return Array.from({ length: to.charCodeAt(0) - first + 1 }, (_, i) =>
      String.fromCharCode(first + i),
    );
  });
}

export function patternOf(shell: Shell, word: Word): Pattern {
  const isQuoted = ({ type }: WordPart): boolean => /Quoted|Locale/.test(type);
  const source = (word.parts ?? [])
    .map((part) => {
      if (part.type === 'Literal') return part.text;
      const text = expandParts(shell, [part]);
      return isQuoted(part) ? text.replace(/./gsu, '\\$&') : text;
    })
    .join('');
  const tokens = (word.parts ? source : word.text).matchAll(
    /\\(.)|\[([!^]?)(\]?(?:\[:\w+:\]|[^\]])*)\]|./gsu,
  );
  return [...tokens].map(([token, escaped, negated, members]) => {
    if (token === '*') return '*';
    if (members === undefined) return (char) => token === '?' || char === (escaped ?? token);
    const set = new Set(characterSet(members));
    return (char) => set.has(char) !== Boolean(negated);
  });
}

/** Each end at which the pattern matches the characters from `start`, shortest first. */
export function matchEnds(shell: Shell, pattern: Pattern, chars: string[], start = 0): number[] {
  const ends: number[] = [];
  let states = new Set([0]);
  for (let at = start; at <= chars.length && states.size > 0; at++) {
    shell.sink.spend(states.size / 8);
    const next = new Set<number>();
    for (const state of states) {
      const item = pattern[state];
      if (item === undefined) ends.push(at);
      else if (item === '*') {
        states.add(state + 1);
        next.add(state);
      } else if (at < chars.length && item(chars[at])) next.add(state + 1);
    }
    states = next;
  }
  return ends;
}

export function matches(shell: Shell, word: Word, text: string): boolean {
  const chars = [...text];
  return matchEnds(shell, patternOf(shell, word), chars).includes(chars.length);
}
