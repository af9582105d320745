// A backend in another thread or process, where it can be stopped.
import { Supervisor, type WorkerHandle } from '../../supervisor/index.ts';
import { receivedPart } from '../script/feed.ts';
import type { Script } from '../script/script.ts';
import { unlessAborted } from './abort.ts';
import { CannotShow, type Backend, type ShowOptions, type Sampled } from './backend.ts';

/** What the worker exposes. Each worker runs one backend, which its first call names. */
interface BackendHost {
  version(name: string): Promise<string>;
  /** A string says why it cannot show the script, since an error loses its class on the way. */
  show(name: string, script: Script, options: ShowOptions): Promise<Sampled | string>;
}

export function hostBackend(open: (name: string) => Promise<Backend>): BackendHost {
  let backend: Promise<Backend> | undefined;
  return {
    version: async (name) => (await (backend ??= open(name))).version,
    async show(name, script, options) {
      try {
        return await (await (backend ??= open(name))).show(script, options);
      } catch (error) {
        if (error instanceof CannotShow) return error.message;
        throw error;
      }
    },
  };
}

/** The backend of a worker that exposes a BackendHost. The pool times its runs. */
export async function connectBackend(
  name: string,
  start: () => WorkerHandle,
  opening?: AbortSignal,
): Promise<Backend> {
  const worker = new Supervisor<BackendHost>({ name, start, timeoutMs: () => Infinity });
  try {
    return {
      version: await unlessAborted(
        opening,
        worker.call((host) => host.version(name)),
      ),
      async show(script, { styles, scrollback, sampleAt } = {}) {
        // The bytes are copied, since a view would be sent with the whole buffer behind it.
        const copy = { ...receivedPart(script), bytes: new Uint8Array(script.bytes) };
        const options = { styles, scrollback, sampleAt };
        const shown = await worker.call<Sampled | string>((host) => host.show(name, copy, options));
        if (typeof shown === 'string') throw new CannotShow(shown);
        return shown;
      },
      close: () => worker.close(),
    };
  } catch (error) {
    await worker.close();
    throw error;
  }
}
