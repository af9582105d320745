// What real terminals were measured to do. `npm run docs -- measure` writes examples.json.
import type { QuirkName } from '../../terminal/index.ts';
import { measuredSide, type Side } from '../compare/quirk-sides.ts';
import type { ScreenDump } from '../dump/dump.ts';
import examples from './examples.json';

/** What some terminals showed for an example. */
export interface Outcome {
  terminals: string[];
  /** How it differs from the first outcome, in words; empty for that one. */
  differs: string;
  /** Left out where all the terminals agree. */
  shown?: ScreenDump;
}

/** What each word of the support table says that a terminal did with an entry's example. */
export const SUPPORT = {
  yes: 'it showed what the engine shows',
  differs: 'it had an effect, but another one',
  answers: 'it answered the query, or reported the mode as one that it has',
  no: 'it had no effect, or it reported the mode as unknown',
  '?': "the example has no effect that this terminal's dump can show",
};

export type Support = keyof typeof SUPPORT;

export interface MeasuredExample {
  /** The bytes that were sent, to tell when the example has changed since. */
  sent: string;
  outcomes: Outcome[];
  support: Record<string, Support>;
  /** What each terminal answered, for an example that any of them answers. */
  replies?: Record<string, string>;
}

export interface MeasuredExamples {
  versions: Record<string, string>;
  entries: Partial<Record<string, MeasuredExample>>;
}

/** Which outcome of a quirk's preset each terminal showed; `null` if its dump cannot tell. */
export type Sides = Record<string, Side | null>;

export const measuredExamples = examples as MeasuredExamples;

export const TERMINALS = Object.keys(measuredExamples.versions);

export function sidesOf(quirk: QuirkName): Sides {
  return Object.fromEntries(TERMINALS.map((name) => [name, measuredSide(name, quirk)]));
}
