import type { Problem } from '../../worker/debugger.area.ts';
import { analysis } from '../state/analysis.svelte.ts';
import { editor } from '../state/editor.svelte.ts';
import { attempt } from '../state/notices.svelte.ts';
import { debug } from './api.ts';
import { Job } from './job.svelte.ts';

/** A half-typed sequence is not worth a warning, so lint waits for a pause in the typing. */
const PAUSE_MS = 350;
/** Past this size lint is slow, so the old findings are cleared while it runs. */
const QUICK_BYTES = 100_000;

/** Leftovers, quirks and widths may be just what a script is there to show. */
export function severityOf({ rule }: Problem): 'warning' | 'info' {
  return rule === 'quirk' || rule === 'width' || rule.startsWith('left-') ? 'info' : 'warning';
}

/** The lint of the last good script. */
class Problems {
  all = $state.raw<Problem[]>([]);
  /** False until `all` belongs to the present script. */
  current = $state(false);
  readonly job = new Job('problems');

  /** Keeps the findings, and the editor's marks, up to date for as long as the page lives. */
  follow(): void {
    $effect.root(() => {
      $effect(() => {
        const { info } = analysis;
        if (!info) return;
        this.current = false;
        if (info.byteLength > QUICK_BYTES) this.#show([]);
        const timer = setTimeout(() => this.check(), PAUSE_MS);
        return () => clearTimeout(timer);
      });
    });
  }

  check(): void {
    void attempt(async () => {
      const { info } = analysis;
      const found = await this.job.run(() => debug.problems());
      if (!found || info !== analysis.info) return;
      this.#show(found);
      this.current = true;
    });
  }

  #show(problems: Problem[]): void {
    this.all = problems;
    editor.findings = problems.flatMap((problem) =>
      problem.ranges.map((range) => ({
        range,
        severity: severityOf(problem),
        message: `${problem.message}\n${problem.mend}`,
      })),
    );
  }
}

export const problems = new Problems();
