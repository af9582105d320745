import type { Step } from '../../engine/lab/timeline/index.ts';
import { analysis } from '../state/analysis.svelte.ts';
import { live } from '../state/live.svelte.ts';
import { playhead } from '../state/playhead.svelte.ts';
import { area } from '../state/worker.ts';

export const debug = area<typeof import('../../worker/debugger.area.ts')>('debugger');

/** Like `debug`, but it asks about the live program's steps while one runs. */
export const traced = new Proxy({} as typeof debug, {
  get:
    (_, name: keyof typeof debug) =>
    (...args: unknown[]) =>
      live.program?.trace.call(name, args) ?? Reflect.apply(debug[name], debug, args),
});

/** The trace's current step, in the live program or in the script. */
export function traceCursor(): Pick<typeof playhead, 'step' | 'stepCount' | 'goTo'> {
  return live.program?.trace ?? playhead;
}

/** A new object whenever the trace's steps change, and `null` until there are any. */
export function traceVersion(): object | null {
  return live.program?.trace.window ?? analysis.info;
}

export const familyColour = (family: Step['family']): string => `var(--family-${family})`;
