import type { JobName } from '../../worker/debugger-jobs.ts';
import { debug } from './api.ts';

const POLL_MS = 200;

/** Long work in the worker, as the page sees it. Quick work never shows as progress. */
export class Job {
  /** From 0 to 1, or `null` unless the work has gone on for a while. */
  progress = $state<number | null>(null);
  #latest = 0;

  constructor(
    private readonly name: JobName,
    private readonly api = debug,
  ) {}

  /** Gives `undefined` if the work was cancelled, or if newer work has taken its place. */
  async run<Result>(work: () => Promise<Result | undefined>): Promise<Result | undefined> {
    const ticket = ++this.#latest;
    let running = true;
    const poll = setInterval(async () => {
      const progress = await this.api.progress(this.name).catch(() => null);
      if (running && ticket === this.#latest) this.progress = progress;
    }, POLL_MS);
    try {
      const result = await work();
      return ticket === this.#latest ? result : undefined;
    } catch (error) {
      if (ticket === this.#latest) throw error;
      return undefined;
    } finally {
      running = false;
      clearInterval(poll);
      if (ticket === this.#latest) this.progress = null;
    }
  }

  cancel(): void {
    void this.api.cancel(this.name);
  }
}
