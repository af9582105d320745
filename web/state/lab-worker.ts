// Sends the script and the target to the worker, and hands its answers to `analysis` and `playhead`.
import { Supervisor, WorkerLost } from '../../engine/light.ts';
import type { LabApi, ViewAnswer } from '../../worker/lab.worker.ts';
import { analysis } from './analysis.svelte.ts';
import { messageOf, notify } from './notices.svelte.ts';
import type { OpenScript } from './open-script.svelte.ts';
import { playhead } from './playhead.svelte.ts';
import { scripts } from './scripts.svelte.ts';
import { ui } from './ui.svelte.ts';

const MOST_RESTARTS = 2;
/** Reading a text cannot be interrupted, so a longer one gets more time. */
const TIMEOUT = { ms: 5_000, msPerCharacter: 0.001 };

class LabWorker {
  readonly worker = new Supervisor<LabApi>({
    name: 'the engine',
    start: () =>
      new Worker(new URL('../../worker/lab.worker.ts', import.meta.url), { type: 'module' }),
    ping: async (remote) => {
      const progress = await remote.progress();
      if (this.#reading && progress < 1) analysis.progress = progress;
    },
    timeoutMs: () => TIMEOUT.ms + scripts.current.text.length * TIMEOUT.msPerCharacter,
    onLost: (error) => this.#recover(error),
  });

  #revision = 0;
  #restarts = 0;
  /** The last text without errors, whose screen the panels show while the text has some. */
  #lastGood: { script: OpenScript; text: string } | null = null;
  /** What the worker has not been told yet. */
  #unsent = { text: false, view: false };
  #hasLastGood = false;
  #reading = false;
  #exchange: Promise<void> | null = null;
  #onSettled: (() => void)[] = [];

  constructor() {
    scripts.onChange = () => this.sendText();
    playhead.onSeek = () => this.#send();
  }

  sendText(): void {
    playhead.announce();
    this.#restarts = 0;
    analysis.outdated = this.#unsent.text = true;
    this.cancel();
    this.#send();
  }

  /** Stops reading a long script. The steps so far stay. */
  cancel(): void {
    if (this.#reading) void this.worker.running?.cancel();
  }

  /** Resolves when the worker has the present text. */
  async settled(): Promise<void> {
    if (this.#exchange && (this.#reading || this.#unsent.text)) {
      await new Promise<void>((resolve) => this.#onSettled.push(resolve));
    }
  }

  #recover({ message }: WorkerLost): void {
    this.#hasLastGood = false;
    if (++this.#restarts > MOST_RESTARTS) {
      return this.#fail(`After ${MOST_RESTARTS} restarts, ${message}. The text is kept.`);
    }
    notify({ text: 'The engine stopped and was started again. The script is kept.' });
    this.#unsent.text = true;
    this.#send();
  }

  #fail(text: string): void {
    analysis.failed = true;
    this.#unsent = { text: false, view: false };
    notify({ text, tone: 'error', actions: [{ label: 'Try again', run: () => this.sendText() }] });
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
        analysis.progress = null;
        for (const resolve of this.#onSettled.splice(0)) resolve();
      }
      this.#exchange = null;
    });
  }

  async #askOnce(): Promise<void> {
    this.#reading = this.#unsent.text;
    this.#unsent = { text: false, view: false };
    const script = scripts.current;
    const { text, target } = script;
    let answer = await this.#view(this.#reading ? text : null);
    const { errors } = answer;
    if (errors?.length === 0) this.#lastGood = { script, text };
    else if (errors && !(this.#hasLastGood && this.#lastGood?.script === script)) {
      // Another script's screen must not stand in for this one's.
      if (this.#lastGood?.script !== script) this.#lastGood = { script, text: '' };
      answer = await this.#view(this.#lastGood.text);
    }
    this.#hasLastGood = true;
    if (this.#unsent.text) return;
    playhead.take(answer.frame, target);
    if (errors && answer.info) analysis.take(errors, answer.info);
  }

  #view(text: string | null): Promise<ViewAnswer> {
    const lesson = scripts.current.lesson?.source;
    const edit = text === null ? null : { text, revision: ++this.#revision, lesson };
    const request = { edit, target: playhead.target, withScrollback: ui.scrolledBack > 0 };
    return this.worker.call((remote) => remote.view(request));
  }
}

export const labWorker = new LabWorker();
