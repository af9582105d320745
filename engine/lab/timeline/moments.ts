// The points of a script at which someone would be looking at the screen.
import type { Timeline } from './timeline.ts';

/** A pause this long leaves the screen up for long enough to be seen. */
const NOTICED_PAUSE_MS = 250;
/** How many of the last erasures are checked for having cleared the whole screen. */
const MOST_CLEARS = 16;

/**
 * The steps after which someone would see the screen, thinned to about `most`: the last step, the
 * last of each visit to the alternate screen, and those before a pause or an `@expect`. Nobody
 * sees a screen that a program is still drawing.
 */
export function momentsOfRest(timeline: Timeline, most: number): number[] {
  const steps = timeline.marks().alt.map(([, to]) => to);
  for (const event of timeline.script.events) {
    if (event.type === 'expect' || (event.type === 'wait' && event.ms >= NOTICED_PAUSE_MS)) {
      steps.push(timeline.stepAt({ offset: event.offset, resizes: 0 }));
    }
  }
  const stride = Math.ceil(steps.length / most);
  const sample = steps.sort((a, b) => a - b).filter((_, index) => index % stride === 0);
  return [...new Set([...sample, timeline.length])];
}

/** The last step before a full-screen program cleared up after itself; the last of all if none did. */
export function lastFrame(timeline: Timeline): number {
  const [first, last] = timeline.marks().alt.at(-1) ?? [1, timeline.length];
  const textAfter = (step: number): number =>
    timeline.terminalAt(step).lines().join('').replaceAll(' ', '').length;
  const left = textAfter(last);

  let tried = 0;
  for (let step = last; step > first && tried < MOST_CLEARS; step--) {
    if (!mayClear(timeline, step)) continue;
    tried++;
    if (textAfter(step) > 0) continue;
    const cleared = textAfter(step - 1);
    if (cleared === 0) continue;
    // If at least half as much text follows, that is a new frame and not just an exit message.
    if (left * 2 >= cleared) return last;
    return timeline.kind(step - 1) === 'cursor' ? step - 2 : step - 1;
  }
  if (left > 0) return last;
  // It was erased row by row, or never drawn.
  for (let step = last; step >= first; step--) if (timeline.kind(step) === 'text') return step;
  return timeline.length;
}

/** ED, or the full reset. */
function mayClear(timeline: Timeline, step: number): boolean {
  const kind = timeline.kind(step);
  if (kind !== 'erase' && kind !== 'device') return false;
  return String.fromCharCode(timeline.bytesOf(step).at(-1) ?? 0) === (kind === 'erase' ? 'J' : 'c');
}
