// A wait sleeps until the session changes, and returns at once if the program has ended.
// It throws when its signal aborts.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Checked, Replies } from '../../engine/protocol/light.ts';
import type { Terminal } from '../../engine/terminal/index.ts';
import { findPattern } from './patterns.ts';
import { compileRegex } from './regex.ts';
import type { Session } from './session.ts';

/** In a flood, the screen is looked at no more often than this. */
const LOOK_GAP_MS = 2;
/** A program that has printed nothing yet is taken to be loading, not quiet, for this long. */
const LOADING_MS = 2000;
/** A marker is ignored for this long, so that the prompt from before the input does not match. */
const MARKER_DELAY_MS = 50;

/**
 * Calls `look` now and after each change. Returns true once `look` does, and false on a timeout.
 * `wakeAt` gives a time at which to look even if nothing has changed.
 */
async function watch(
  session: Session,
  timeoutMs: number,
  signal: AbortSignal | undefined,
  look: (msLeft: number) => boolean | Promise<boolean>,
  wakeAt: () => number = () => Infinity,
): Promise<boolean> {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    signal?.throwIfAborted();
    const { version, liveness } = session;
    const { heldUntil } = session.updates;
    const lookedAt = performance.now();
    if (await look(deadline - lookedAt)) return true;
    signal?.throwIfAborted();
    const now = performance.now();
    if (!liveness.alive || lookedAt >= deadline) return false;
    if (session.version === version) {
      // A search that used up the time would only do so again on the same screen.
      if (now >= deadline) return false;
      await session.nextChange(Math.min(deadline, heldUntil ?? wakeAt()) - now, signal);
    }
    if (performance.now() - lookedAt < LOOK_GAP_MS) await sleep(LOOK_GAP_MS);
  }
}

/** The index of the pattern that matched, or -1. */
export async function waitForAny(
  session: Session,
  sources: string[],
  ms: number,
  signal?: AbortSignal,
): Promise<number> {
  const patterns = sources.map(compileRegex);
  let index = -1;
  await watch(session, ms, signal, async (msLeft) => {
    index = await findPattern(patterns, session.updates.shown, msLeft, signal);
    return index >= 0;
  });
  return index;
}

export function waitForChange(
  session: Session,
  hash: (terminal: Terminal) => number,
  { baseline_hash, timeout_ms }: Checked<'wait_change'>,
  signal?: AbortSignal,
): Promise<boolean> {
  const baseline = baseline_hash ?? hash(session.updates.shown);
  return watch(session, timeout_ms, signal, () => hash(session.updates.shown) !== baseline);
}

export async function waitUntilReady(
  session: Session,
  { marker, max_wait_ms, quiet_ms }: Checked<'wait_ready'>,
  signal?: AbortSignal,
): Promise<Replies['wait_ready']['reason']> {
  const patterns = marker ? [compileRegex(marker)] : null;
  const began = performance.now();
  const { updates } = session;
  const endedBefore = updates.ended;
  // A program that is to print a marker is not ready before it has printed anything.
  const loaded = marker
    ? Infinity
    : Math.min(session.startedAt + LOADING_MS, began + max_wait_ms / 2);
  const stableAt = (): number =>
    session.lastOutput
      ? Math.max(session.lastOutput.at, began) + quiet_ms
      : Math.max(began + quiet_ms, loaded);
  if (marker) await watch(session, Math.min(MARKER_DELAY_MS, max_wait_ms), signal, () => false);
  if (marker && max_wait_ms < MARKER_DELAY_MS && session.liveness.alive) return 'TIMEOUT';

  let marked = false;
  const look = async (msLeft: number): Promise<boolean> => {
    const isHeld = updates.heldUntil !== null;
    if (isHeld && updates.ended === endedBefore) return false;
    // Until the program prints something, the screen is still the one from before the input.
    const isFresh = patterns !== null && !session.owesAnswer;
    marked = isFresh && (await findPattern(patterns, updates.shown, msLeft, signal)) >= 0;
    return marked || !session.liveness.alive || (!isHeld && performance.now() >= stableAt());
  };
  if (!(await watch(session, began + max_wait_ms - performance.now(), signal, look, stableAt)))
    return 'TIMEOUT';
  return marked ? 'MARKER' : 'STABLE';
}
