import { WorkerLost } from '../../engine/light.ts';
import type { LabDocument } from '../../worker/document.ts';
import { labWorker } from './lab-worker.ts';

/** A module's functions as the page calls them: without the document, and with a promise. */
export type AreaApi<Module> = {
  [Name in keyof Module]: Module[Name] extends (
    document: LabDocument,
    ...args: infer Args
  ) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** The functions of `worker/NAME.area.ts`. Each call sees every edit that was made before it. */
export function area<Module>(name: string): AreaApi<Module> {
  const call = async (method: string, args: unknown[], retries = 1): Promise<unknown> => {
    await labWorker.settled();
    try {
      return await labWorker.worker.call((remote) => remote.call(name, method, args));
    } catch (error) {
      if (error instanceof WorkerLost && retries > 0) return call(method, args, retries - 1);
      throw error;
    }
  };
  return new Proxy({} as AreaApi<Module>, {
    get:
      (_, method: string) =>
      (...args: unknown[]) =>
        call(method, args),
  });
}

/**
 * Asks one question at a time. A question that a later one has superseded is never answered, and
 * is not even asked if it was still waiting.
 */
export function latest<Args extends unknown[], Result>(
  ask: (...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result> {
  let newest = 0;
  let queue: Promise<unknown> = Promise.resolve();
  return (...args) =>
    new Promise((resolve, reject) => {
      const ticket = ++newest;
      queue = queue.then(async () => {
        try {
          if (ticket !== newest) return;
          const result = await ask(...args);
          if (ticket === newest) resolve(result);
        } catch (error) {
          if (ticket === newest) reject(error);
        }
      });
    });
}
