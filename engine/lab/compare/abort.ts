/** Settles as the first of the promises does, or rejects as soon as the signal aborts. */
export function unlessAborted<Value>(
  signal: AbortSignal | undefined,
  ...promises: Promise<Value>[]
): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason as Error);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort, { once: true });
    void Promise.race(promises)
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener('abort', abort));
  });
}
