// The values that a quirk can take, and the words for them in scripts, options and records.
import { quirkNamed, QUIRKS, type QuirkName, type Quirks, type QuirkValue } from './quirks.ts';

export function quirkWords(quirk: QuirkName): string[] {
  return ['off', 'on', ...QUIRKS[quirk]];
}

export function quirkValues(quirk: QuirkName): QuirkValue[] {
  return quirkWords(quirk).map((word) => valueNamed(quirk, word));
}

export function wordOf(value: QuirkValue): string {
  return value === true ? 'on' : value === false ? 'off' : value;
}

/** Throws a RangeError that lists the quirk's words if `word` is none of them. */
export function valueNamed(quirk: QuirkName, word: string): QuirkValue {
  if (word === 'on' || word === 'off') return word === 'on';
  if (quirkWords(quirk).includes(word)) return word as QuirkValue;
  throw wrongValue(quirk, JSON.stringify(word), quirkWords(quirk));
}

/** Reads `NAME` or `NAME=WORD`. Throws a RangeError if either is unknown. */
export function readQuirkSetting(setting: string): Partial<Quirks> {
  const [, name, word = 'on'] = /^([^=]*)(?:=(.*))?$/s.exec(setting)!;
  return { [name]: valueNamed(quirkNamed(name), word) };
}

/** The quirks that have a value. Throws a RangeError for an unknown quirk or a value that it lacks. */
export function checkedQuirks(given: Partial<Record<string, unknown>>): Partial<Quirks> {
  const entries = Object.entries(given).filter(([name, value]) => {
    const quirk = quirkNamed(name);
    if (value === undefined || value === null) return false;
    if (typeof value === 'boolean' || quirkValues(quirk).some((own) => own === value)) return true;
    const shown = typeof value === 'string' ? JSON.stringify(value) : `this ${typeof value}`;
    const known = quirkValues(quirk).map((own) => JSON.stringify(own));
    throw wrongValue(quirk, shown, known);
  });
  return Object.fromEntries(entries);
}

function wrongValue(quirk: QuirkName, shown: string, known: string[]): RangeError {
  return new RangeError(`${shown} is not a value of ${quirk}; its values are ${known.join(', ')}`);
}
