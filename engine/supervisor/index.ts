// Starts, times, restarts and cancels a worker that is called through Comlink.
import { wrap, type Endpoint, type Remote } from 'comlink';

/** A call that was cut off because its worker did not load, died, hung or was closed. */
export class WorkerLost extends Error {}

/** A browser's Worker, or a child process made to look like one. */
export interface WorkerHandle extends Endpoint {
  terminate(): unknown;
}

export interface Supervision<Api> {
  /** What messages call it, such as "the engine". */
  name: string;
  start(): WorkerHandle;
  /** How long it may leave a ping unanswered. By default, a minute. */
  timeoutMs?(): number;
  /** A quick call to use as the ping, where its answer is of use. */
  ping?(remote: Remote<Api>): Promise<unknown>;
  onLost?(error: WorkerLost): void;
}

interface Running<Api> {
  worker: WorkerHandle;
  remote: Remote<Api>;
  watchdog: ReturnType<typeof setInterval>;
}

const PING_MS = 200;
/** Every worker gets at least this long for its first answer, since it may still be downloading. */
const DEFAULT_TIMEOUT_MS = 60_000;

/** The first call starts the worker. One that dies or hangs is ended, and the next call starts another. */
export class Supervisor<Api> {
  readonly #pending = new Set<(error: Error) => void>();
  #running: Running<Api> | null = null;
  #closed: WorkerLost | null = null;

  constructor(private readonly supervision: Supervision<Api>) {}

  /** For telling a running worker something, such as to cancel a job, without starting one. */
  get running(): Remote<Api> | undefined {
    return this.#running?.remote;
  }

  call<Result>(ask: (remote: Remote<Api>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const answer = ask(this.start());
      this.#pending.add(reject);
      void answer.then(resolve, reject).finally(() => this.#pending.delete(reject));
    });
  }

  start(): Remote<Api> {
    if (this.#closed) throw this.#closed;
    return (this.#running ??= this.#launch()).remote;
  }

  /** Ends the worker for good. Pending and later calls reject. */
  async close(): Promise<void> {
    await this.#end((this.#closed = new WorkerLost(`${this.supervision.name} was closed`)));
  }

  #launch(): Running<Api> {
    const { name, start, onLost, timeoutMs, ping } = this.supervision;
    const worker = start();
    const remote = wrap<Api>(worker);
    let hasAnswered = false;
    let silentTicks = 0;
    // A ping that throws in the worker was answered too.
    const answered = (): unknown => (silentTicks = 0);
    const lose = (how: string): void => {
      if (this.#running?.worker !== worker) return;
      const error = new WorkerLost(`${name} ${how}`);
      this.#end(error);
      onLost?.(error);
    };
    worker.addEventListener('message', () => (hasAnswered = true));
    worker.addEventListener('error', (event: { message?: string; preventDefault?(): void }) => {
      // Left alone, the error of a nested worker would also end the worker that started it.
      event.preventDefault?.();
      lose(event.message ? `stopped: ${event.message}` : 'could not be loaded');
    });
    // It counts ticks and not the clock, so a tab or a machine that slept is not taken for a hang.
    const watchdog = setInterval(() => {
      if (this.#pending.size === 0) return;
      const limit = Math.max(
        timeoutMs?.() ?? DEFAULT_TIMEOUT_MS,
        hasAnswered ? 0 : DEFAULT_TIMEOUT_MS,
      );
      // Comlink answers a read of any property, even of one that the worker does not have.
      const ask = ping ?? ((): Promise<unknown> => Reflect.get(remote as object, 'ping'));
      if (silentTicks++ === 0) ask(remote).then(answered, answered);
      else if (silentTicks * PING_MS > limit) lose('hung or crashed');
    }, PING_MS);
    return { worker, remote, watchdog };
  }

  #end(error: WorkerLost): unknown {
    const running = this.#running;
    this.#running = null;
    clearInterval(running?.watchdog);
    for (const reject of this.#pending) reject(error);
    this.#pending.clear();
    return running?.worker.terminate();
  }
}
