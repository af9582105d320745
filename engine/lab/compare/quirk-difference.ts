// A quirk in which two backends differ, and the words for that.
import { sentenceOf } from '../../terminal/quirk-sentences.ts';
import { quirkWords, wordOf } from '../../terminal/quirk-values.ts';
import type { QuirkName, QuirkValue } from '../../terminal/quirks.ts';
import type { Script } from '../script/script.ts';
import { listOf } from './verdict-words.ts';

export interface QuirkDifference {
  name: QuirkName;
  /** The value with which the engine behaves as each of the two does. */
  values: [QuirkValue, QuirkValue];
}

/** The script with the values that one side, 0 or 1, has. */
export function withValuesOf(script: Script, quirks: QuirkDifference[], side: number): Script {
  const changed = Object.fromEntries(quirks.map(({ name, values }) => [name, values[side]]));
  return { ...script, quirks: { ...script.quirks, ...changed } };
}

/** The side that has the quirk on, or else at a named value. */
export function sideWithQuirk({ values }: QuirkDifference): number {
  return values.includes(true) ? values.indexOf(true) : values[0] ? 0 : 1;
}

/** `the quirk reflow`, `the quirks reflow and NAME=VALUE`, or `no known quirk`. */
export function nameQuirks(quirks: QuirkDifference[]): string {
  if (quirks.length === 0) return 'no known quirk';
  const names = quirks.map(({ name, values }) => {
    const named = values.findLast((value) => typeof value === 'string');
    return named ? `${name}=${named}` : name;
  });
  return `the quirk${names.length > 1 ? 's' : ''} ${listOf(names)}`;
}

/** Says which quirks explain a divergence, and what each side that has one does. */
export function describeQuirks(quirks: QuirkDifference[], between: readonly string[]): string {
  const sentences = quirks.flatMap(({ name, values }) =>
    values.flatMap((value, side) => {
      if (value === false) return [];
      // One script may not tell this value from another, so it claims no more than that script.
      const hasMore = quirkWords(name).length > 2;
      const who = hasMore
        ? `Here ${between[side]} behaves as with ${name}=${wordOf(value)}`
        : `In ${between[side]}`;
      return `${who}: ${sentenceOf(name, value)}`;
    }),
  );
  const verb = quirks.length > 1 ? 'explain it together' : 'explains it';
  return `${nameQuirks(quirks).replace('the', 'The')} ${verb}. ${sentences.join(' ')}`;
}
