import type { Fault, ScriptInfo } from '../../worker/document.ts';

const ERROR_DELAY_MS = 400;

/** What the worker has made of the script's text. */
class Analysis {
  /** What the worker found in the last text that had no errors. */
  info = $state.raw<ScriptInfo | null>(null);
  errors = $state.raw<Fault[]>([]);
  /** The errors, once typing has paused. Otherwise each `\` would flash as an error. */
  steadyErrors = $state.raw<Fault[]>([]);
  /** How much of a long script is read, from 0 to 1, while the worker reads it. */
  progress = $state<number | null>(null);
  /** True while `info` belongs to an earlier text. */
  outdated = $state(true);
  /** True once the engine has failed on a script. */
  failed = $state(false);

  #errorTimer = 0;

  take(errors: Fault[], info: ScriptInfo): void {
    this.errors = errors;
    clearTimeout(this.#errorTimer);
    if (errors.length === 0 || this.steadyErrors.length > 0) this.steadyErrors = errors;
    else this.#errorTimer = window.setTimeout(() => (this.steadyErrors = errors), ERROR_DELAY_MS);
    this.outdated = errors.length > 0;
    if (info.revision !== this.info?.revision || !this.info.complete) this.info = info;
  }

  /** Throws unless `info` belongs to the present text. Wait for the worker's answer first. */
  requireValid(): void {
    if (this.outdated) throw new Error('the script has an error: mend that first');
  }
}

export const analysis = new Analysis();
