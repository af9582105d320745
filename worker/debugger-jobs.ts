import { finishInSlices, type Task, type Timeline } from '../engine/lab/timeline/index.ts';

export type JobName = 'search' | 'problems' | 'blame' | 'run' | 'frames' | 'heat';

/** Short enough that a step back, asked for meanwhile, is still answered within a frame. */
const SLICE_MS = 6;

/** The jobs that start by themselves, while the user may be typing or stepping. */
const BACKGROUND: JobName[] = ['problems', 'frames', 'heat'];

const running = new Map<JobName, { aborted: boolean; progress: number }>();

/** Runs a task in slices between requests. A new script, or a new job of the same name, cancels it. */
export async function runJob<Result>(
  name: JobName,
  timeline: Timeline,
  task: Task<Result>,
): Promise<Result | undefined> {
  cancelJob(name);
  const job = { aborted: false, progress: 0 };
  running.set(name, job);
  return finishInSlices(task, {
    sliceMs: BACKGROUND.includes(name) ? SLICE_MS : 4 * SLICE_MS,
    signal: timeline.whileUnchanged(job),
    onProgress: (fraction) => (job.progress = fraction),
  });
}

export function cancelJob(name: JobName): void {
  const job = running.get(name);
  if (job) job.aborted = true;
}

export function jobProgress(name: JobName): number {
  return running.get(name)?.progress ?? 0;
}
