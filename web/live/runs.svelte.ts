// The runs that this tab must not lose: the one on show, and those whose sessions a page started.
import type { SessionInfo } from '../../engine/protocol/index.ts';
import { notify } from '../state/notices.svelte.ts';
import { tabStore } from '../state/storage.ts';
import { Run, type RunRecord } from './run.svelte.ts';

const KEY = 'live-runs';
const UPDATE_MS = 1000;
/** A closing page has time to store this many bytes. For more, the browser asks the user first. */
const KEPT_ON_LEAVING = 1_000_000;

class Runs {
  all = $state.raw((tabStore.get<RunRecord[]>(KEY) ?? []).map((record) => new Run(record)));
  /** The run in the live pane. The pane reports its state, so it gets no notices. */
  shown: Run | null = null;
  readonly #announced = new Set<string>();

  constructor() {
    // Long drafts need this library. Load it now, since the server may have stopped by then.
    import('idb-keyval').catch(() => 'the draft then says that it cannot be stored');
    setInterval(() => this.all.forEach((run) => void this.look(run)), UPDATE_MS);
    // Capture, to run before the drafts' listener, which asks the user if a run does not fit.
    addEventListener('beforeunload', (event) => this.#leave(event), { capture: true });
    addEventListener('pagehide', () => this.#leave());
  }

  of({ sid, started }: SessionInfo): Run {
    const known = this.all.find(({ record }) => record.sid === sid && record.started === started);
    if (known) return known;
    this.all = [...this.all, new Run({ sid, started })];
    return this.all.at(-1)!;
  }

  /** Updates a run, and stops tracking it once it is safe in the bridge or in a draft. */
  async look(run: Run): Promise<void> {
    await run.update();
    if (run === this.shown || !this.all.includes(run) || run.isStored === false) return;
    const outlivesPages = run.info && run.info.started_by !== 'page' && run.isStored === null;
    if (run.isGone || outlivesPages) this.all = this.all.filter((each) => each !== run);
    if (run.isStored && run.isOutOfReach) this.#announce(run);
  }

  #announce(run: Run): void {
    const { spare } = run.record;
    if (!spare || this.#announced.has(spare.id)) return;
    this.#announced.add(spare.id);
    notify({
      text: `A draft in this browser has ${run.label}.`,
      actions: [
        { label: 'Open it', run: () => run.open() },
        { label: 'Delete it', run: () => run.discard() },
      ],
    });
  }

  #leave(event?: Event): void {
    for (const run of this.all) {
      if (!run.isUnkept || run.info?.started_by !== 'page') continue;
      if (run.extent <= KEPT_ON_LEAVING) void run.keep();
      else {
        event?.preventDefault();
        const text = `If this tab is closed, ${run.label} is lost: it is too long to store on the way out. Open it as a script or close its session first.`;
        notify({ text, tone: 'warning' });
      }
    }
    const records = this.all.map(({ record }) => record);
    tabStore.set(KEY, records);
  }
}

export const runs = new Runs();
