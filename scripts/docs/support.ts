// Measures what a control or a mode does in each terminal, by running its example without it too.
import type { Answered, Results, Runner } from '../../engine/lab/compare/index.ts';
import { withoutSteps } from '../../engine/lab/compare/set-aside.ts';
import { difference, isSame } from '../../engine/lab/dump/index.ts';
import type { ControlEntry, ModeEntry, Support } from '../../engine/lab/reference/index.ts';
import { parseScript, type Script } from '../../engine/lab/script/index.ts';
import { describeStep } from '../../engine/lab/timeline/describe.ts';
import { Timeline } from '../../engine/lab/timeline/index.ts';

function withoutEntry(entry: ControlEntry | ModeEntry, script: Script): Script {
  const timeline = Timeline.of(script);
  const steps = Array.from({ length: timeline.length }, (_, at) => at + 1).filter((step) => {
    const { control, modes, bytes } = describeStep(timeline, step);
    return entry.kind === 'mode'
      ? modes.includes(entry.doc.id) && /[hl]$/.test(bytes)
      : control === entry.id;
  });
  if (steps.length === 0) throw new Error(`the example of ${entry.id} does not use it`);
  return withoutSteps(script, timeline, steps);
}

/** A terminal that never answers DECRQM may heed a mode all the same. */
const reported = (replies: string = ''): Support =>
  /;[123]\$y/.test(replies) ? 'answers' : /;[04]\$y/.test(replies) ? 'no' : '?';

/** `results` are what the terminals showed for the whole example. */
export async function supportOf(
  entry: ControlEntry | ModeEntry,
  results: Results,
  run: Runner,
): Promise<Record<string, Support>> {
  const script = parseScript(entry.example);
  const bare = withoutEntry(entry, script);
  const [ours, oursBare] = [await run('vtlab', script), await run('vtlab', bare)] as Answered[];
  const effect = difference(ours, oursBare, { replies: true }).fields;
  // Terminals keep different rows above the screen, which says little about most controls.
  const telling = { scrollback: effect[0] === 'scrollback' };
  const support: Record<string, Support> = {};
  const silent: string[] = [];
  for (const [name, shown] of Object.entries(results)) {
    const without = await run(name, bare);
    support[name] = '?';
    if (shown.status !== 'ok' || without.status !== 'ok') continue;
    const [change] = difference(shown, without, { replies: true }).fields;
    const isAsOurs = isSame(shown, ours, telling);
    if (change) support[name] = change === 'replies' ? 'answers' : isAsOurs ? 'yes' : 'differs';
    else if (!isAsOurs && effect[0] && effect[0] !== 'replies') support[name] = 'no';
    else if (entry.kind === 'mode') support[name] = reported(shown.replies);
    else if (shown.replies !== undefined) silent.push(name);
  }
  if (Object.values(support).includes('answers')) for (const name of silent) support[name] = 'no';
  return support;
}
