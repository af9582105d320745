import type { Terminal as XtermTerminal } from '@xterm/xterm';
import type { Position } from '../../engine/lab/script/language.ts';
import type { Size } from '../../engine/terminal/types.ts';
import type { LabApi, ViewAnswer } from '../../worker/api.ts';
import type { Fault, ScriptInfo, Target } from '../../worker/document.ts';
import type { Frame } from '../../worker/frame.ts';
import { Source, type LoadOptions } from './source.svelte.ts';
import { messageOf, notify } from './notices.svelte.ts';
import { Supervised, WorkerLost } from './supervised.ts';

/** A running program that drives the panels in place of the script. */
export interface LiveSource {
  readonly frame: Frame | null;
  resize(size: Size): void;
  /** Takes over a fresh xterm.js, and returns the function that lets go of it. */
  attach(xterm: XtermTerminal): () => void;
}

const MOST_RESTARTS = 2;
const ERROR_DELAY_MS = 400;
const ANNOUNCE_DELAY_MS = 30;
/** Reading a text cannot be interrupted, so a longer one earns more patience. */
const PATIENCE = { ms: 5_000, msPerCharacter: 0.001 };

/** The script, the point in it that is shown, and the worker's answer for that point. */
class Lab {
  info = $state.raw<ScriptInfo | null>(null);
  errors = $state.raw<Fault[]>([]);
  /** The errors once typing has paused: every `\` is one until its letter follows. */
  steadyErrors = $state.raw<Fault[]>([]);
  live = $state.raw<LiveSource | null>(null);
  /** How much of a long script is read, from 0 to 1, while the worker reads it. */
  progress = $state<number | null>(null);
  /** True while `info` belongs to an earlier text. */
  outdated = $state(true);
  /** The target that `frame` answers, which lags behind `target` for a moment. */
  shownTarget = $state.raw<Target>(null);
  /** True once the engine has failed on a script. */
  failed = $state(false);

