// What the Compare view shows, and the jobs that it starts.
import { proxy } from 'comlink';
import type { Divergence } from '../../engine/lab/compare/index.ts';
import type { Position } from '../../engine/lab/script/index.ts';
import type { Keep, Shrinking, Shrunk, Survey } from '../../worker/compare.worker.ts';
import { divergence as scrubberMark } from '../debugger/divergence.svelte.ts';
import { analysis } from '../state/analysis.svelte.ts';
import { messageOf, notify } from '../state/notices.svelte.ts';
import { playhead } from '../state/playhead.svelte.ts';
import { scripts } from '../state/scripts.svelte.ts';
import { choices } from './choice.svelte.ts';
import { askAboutScript, cancel } from './connection.ts';

/** Backends that answer within this time appear together, so that the view does not jump. */
const GATHER_MS = 400;

class Comparing {
  survey = $state.raw<Survey | null>(null);
  /** True until every backend has answered for the present script and step. */
  surveying = $state(true);
  /** The step that `survey` is about; null for the end. */
  surveyedStep = $state<number | null>(null);
  /** Why the last survey could not be finished. */
  failure = $state<string | null>(null);
  searching = $state(false);
  shrinking = $state.raw<(Partial<Shrinking> & { from: number }) | null>(null);

  /** Each is shown for as long as the text, and for a search the backends, are what it is about. */
  #search = $state.raw<{ text: string; choice: string; found: Divergence | null } | null>(null);
  #shrunk = $state.raw<Shrunk | null>(null);
  #surveys = 0;

  constructor() {
    $effect.root(() => {
      $effect(() => void (scrubberMark.step = this.search?.found?.step ?? null));
    });
  }

  get search(): { found: Divergence | null } | null {
    const search = this.#search;
    return search?.text === scripts.current.text && search.choice === JSON.stringify(choices.value)
      ? search
      : null;
  }

  get shrunk(): Shrunk | null {
    return this.#shrunk?.text === scripts.current.text ? this.#shrunk : null;
  }

  /** Marks what is shown as old, until `refresh` has answered. */
  outdate(): void {
    this.#surveys++;
    this.surveying = true;
    this.failure = null;
  }

  async refresh(position: Position | null, step: number): Promise<void> {
    const ticket = ++this.#surveys;
    const choice = choices.value;
    let latest: Survey | null = null;
    let gathering = true;
    const show = (): void => {
      if (ticket !== this.#surveys || !latest) return;
      const complete = Object.keys(latest.results).length === choice.with.length;
      if (gathering && !complete) return;
      this.survey = latest;
      this.surveyedStep = position && step;
      this.surveying = !complete;
    };
    setTimeout(() => ((gathering = false), show()), GATHER_MS);
    const report = proxy((survey: Survey) => ((latest = survey), show()));
    try {
      await askAboutScript((remote) => remote.survey(choice, position, report));
    } catch (error) {
      if (ticket !== this.#surveys) return;
      this.survey = latest = null;
      this.surveying = false;
      this.failure = messageOf(error);
    }
  }

  async findDivergence(): Promise<void> {
    const { text } = scripts.current;
    const [pairs, choice] = [this.survey?.pairs ?? [], choices.value];
    this.searching = true;
    try {
      const answer = await askAboutScript((remote) => remote.divergence(pairs, choice));
      if (!answer) return;
      this.#search = { text, choice: JSON.stringify(choice), ...answer };
      if (this.search?.found) playhead.seek(this.search.found.position);
    } finally {
      this.searching = false;
    }
  }

  async shrink(keep: Keep): Promise<void> {
    const { text } = scripts.current;
    const from = analysis.info?.byteLength ?? 0;
    const report = proxy((progress: Shrinking) => void (this.shrinking &&= { from, ...progress }));
    this.shrinking = { from };
    try {
      const shrunk = await askAboutScript((remote) => remote.shrink(keep, choices.value, report));
      if (!shrunk) return;
      this.#shrunk = shrunk;
      const open = (): void => scripts.open(shrunk.text, { label: 'the shrunk script' });
      if (text === scripts.current.text) return open();
      const actions = [{ label: 'Open it', run: open }];
      notify({
        text: `The earlier script came down to ${shrunk.to} bytes.`,
        actions,
        sticky: true,
      });
    } finally {
      this.shrinking = null;
    }
  }

  readonly cancel = cancel;
}

export const comparing = new Comparing();
