/** Long work that can be paused: it yields how far it has come, from 0 to 1. */
export type Task<Result> = Generator<number, Result, void>;

export interface TaskOptions {
  onProgress?: (fraction: number) => void;
  /** Checked between slices; an `AbortSignal` will do. */
  signal?: { readonly aborted: boolean };
  /** @internal How long to work before other events get their turn. */
  sliceMs?: number;
}

export function finish<Result>(task: Task<Result>): Result {
  for (;;) {
    const turn = task.next();
    if (turn.done) return turn.value;
  }
}

/** Runs a task without blocking its thread for long. Gives `undefined` if it was cancelled. */
export async function finishInSlices<Result>(
  task: Task<Result>,
  { onProgress, signal, sliceMs = 40 }: TaskOptions = {},
): Promise<Result | undefined> {
  while (!signal?.aborted) {
    const deadline = Date.now() + sliceMs;
    let turn = task.next();
    while (!turn.done && Date.now() < deadline) turn = task.next();
    if (turn.done) return turn.value;
    onProgress?.(turn.value);
    await new Promise((resume) => setTimeout(resume));
  }
  return undefined;
}

/** Runs a task within a larger one, and scales its progress to the range `from` to `to`. */
export function* part<Result>(task: Task<Result>, from: number, to: number): Task<Result> {
  for (;;) {
    const turn = task.next();
    if (turn.done) return turn.value;
    yield from + turn.value * (to - from);
  }
}
