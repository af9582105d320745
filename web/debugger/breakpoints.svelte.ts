import type { Breakpoint, Direction } from '../../engine/lab/timeline/queries.ts';
import type { PageBreakpoint } from '../../worker/debugger.area.ts';
import { analysis } from '../state/analysis.svelte.ts';
import { notify } from '../state/notices.svelte.ts';
import { playhead } from '../state/playhead.svelte.ts';
import { breakLines, PerScript, scripts } from '../state/scripts.svelte.ts';
import { debug } from './api.ts';
import { Job } from './job.svelte.ts';
import { playback } from './playback.svelte.ts';

export function describeBreakpoint(breakpoint: PageBreakpoint): string {
  switch (breakpoint.kind) {
    case 'sequence':
      return `a sequence: ${breakpoint.query}`;
    case 'text':
      return `“${breakpoint.text}” appears`;
    case 'step':
      return `step ${breakpoint.step}`;
    case 'line':
      return `line ${breakpoint.line}`;
    case 'cell':
      return `cell ${breakpoint.row},${breakpoint.col} changes`;
    case 'mode':
      return `mode ${breakpoint.id} changes`;
    default:
      return `the ${breakpoint.kind} changes`;
  }
}

/** What to say when a run from the start, or from a later step, hits nothing. */
const NO_STOP = {
  forward: ['Nothing to stop at in this script.', 'Nothing to stop at after this step.'],
  backward: ['This is the start.', 'Nothing to stop at before this step.'],
};

const isSame = (a: PageBreakpoint, b: PageBreakpoint): boolean =>
  describeBreakpoint(a) === describeBreakpoint(b);

/** The open script's breakpoints. Those on lines are stored with its text, to follow its edits. */
class Breakpoints {
  editing = $state(false);
  readonly job = new Job('run');

  readonly #others = new PerScript<Breakpoint[]>('breakpoints', []);
  /** The worker's check of a new breakpoint. The next command waits for it. */
  #checking: Promise<unknown> | undefined;
  #stop = $state.raw<{ step: number; reason: string; info: unknown } | null>(null);

  get all(): PageBreakpoint[] {
    const lines = breakLines.value.map((line) => ({ kind: 'line' as const, line }));
    return [...this.#others.value, ...lines];
  }

  get count(): number {
    return this.all.length;
  }

  /** The last stop and its reason, until the script is edited or another is opened. */
  get stop(): { step: number; reason: string } | null {
    return this.#stop?.info === analysis.info ? this.#stop : null;
  }

  has(breakpoint: PageBreakpoint): boolean {
    return this.all.some((each) => isSame(each, breakpoint));
  }

  /** Throws a RangeError for one that can never stop a run of this script. */
  async add(breakpoint: PageBreakpoint): Promise<void> {
    const script = scripts.current;
    if (breakpoint.kind === 'line') {
      const last = script.text.replace(/\n$/, '').split('\n').length;
      if (breakpoint.line < 1 || breakpoint.line > last) {
        throw new RangeError(
          `there is no line ${breakpoint.line}: the script has lines 1 to ${last}`,
        );
      }
    }
    const checked = debug.refusals([breakpoint]);
    this.#checking = checked.catch(() => {});
    const [refusal] = await checked;
    if (refusal) throw new RangeError(refusal);
    if (script === scripts.current && !this.has(breakpoint)) this.#set([...this.all, breakpoint]);
  }

  remove(breakpoint: PageBreakpoint): void {
    this.#set(this.all.filter((each) => !isSame(each, breakpoint)));
  }

  async toggle(breakpoint: PageBreakpoint): Promise<void> {
    await this.#checking;
    if (this.has(breakpoint)) this.remove(breakpoint);
    else await this.add(breakpoint);
  }

  /** Runs to the nearest breakpoint. With none set, it asks for one. */
  async run(direction: Direction): Promise<void> {
    await this.#checking;
    const { all } = this;
    this.editing = all.length === 0;
    if (this.editing) return;
    // An edit may have made a breakpoint impossible. Skip that one, and run to the others.
    const refusals = await debug.refusals(all);
    const refusal = refusals.find(Boolean);
    if (refusal) notify({ text: `A breakpoint was passed over: ${refusal}.` });
    const possible = all.filter((_, index) => !refusals[index]);
    if (possible.length > 0) await this.#runTo(direction, possible);
  }

  async #runTo(direction: Direction, breakpoints: PageBreakpoint[]): Promise<void> {
    playback.pause();
    const script = scripts.current;
    // A script opens at its end, and a run forward from there means one from the start.
    const from = direction === 'forward' && playhead.step >= playhead.stepCount ? 0 : playhead.step;
    const stop = await this.job.run(() => debug.run(from, direction, breakpoints));
    if (stop === undefined || script !== scripts.current) return;
    if (stop === null) return void notify({ text: NO_STOP[direction][from === 0 ? 0 : 1] });
    const reason = describeBreakpoint(breakpoints[stop.breakpoint]);
    this.#stop = { step: stop.step, reason, info: analysis.info };
    playhead.goTo(stop.step);
  }

  #set(all: PageBreakpoint[]): void {
    this.#others.value = all.filter((each) => each.kind !== 'line');
    breakLines.value = all.flatMap((each) => (each.kind === 'line' ? [each.line] : []));
  }
}

export const breakpoints = new Breakpoints();
