import type { Script } from '../script/script.ts';
import {
  BackendLost,
  type Answered,
  type BackendResult,
  type Runner,
  type ShowOptions,
} from './backend.ts';
import type { Pair } from './explain.ts';

export type Sides = [Answered, Answered];

/**
 * Both backends' screens, or a sentence that says why this script gave none on one of them.
 * Throws BackendLost if one is missing, since that says nothing about the script.
 */
export async function showBoth(
  run: Runner,
  pair: Pair,
  script: Script,
  options?: ShowOptions,
): Promise<Sides | string> {
  const results = await Promise.all(pair.map((name) => run(name, script, options)));
  const [a, b] = results;
  if (a.status === 'ok' && b.status === 'ok') return [a, b];
  const absence = (side: number): string => `${pair[side]} ${describeAbsence(results[side])}`;
  const missing = results.findIndex(({ status }) => status === 'missing');
  if (missing >= 0) throw new BackendLost(absence(missing));
  return absence(a.status === 'ok' ? 1 : 0);
}

const ABSENCES = {
  missing: 'is missing',
  crashed: 'crashed',
  timeout: 'ran out of time',
  'cannot-show': 'cannot show this',
};

/** Why a backend gave no screen, as words that follow its name. */
export function describeAbsence(result: BackendResult): string {
  return result.status === 'ok' ? '' : `${ABSENCES[result.status]}: ${result.reason}`;
}
