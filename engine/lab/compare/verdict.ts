import {
  difference,
  type Difference,
  fieldsAsked,
  gapsOf,
  isGiven,
  isSame,
  type DifferenceOptions,
  type Field,
  type Gap,
} from '../dump/index.ts';
import type { Answered, BackendResult } from './backend.ts';
import { isEngine } from './registry.ts';

/**
 * The first of these that holds: UNDEFINED, the other terminals differ among themselves. DIFFERS,
 * they agree with each other but not with the engine. INCOMPLETE, something could not be compared.
 */
export type Verdict = 'UNDEFINED' | 'DIFFERS' | 'INCOMPLETE' | 'AGREES';

export type Results = Record<string, BackendResult>;

export interface Judgement {
  verdict: Verdict;
  /** The backends that gave a screen, in groups that show the same. The engine's is the first. */
  groups: string[][];
  /** The backends that gave none. */
  withoutScreen: string[];
  /** The fields in which every screen was compared. */
  compared: Field[];
  /** What the script made use of and a backend could not give. */
  notCompared: (Gap & { backend: string })[];
}

export interface JudgeOptions extends DifferenceOptions {
  /** The backends that the user did not name, or all. One without a screen does not make it INCOMPLETE. */
  optional?: boolean | string[];
}

export type Differences = Record<string, Difference & { from: string }>;

/** Judges the first engine among the results against all the others. */
export function judge(results: Results, options: JudgeOptions = {}): Judgement {
  const names = Object.keys(results);
  const answered = names.filter((name) => results[name].status === 'ok');
  const withoutScreen = names.filter((name) => !answered.includes(name));
  const engine = answered.find(isEngine);
  const dumpOf = (name: string): Answered => results[name] as Answered;
  // The first of a group stands for it, so those with no text come last.
  const others = answered
    .filter((name) => name !== engine)
    .sort((a, b) => Number(isGiven('text', dumpOf(b))) - Number(isGiven('text', dumpOf(a))));
  const dumps = answered.map(dumpOf);

  // Not every backend gives every field, so A = B and B = C does not mean A = C.
  const group = (members: string[]): string[][] => {
    const groups: string[][] = [];
    for (const name of members) {
      const fits = (other: string): boolean => isSame(dumpOf(other), dumpOf(name), options);
      if (!groups.find((each) => each.every(fits))?.push(name)) groups.push([name]);
    }
    return groups;
  };
  const groups = group(engine ? [engine, ...others] : others);
  const compared = fieldsAsked(options).filter(
    (field) => dumps.length > 1 && dumps.every((dump) => isGiven(field, dump)),
  );
  const notCompared = others.flatMap((backend) =>
    gapsOf(dumpOf(backend), dumps, options).map((gap) => ({ backend, ...gap })),
  );

  const { optional } = options;
  const isIncomplete =
    dumps.length < 2 ||
    !compared.includes('text') ||
    withoutScreen.some((name) => optional !== true && !(optional || []).includes(name)) ||
    // What the engine itself cannot show, such as an image, was compared with nothing.
    (engine !== undefined && gapsOf(dumpOf(engine), dumps, options).length > 0);
  let verdict: Verdict = isIncomplete ? 'INCOMPLETE' : 'AGREES';
  if (groups.length > 1) verdict = group(others).length > 1 ? 'UNDEFINED' : 'DIFFERS';
  return { verdict, groups, withoutScreen, compared, notCompared };
}

/**
 * How each backend outside the first group differs from the engine. A backend that matches the
 * engine in all that it gives is compared with the first backend that it does differ from.
 */
export function differencesOf(
  results: Results,
  { groups }: Pick<Judgement, 'groups'>,
  options?: DifferenceOptions,
): Differences {
  const differences: Differences = {};
  groups.forEach((group, index) => {
    for (const name of group) {
      for (const from of groups.slice(0, index).flat()) {
        const found = difference(results[from] as Answered, results[name] as Answered, options);
        if (found.fields.length > 0) differences[name] ??= { ...found, from };
      }
    }
  });
  return differences;
}
