// Ways to take a divergence out of a script, from any of its steps on.
import { dumpOf, type DifferenceOptions, type ScreenDump } from '../dump/index.ts';
import { feed, resizesOf, scriptAfter, scriptUpTo } from '../script/feed.ts';
import { runScript } from '../script/run.ts';
import type { Position, Script } from '../script/script.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { Divergence } from './divergence.ts';
import { withValuesOf } from './quirk-difference.ts';

/** The script with the quirks of a divergence as they are in the backend that is not `vtlab`. */
export function withFlipped(script: Script, { quirks, between }: Divergence): Script {
  return withValuesOf(script, quirks, 1 - between.indexOf('vtlab'));
}

/** The engine's last screen if those quirks are flipped only after this position. */
export function flippedAfter(
  script: Script,
  divergence: Divergence,
  at: Position,
  options: DifferenceOptions,
): ScreenDump {
  const { quirks } = withFlipped(script, divergence);
  const terminal = runScript(script, { until: at }).terminal.clone({ quirks });
  feed(scriptAfter(script, at), terminal);
  return dumpOf(terminal, options);
}

/** A step, and the later ones that send the same bytes. */
export function repeatsOf(timeline: Timeline, step: number): number[] {
  const sent = timeline.bytesOf(step);
  const repeats = [step];
  for (let later = step + 1; sent.length > 0 && later <= timeline.length; later++) {
    if (timeline.endOf(later) - timeline.endOf(later - 1) !== sent.length) continue;
    if (timeline.bytesOf(later).every((byte, at) => byte === sent[at])) repeats.push(later);
  }
  return repeats;
}

/** The steps become NULs, which terminals ignore, so that every offset keeps its meaning. */
export function withoutSteps(script: Script, timeline: Timeline, steps: number[]): Script {
  if (timeline.bytesOf(steps[0]).length === 0) {
    const resize = resizesOf(scriptUpTo(script, timeline.positionOf(steps[0]))).at(-1);
    return { ...script, events: script.events.filter((event) => event !== resize) };
  }
  const bytes = new Uint8Array(script.bytes);
  for (const step of steps) bytes.fill(0, timeline.endOf(step - 1), timeline.endOf(step));
  return { ...script, bytes };
}
