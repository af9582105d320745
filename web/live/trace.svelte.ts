// The trace of a live program: it follows the latest steps until the user holds it to read.
import { tick } from 'svelte';
import type { Supervisor } from '../../engine/supervisor/index.ts';
import type { LiveApi, StepWindow } from '../../worker/live.worker.ts';
import { reportError } from '../state/notices.svelte.ts';

/** After each update the trace pauses several times as long, leaving the worker free for output. */
const REST = { factor: 8, leastMs: 100, mostMs: 1000 };

export class LiveTrace {
  window = $state.raw<StepWindow>({ stepCount: 0, isCut: false, replies: [] });
  /** The step that the user holds the trace at. No steps are added meanwhile. */
  heldAt = $state<number | null>(null);

  #search: Promise<unknown> | undefined;
  #isBehind = false;
  #isWorking = false;

  constructor(
    private readonly ask: Supervisor<LiveApi>['call'],
    private readonly isRedrawn: () => boolean,
  ) {}

  get stepCount(): number {
    return this.window.stepCount;
  }

  get step(): number {
    return Math.min(this.heldAt ?? Infinity, this.stepCount);
  }

  /** Why the first step is not the program's first, if it is not. */
  get start(): 'cut' | 'redrawn' | null {
    return this.window.isCut ? 'cut' : this.isRedrawn() ? 'redrawn' : null;
  }

  /** Chooses a step to read. The screens stay live. */
  goTo(step: number): void {
    this.heldAt = step;
  }

  follow(): void {
    this.heldAt = null;
    this.update();
  }

  /** Calls a function of the debugger on these steps. */
  call(name: string, args: unknown[]): Promise<unknown> {
    const call = this.ask((engine) => engine.trace(name, args));
    if (name === 'filterTrace') this.#search = call;
    return call;
  }

  /** Says that there is more output. */
  update(): void {
    this.#isBehind = true;
    if (!this.#isWorking) this.#catchUp().catch(reportError);
  }

  async #catchUp(): Promise<void> {
    this.#isWorking = true;
    while (this.#isBehind && this.heldAt === null) {
      this.#isBehind = false;
      const began = performance.now();
      this.window = await this.ask((engine) => engine.catchUp());
      // These steps may have restarted the search. Wait for it, since more steps would cancel it.
      await tick();
      await Promise.allSettled([this.#search]);
      const rest = Math.min(REST.factor * (performance.now() - began), REST.mostMs);
      await new Promise((resume) => setTimeout(resume, Math.max(rest, REST.leastMs)));
    }
    this.#isWorking = false;
  }
}
