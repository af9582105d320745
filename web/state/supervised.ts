import { wrap, type Remote } from 'comlink';

/** A call that was cut off because its worker died or hung. */
export class WorkerLost extends Error {
  override readonly name = 'WorkerLost';
}

export interface Supervision<Api> {
  start(): Worker;
  /** Any quick call. While work is waiting it is asked again and again, to see that the worker lives. */
  ping(remote: Remote<Api>): Promise<unknown>;
  /** How long the worker may be silent. */
  timeoutMs(): number;
  onLost?(): void;
}

const PING_MS = 200;
/** Until its first answer a worker may still be on its way over a slow network. */
const TIMEOUT_AT_START_MS = 60_000;

/** A Comlink worker that is ended when it dies or hangs, and started again by the next call. */
export class Supervised<Api> {
  readonly #supervision: Supervision<Api>;
  readonly #waiting = new Set<(error: Error) => void>();
  #hasAnswered = false;
  #running: { worker: Worker; remote: Remote<Api>; watchdog: number } | null = null;

  constructor(supervision: Supervision<Api>) {
    this.#supervision = supervision;
  }

  call<Result>(ask: (remote: Remote<Api>) => Promise<Result>): Promise<Result> {
    const remote = this.start();
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      void ask(remote)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  start(): Remote<Api> {
    if (!this.#running) {
      const worker = this.#supervision.start();
      const remote = wrap<Api>(worker);
      this.#hasAnswered = false;
      worker.onmessage = () => (this.#hasAnswered = true);
      worker.onerror = () => this.#lose('stopped');
      this.#running = { worker, remote, watchdog: this.#watch(remote) };
    }
    return this.#running.remote;
  }

  /** Counts ticks and not the clock, so a tab or a machine that slept is not taken for a hang. */
  #watch(remote: Remote<Api>): number {
    let silentTicks = 0;
    return window.setInterval(() => {
      if (this.#waiting.size === 0) return;
      const timeout = this.#hasAnswered ? this.#supervision.timeoutMs() : TIMEOUT_AT_START_MS;
      if (silentTicks++ === 0) void this.#supervision.ping(remote).then(() => (silentTicks = 0));
      else if (silentTicks * PING_MS > timeout) this.#lose('did not answer');
    }, PING_MS);
  }

  #lose(how: string): void {
    this.#running?.worker.terminate();
    clearInterval(this.#running?.watchdog);
    this.#running = null;
    const cutOff = [...this.#waiting];
    this.#waiting.clear();
    for (const reject of cutOff) reject(new WorkerLost(`the worker ${how}`));
    this.#supervision.onLost?.();
  }
}
