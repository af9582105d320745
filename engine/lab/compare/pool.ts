import type { Script } from '../script/script.ts';
import { unlessAborted } from './abort.ts';
import {
  BackendMissing,
  CannotShow,
  type Unavailable,
  type Backend,
  type BackendResult,
  type Runner,
  type ShowOptions,
} from './backend.ts';
import type { BackendEntry } from './registry.ts';

export interface PoolOptions {
  /** For each run. By default 10 s, and more for a long script or many resizes. */
  timeoutMs?: number;
}

interface Instance {
  opened: Promise<Backend>;
  /** The same, but it rejects once the time for opening is up. */
  ready: Promise<Backend>;
  runs: number;
}

/** Longer than a run's limit, since a peer may have to be downloaded first. */
const START_MS = { usual: 20_000, least: 5000 };

class OutOfTime extends Error {}

/**
 * Opens each backend when it is first needed, and limits each run's time.
 * One that failed is closed, and opened anew for the next run.
 */
export class BackendPool {
  private readonly instances = new Map<string, Instance>();
  private readonly queues = new Map<string, Promise<unknown>>();
  private readonly retired = new Set<Instance>();

  constructor(
    private readonly entries: readonly BackendEntry[],
    private readonly options: PoolOptions = {},
  ) {}

  readonly run: Runner = (name, script, options = {}): Promise<BackendResult> => {
    const start = (): Promise<BackendResult> => this.runNow(name, script, options);
    if (!this.entries.find((each) => each.name === name)?.oneAtATime) return start();
    const turn = (this.queues.get(name) ?? Promise.resolve()).then(() => {
      options.signal?.throwIfAborted();
      return start();
    });
    this.queues.set(name, Promise.allSettled([turn]));
    return unlessAborted(options.signal, turn);
  };

  private async runNow(name: string, script: Script, options: ShowOptions): Promise<BackendResult> {
    const instance = this.instanceOf(name);
    let backend: Backend | undefined;
    instance.runs++;
    try {
      const opened = (backend = await unlessAborted(options.signal, instance.ready));
      const dump = await within(
        options.timeoutMs ?? this.options.timeoutMs ?? timeFor(script),
        options.signal,
        (signal) => opened.show(script, { ...options, signal }),
      );
      return { status: 'ok', version: opened.version, ...dump };
    } catch (error) {
      const cancelledWhileStarting = options.signal?.aborted && !backend;
      if (!(error instanceof CannotShow) && !cancelledWhileStarting) this.retire(name, instance);
      options.signal?.throwIfAborted();
      const waiting = error instanceof OutOfTime ? backend?.waitsFor?.() : undefined;
      const reason = reasonOf(error) + (waiting ? `: ${waiting}` : '');
      return { status: statusOf(error), version: backend?.version, reason };
    } finally {
      if (--instance.runs === 0 && this.retired.delete(instance)) await closeInstance(instance);
    }
  }

  /** @internal Starts the backend. Rejects with the reason why it cannot be used. */
  async version(name: string): Promise<string> {
    const instance = this.instanceOf(name);
    try {
      return (await instance.ready).version;
    } catch (error) {
      this.retire(name, instance);
      throw error;
    }
  }

  async close(): Promise<void> {
    const instances = [...this.instances.values(), ...this.retired];
    this.instances.clear();
    this.retired.clear();
    await Promise.all(instances.map(closeInstance));
  }

  private instanceOf(name: string): Instance {
    let instance = this.instances.get(name);
    if (!instance) {
      let opened!: Promise<Backend>;
      const ms = Math.max(this.options.timeoutMs ?? START_MS.usual, START_MS.least);
      const ready = within(ms, undefined, (signal) => (opened = this.open(name, signal)));
      this.instances.set(name, (instance = { opened, ready, runs: 0 }));
    }
    return instance;
  }

  private async open(name: string, signal: AbortSignal): Promise<Backend> {
    const entry = this.entries.find((each) => each.name === name);
    if (!entry) throw new BackendMissing(`nothing was given that opens ${name}`);
    return entry.open(signal);
  }

  private retire(name: string, instance: Instance): void {
    if (this.instances.get(name) !== instance) return;
    this.instances.delete(name);
    this.retired.add(instance);
  }
}

/** Waits for it only briefly: one that never opened would hold us up for ever. */
async function closeInstance({ opened }: Instance): Promise<void> {
  const close = async (): Promise<void> => (await opened).close?.();
  await within(2000, undefined, close).catch(() => {});
}

function timeFor({ bytes, events }: Script): number {
  const resizes = events.filter((event) => event.type === 'resize').length;
  return 10_000 + 2000 * Math.floor(bytes.length / 1e6) + 20 * resizes;
}

async function within<Value>(
  ms: number,
  outer: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const limit = new AbortController();
  const late = new OutOfTime(`it gave no answer within ${+(ms / 1000).toFixed(1)} s`);
  const timer = setTimeout(() => limit.abort(late), ms);
  try {
    return await unlessAborted(outer, unlessAborted(limit.signal, work(limit.signal)));
  } catch (error) {
    limit.abort(error);
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

function statusOf(error: unknown): Unavailable['status'] {
  if (error instanceof CannotShow) return 'cannot-show';
  if (error instanceof BackendMissing) return 'missing';
  return error instanceof OutOfTime ? 'timeout' : 'crashed';
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
