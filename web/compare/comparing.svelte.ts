// What the Compare view shows, and the jobs that it starts.
import { proxy } from 'comlink';
import type { Divergence, Pair } from '../../engine/lab/compare/index.ts';
import type { Position } from '../../engine/lab/script/index.ts';
import type { Focus, Keep, Shrinking, Shrunk } from '../../worker/compare-shrink.ts';
import type { Survey } from '../../worker/survey.ts';
import { hasRunHere, isFromLink } from '../../engine/light.ts';
import { divergence as scrubberMark } from '../debugger/divergence.svelte.ts';
import { analysis } from '../state/analysis.svelte.ts';
import { messageOf, notify } from '../state/notices.svelte.ts';
import { playhead } from '../state/playhead.svelte.ts';
import { scripts, wasCompared } from '../state/scripts.svelte.ts';
import { ui } from '../state/ui.svelte.ts';
import { choices } from './choice.svelte.ts';
import { askAboutScript, cancel } from './connection.ts';
import { survey } from './current.ts';

/** Backends that answer within this time appear together, so that the view does not jump. */
const GATHER_MS = 400;

interface Search {
  found: Divergence | null;
  /** It was found by the link's sender, and not here. */
  isSent: boolean;
}

class Comparing {
  survey = $state.raw<Survey | null>(null);
  /** True until every backend has answered for the present script and step. */
  surveying = $state(true);
  /** True from then on, until the search for the causes has ended too. */
  explaining = $state(false);
  /** What Shrink can keep of the backends' differences. The first is the one in focus. */
  offers = $state.raw<{ label: string; keep: Keep }[]>([]);
  /** Why the last survey could not be finished. */
  failure = $state<string | null>(null);
  searching = $state(false);
  shrinking = $state.raw<(Partial<Shrinking> & { from: number }) | null>(null);

  /** Each is shown for as long as the text, and for a search the backends, are what it is about. */
  #search = $state.raw<(Search & { text: string; choice: string }) | null>(null);
  #shrunk = $state.raw<Shrunk | null>(null);
  #surveys = 0;

  constructor() {
    $effect.root(() => {
      $effect(() => void (scrubberMark.step = this.search?.found?.step ?? null));
    });
  }

  get search(): Search | null {
    const search = this.#search;
    return search?.text === scripts.current.text && search.choice === JSON.stringify(choices.value)
      ? search
      : null;
  }

  get shrunk(): Shrunk | null {
    const forms = [this.#shrunk?.text, this.#shrunk?.anyWindow?.text];
    return forms.includes(scripts.current.text) ? this.#shrunk : null;
  }

  /** Marks what is shown as old, until `refresh` has answered. */
  outdate(): void {
    this.#surveys++;
    this.surveying = true;
    this.failure = null;
    this.offers = [];
  }

  async refresh(position: Position | null): Promise<void> {
    const ticket = ++this.#surveys;
    let latest: Survey | null = null;
    let [gathering, isFinal] = [true, false];
    const show = (): void => {
      if (ticket !== this.#surveys || !latest) return;
      const complete = Object.keys(latest.results).length >= choices.value.with.length;
      if (gathering && !complete) return;
      this.survey = latest;
      this.surveying = !complete;
      this.explaining = complete && !isFinal;
      if (complete) this.#nameOffers();
    };
    setTimeout(() => ((gathering = false), show()), GATHER_MS);
    try {
      // Reports come by another channel, so one may arrive after the answer.
      const final = await survey(position, (soFar) => isFinal || ((latest = soFar), show()));
      [latest, isFinal] = [final ?? latest, true];
      if (ticket === this.#surveys) wasCompared.value = true;
      show();
    } catch (error) {
      if (ticket !== this.#surveys) return;
      this.survey = latest = null;
      this.surveying = this.explaining = false;
      this.failure = messageOf(error);
    }
    if (ticket === this.#surveys && !this.shrinking) await this.#listOffers();
  }

  /** Offers each pair that differs, before the worker has told its differences apart. */
  #nameOffers(): Focus[] {
    const { survey, search } = this;
    if (!survey) return [];
    const here = survey.groups.length > 1 ? survey.pairs : [];
    const elsewhere = (search?.found ?? survey.firstDivergence)?.between;
    const isNew = (pair: Pair): boolean => !here.some((each) => each.join() === pair.join());
    // A record cannot say what its terminal would show for a smaller script.
    const canRun = (name: string): boolean =>
      name in survey.results && hasRunHere(survey.results[name]);
    // A pair that differs at the point shown is shrunk from there, and any other from the whole.
    const all = [
      ...here.map((pair) => ({ pair, at: survey.at, cell: ui.cell })),
      ...(elsewhere && isNew(elsewhere) ? [{ pair: elsewhere, at: null, cell: null }] : []),
    ].filter(({ pair }) => pair.every(canRun));
    this.offers = all.map((focus) => ({
      label: `${focus.pair.join(' and ')} differ`,
      keep: { ...focus, nth: 0 },
    }));
    return all;
  }

  async #listOffers(): Promise<void> {
    const all = this.#nameOffers();
    const named = this.offers;
    if (all.length === 0) return;
    // If this fails, Shrink meets the same error and reports it.
    const labels = await askAboutScript((remote) => remote.offers(all, choices.value)).catch(
      () => null,
    );
    if (!labels || this.offers !== named) return;
    this.offers = all.flatMap((focus, index) =>
      labels[index].map((label, nth) => ({ label, keep: { ...focus, nth } })),
    );
  }

  async findDivergence(): Promise<void> {
    const { text } = scripts.current;
    const [{ pairs, results, firstDivergence }, choice] = [this.survey!, choices.value];
    // A link has screens of one step only, so its sender's search stands in for ours.
    const isSent = (pair: Pair): boolean => pair.some((name) => isFromLink(results[name]));
    const sent = firstDivergence && isSent(firstDivergence.between) ? firstDivergence : null;
    const ours = pairs.filter((pair) => !isSent(pair));
    this.searching = true;
    try {
      const answer = await askAboutScript((remote) => remote.divergence(ours, choice));
      if (!answer) return;
      const found = sent && sent.step < (answer.found?.step ?? Infinity) ? sent : answer.found;
      this.#search = {
        text,
        choice: JSON.stringify(choice),
        found,
        isSent: found === sent && found !== null,
      };
      if (this.search?.found) playhead.seek(this.search.found.position);
      void this.#listOffers();
    } finally {
      this.searching = false;
    }
  }

  async shrink(keep: Keep): Promise<void> {
    const { text } = scripts.current;
    const from = analysis.info?.byteLength ?? 0;
    const report = proxy((progress: Shrinking) => void (this.shrinking &&= { from, ...progress }));
    this.shrinking = { from };
    // The searches behind the sentence and the menu would take turns with it on each backend.
    cancel('survey');
    cancel('offers');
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
