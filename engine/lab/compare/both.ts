import type { Script } from '../script/script.ts';
import type { BackendResult, Runner, ShowOptions, Answered } from './backend.ts';
import type { Pair } from './explain.ts';

/** Both backends' screens, or a sentence that says why one of them gave none. */
export async function showBoth(
  run: Runner,
  pair: Pair,
  script: Script,
  options?: ShowOptions,
): Promise<[Answered, Answered] | string> {
  const [a, b] = await Promise.all(pair.map((name) => run(name, script, options)));
  if (a.status === 'ok' && b.status === 'ok') return [a, b];
  return a.status === 'ok'
    ? `${pair[1]} ${describeAbsence(b)}`
    : `${pair[0]} ${describeAbsence(a)}`;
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
