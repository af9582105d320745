// The backends that pages ask for. They stay open between calls, and close when idle.
import { BackendPool, type BackendEntry, type Runner } from '../../engine/lab/compare/index.ts';
import { REAL_TERMINALS } from '../backends/index.ts';

const IDLE_MS = 15_000;

export class Terminals {
  readonly names: string[];
  readonly #pool: BackendPool;
  #running = 0;
  #idleTimer?: NodeJS.Timeout;

  /** Only the command line gives `own`. A page can run them by name, and never add one. */
  constructor(own: BackendEntry[]) {
    const entries = [...own, ...REAL_TERMINALS];
    this.names = entries.map(({ name }) => name);
    this.#pool = new BackendPool(entries);
  }

  readonly run: Runner = async (name, script, options) => {
    if (!this.names.includes(name))
      throw new Error(`backend: expected one of ${this.names.join(', ')}`);
    clearTimeout(this.#idleTimer);
    this.#running++;
    try {
      return await this.#pool.run(name, script, options);
    } finally {
      if (--this.#running === 0)
        this.#idleTimer = setTimeout(() => void this.close(), IDLE_MS).unref();
    }
  };

  close(): Promise<void> {
    clearTimeout(this.#idleTimer);
    return this.#pool.close();
  }
}
