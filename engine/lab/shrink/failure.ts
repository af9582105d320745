// The condition that a backend goes on crashing or hanging.
import type { BackendResult, Runner } from '../compare/backend.ts';
import { describeAbsence } from '../compare/both.ts';
import { makeScript, type Script } from '../script/script.ts';
import { withoutChecks, type Condition } from './conditions.ts';

export const hasFailed = ({ status }: BackendResult): boolean =>
  status === 'crashed' || status === 'timeout';

/** A failure without its numbers, which change with the script. */
export const failureOf = (result: BackendResult): string =>
  hasFailed(result) ? describeAbsence(result).replace(/-?\d+(\.\d+)?/g, 'N') : '';

/**
 * Throws if the backend fails with no bytes at all, since no script is then to blame. Otherwise
 * gives a time that is ample for a small script, a new start included.
 */
export async function timeToAnswer(
  run: Runner,
  name: string,
  signal?: AbortSignal,
): Promise<number> {
  const started = performance.now();
  const result = await run(name, makeScript(), { signal });
  if (result.status !== 'ok' && result.status !== 'cannot-show')
    throw new Error(`even on an empty script, ${name} ${describeAbsence(result)}`);
  return 500 + 4 * (performance.now() - started);
}

/** `failed` is what the backend has just given for the script. */
export async function backendFails(
  script: Script,
  name: string,
  failed: BackendResult,
  run: Runner,
  signal?: AbortSignal,
): Promise<Condition> {
  const ample = await timeToAnswer(run, name, signal);
  const hangs = failed.status === 'timeout';
  return {
    script: withoutChecks(script),
    description: `${name} ${describeAbsence(failed)}`,
    async holds(smaller) {
      // A hang is tried dozens of times, so a small script is not given the whole limit.
      const timeoutMs = hangs && smaller.bytes.length < 10_000 ? ample : undefined;
      return failureOf(await run(name, smaller, { signal, timeoutMs })) === failureOf(failed);
    },
  };
}
