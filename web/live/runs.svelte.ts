// The runs that this tab answers for: the one that it shows, and those that end with a page.
import type { SessionInfo } from '../../engine/protocol/light.ts';
import { notify } from '../state/notices.svelte.ts';
import { Run } from './run.svelte.ts';
import { runRecords, setRunRecords } from './tab.ts';

const UPDATE_MS = 1000;
/** A page that is leaving can store only so much. Past it, the browser asks the user. */
const KEPT_ON_LEAVING = 1_000_000;

class Runs {
  all = $state.raw(runRecords().map((record) => new Run(record)));
  /** The run that the live pane shows, and speaks for. */
  shown: Run | null = null;
  readonly #announced = new Set<string>();

  constructor() {
    // A long draft needs it, and by then the server that has it may have stopped.
    import('idb-keyval').catch(() => 'the draft then says that it cannot be stored');
    setInterval(() => this.all.forEach((run) => void this.look(run)), UPDATE_MS);
    // Before the drafts' own listener, which asks the user if one of these finds no room.
    addEventListener('beforeunload', (event) => this.#leave(event), { capture: true });
    addEventListener('pagehide', () => this.#leave());
  }

  of({ sid, started }: SessionInfo): Run {
    const known = this.all.find(({ record }) => record.sid === sid && record.started === started);
    if (known) return known;
    this.all = [...this.all, new Run({ sid, started })];
    return this.all.at(-1)!;
  }

  /** Brings a run up to date, and lets go of it once the bridge or a draft has it safe. */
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
    setRunRecords(this.all.map(({ record }) => record));
  }
}

export const runs = new Runs();