  readonly source = new Source((target) => this.#textChanged(target));
  readonly worker = new Supervised<LabApi>({
    start: () =>
      new Worker(new URL('../../worker/lab.worker.ts', import.meta.url), { type: 'module' }),
    ping: async (remote) => {
      const progress = await remote.progress();
      if (this.#reading && progress < 1) this.progress = progress;
    },
    patienceMs: () => PATIENCE.ms + this.text.length * PATIENCE.msPerCharacter,
    onLost: () => this.#recover(),
  });

  #target: Target = null;
  /** The target as the page last heard of it: see `seek`. */
  #announcedTarget = $state.raw<Target>(null);
  #announceTimer = 0;
  #frame = $state.raw<Frame | null>(null);
  #scrolledBack = $state(0);
  #revision = 0;
  #restarts = 0;
  #errorTimer = 0;
  #lastGoodText = '';
  /** What the worker has not been told yet. */
  #unsent = { text: false, lastGoodText: false, view: false };
  #reading = false;
  #exchange: Promise<void> | null = null;
  #onSettled: (() => void)[] = [];

  get text(): string {
    return this.source.text;
  }

  get presetId(): string | null {
    return this.source.presetId;
  }

  get frame(): Frame | null {
    return this.live ? this.live.frame : this.#frame;
  }

  get stepCount(): number {
    return this.info?.stepCount ?? 0;
  }

  /** The step that is shown, or that is about to be. */
  get step(): number {
    const target = this.target ?? Infinity;
    if (typeof target === 'number') return Math.min(target, this.stepCount);
    return this.#frame?.step?.number ?? 0;
  }

  /** The point that is shown; `null` while the panels follow the end of the script. */
  get position(): Position | null {
    return this.target === null ? null : (this.#frame?.position ?? null);
  }

  get target(): Target {
    void this.#announcedTarget;
    return this.#target;
  }

  /** How many rows of scrollback the engine's grid shows above the screen. */
  get scrolledBack(): number {
    return Math.min(this.#scrolledBack, this.frame?.state.scrollback ?? 0);
  }

  set scrolledBack(rows: number) {
    this.#scrolledBack = Math.max(0, Math.min(rows, this.frame?.state.scrollback ?? 0));
    if (this.#scrolledBack > 0 && !this.#frame?.scrollback) this.#send();
  }

  edit(text: string): void {
    this.source.edit(text);
  }

  /** Puts another script in place of this one, in a way that can be undone. */
  load(text: string, options: LoadOptions): void {
    this.source.load(text, options, this.position);
  }

  /**
   * The page hears of the new target with the worker's answer, unless that is slow. Otherwise the
   * browser would first paint a frame for the step's number alone, and the screen a frame later.
   */
  seek(target: Target): void {
    this.#target = target;
    this.#announceTimer ||= window.setTimeout(() => this.#announce(), ANNOUNCE_DELAY_MS);
    this.#send();
  }

  /** Going to the last step follows the end again. */
  goTo(step: number): void {
    this.seek(step >= this.stepCount ? null : Math.max(0, step));
  }

  /** Stops reading a long script. The steps so far stay. */
  cancel(): void {
    if (this.#reading) void this.worker.start().cancel();
  }

  /** Sends the script again, after reading it was cancelled or failed. */
  retry(): void {
    this.#textChanged();
  }

  /** Resolves when the worker has the present text. */
  async settled(): Promise<void> {
    if (this.#exchange && (this.#reading || this.#unsent.text)) {
      await new Promise<void>((resolve) => this.#onSettled.push(resolve));
    }
  }

  #announce(): void {
    clearTimeout(this.#announceTimer);
    this.#announceTimer = 0;
    this.#announcedTarget = this.#target;
  }

  /** A target comes with a script that was loaded, and none with an edit. */
  #textChanged(target?: Target): void {
    if (target !== undefined) [this.#target, this.#scrolledBack] = [target, 0];
    this.#announce();
    this.#restarts = 0;
    this.outdated = this.#unsent.text = true;
    this.cancel();
    this.#send();
  }

  #recover(): void {
    if (++this.#restarts > MOST_RESTARTS) {
      return this.#fail('The engine stopped again and again on this script. The text is kept.');
    }
    notify({ text: 'The engine stopped and was started again. The script is kept.' });
    this.#unsent = { text: true, lastGoodText: this.errors.length > 0, view: true };
    this.#send();
  }

  #fail(text: string): void {
    this.failed = true;
    this.#unsent = { text: false, lastGoodText: false, view: false };
    notify({ text, tone: 'error', actions: [{ label: 'Try again', run: () => this.retry() }] });
  }

  /** One request is under way at a time; whatever happens meanwhile goes into the next. */
  #send(): void {
    this.#unsent.view = true;
    this.#exchange ??= Promise.resolve().then(async () => {
      while (this.#unsent.view) {
        try {
          await this.#askOnce();
        } catch (error) {
          if (!(error instanceof WorkerLost)) this.#fail(`The engine failed: ${messageOf(error)}`);
        }
        this.#reading = false;
        if (this.#unsent.text) continue;
        this.progress = null;
        for (const resolve of this.#onSettled.splice(0)) resolve();
      }
      this.#exchange = null;
    });
  }

  async #askOnce(): Promise<void> {
    const unsent = this.#unsent;
    this.#unsent = { text: false, lastGoodText: false, view: false };
    this.#reading = unsent.text;
    if (unsent.lastGoodText) await this.#view(this.#lastGoodText);
    const { text, target } = this;
    const { errors, info, frame } = await this.#view(unsent.text ? text : null);
    if (errors?.length === 0) this.#lastGoodText = text;
    if (this.#unsent.text) return;
    this.#frame = frame;
    this.shownTarget = target;
    this.#announce();
    if (!errors || !info) return;
    this.errors = errors;
    clearTimeout(this.#errorTimer);
    if (errors.length === 0 || this.steadyErrors.length > 0) this.steadyErrors = errors;
    else this.#errorTimer = window.setTimeout(() => (this.steadyErrors = errors), ERROR_DELAY_MS);
    this.outdated = errors.length > 0;
    if (info.revision !== this.info?.revision || !this.info.complete) this.info = info;
  }

  #view(text: string | null): Promise<ViewAnswer> {
    const edit = text === null ? null : { text, revision: ++this.#revision };
    const request = { edit, target: this.#target, withScrollback: this.#scrolledBack > 0 };
    return this.worker.call((remote) => remote.view(request));
  }
}

export const lab = new Lab();
