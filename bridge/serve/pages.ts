// Each page has its own connection to the daemon, and the sessions that it starts end with that
// connection: when the page has been gone for a minute, or when this process ends.
import { DaemonClient } from '../daemon/client.ts';

const GRACE_MS = Number(process.env.VTLAB_PAGE_GRACE_MS) || 60_000;

interface Page {
  daemon: DaemonClient;
  /** A duplicated tab shares its id with the first. */
  sockets: number;
  timer?: NodeJS.Timeout;
}

export class Pages {
  readonly #pages = new Map<string, Page>();

  constructor(private readonly onNote: (note: string) => void) {}

  /** Registers a WebSocket of this page. Call `leave` when it closes. */
  arrive(id: string): { daemon: DaemonClient; leave: () => void } {
    const page = this.#pages.get(id) ?? {
      daemon: new DaemonClient({ surface: 'page', tied: true }, this.onNote),
      sockets: 0,
    };
    this.#pages.set(id, page);
    page.sockets++;
    clearTimeout(page.timer);
    const leave = (): void => {
      if (--page.sockets > 0) return;
      page.timer = setTimeout(() => {
        this.#pages.delete(id);
        void page.daemon.close();
      }, GRACE_MS).unref();
    };
    return { daemon: page.daemon, leave };
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.#pages.values()].map(({ daemon }) => daemon.close()));
  }
}
