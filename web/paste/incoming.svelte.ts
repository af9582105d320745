// The paste or file that came in last, kept so that it can be read another way.
import type { ImportFormat, ImportOptions } from '../../engine/lab/import/index.ts';
import { Supervisor } from '../../engine/light.ts';
import type { ImportApi, Reading, Refusal } from '../../worker/import.worker.ts';
import { applyLinkView } from '../share/view-keys.ts';
import { analysis } from '../state/analysis.svelte.ts';
import { editor, lineStart } from '../state/editor.svelte.ts';
import { sentenceOf } from '../state/notices.svelte.ts';
import { plainText } from '../state/open-script.svelte.ts';
import { scripts } from '../state/scripts.svelte.ts';
import { ui } from '../state/ui.svelte.ts';
import { inputOffer } from './input-offer.svelte.ts';

interface Choices extends Pick<ImportOptions, 'from' | 'crlf' | 'timing'> {
  /** Whether it takes the place of the whole script. Left out, it does if it states a size. */
  alone?: boolean;
}

interface Arrival {
  source: File | string;
  choices: Choices;
  /** The script on each side of a paste; `null` if the paste replaces all of it. */
  around: [before: string, after: string] | null;
  defaultSize: ImportOptions['defaultSize'];
  format?: ImportFormat;
  reading?: Reading;
  /** How the reading was put in, if it was. */
  placed?: 'alone' | 'inserted';
  refusal?: Refusal;
  /** The script's text after this arrived. Once it is edited, reading again would lose the edit. */
  text: string;
}

class Incoming {
  busy = $state(false);
  #arrival = $state.raw<Arrival | null>(null);
  #worker: Supervisor<ImportApi> | null = null;

  get shown(): Arrival | null {
    return this.#arrival?.text === scripts.current.text ? this.#arrival : null;
  }

  isInSilentLine(): boolean {
    const { line, column } = editor.selection;
    return (
      column > 1 && /[#@]/.test(scripts.current.text[lineStart(scripts.current.text, line)] ?? '')
    );
  }

  paste(source: string, format: ImportFormat): Promise<void> {
    const { text } = scripts.current;
    const { line, column, endLine, endColumn } = editor.selection;
    const [before, after] = [
      text.slice(0, lineStart(text, line) + column - 1),
      text.slice(lineStart(text, endLine) + endColumn - 1),
    ];
    const staysNothing =
      scripts.current.preset !== undefined || (before.trim() === '' && after.trim() === '');
    // In a lesson, a paste over the whole text is an answer, and not another script.
    const around: Arrival['around'] =
      staysNothing && !scripts.current.lesson ? null : [before, after];
    return this.#read({
      source,
      choices: {},
      around,
      defaultSize: analysis.info?.size,
      format,
      text,
    });
  }

  open(source: File, timing?: string): Promise<void> {
    return this.#read({
      source,
      choices: { timing },
      around: null,
      defaultSize: undefined,
      text: scripts.current.text,
    });
  }

  async reread(change: Choices): Promise<void> {
    const { shown } = this;
    if (!shown) return;
    const reset = change.from ? { crlf: undefined } : {};
    const choices = { ...shown.choices, ...reset, ...change };
    await this.#read({
      ...shown,
      choices,
      format: change.from ?? shown.format,
      refusal: undefined,
    });
  }

  dismiss(): void {
    this.#stop();
    this.#arrival = null;
  }

  #stop(): void {
    void this.#worker?.close();
    this.#worker = null;
    this.busy = false;
  }

  async #read(arrival: Arrival): Promise<void> {
    this.#stop();
    this.#arrival = arrival;
    this.busy = true;
    ui.expectScript();
    const { source, choices, around, placed } = arrival;
    const worker = (this.#worker = new Supervisor<ImportApi>({
      name: 'the reader',
      start: () =>
        new Worker(new URL('../../worker/import.worker.ts', import.meta.url), { type: 'module' }),
      // It answers no ping until it has read the whole file.
      timeoutMs: () => 180_000,
    }));
    const defaultSize = around && !choices.alone ? arrival.defaultSize : undefined;
    try {
      const reading = await worker.call<Reading | Refusal>((remote) =>
        remote.read(source, { ...choices, defaultSize }),
      );
      // What was typed meanwhile is not thrown away.
      if (placed && !this.shown) return;
      if ('failure' in reading) this.#refuse(arrival, reading);
      else this.#place({ ...arrival, around: this.shown ? around : null }, reading);
    } catch (error) {
      if (this.#worker === worker) this.#refuse(arrival, { failure: sentenceOf(error) });
    } finally {
      if (this.#worker === worker) this.#stop();
    }
  }

  #refuse(arrival: Arrival, refusal: Refusal): void {
    const format = refusal.otherwise ? undefined : (refusal.format ?? arrival.format);
    this.#arrival = { ...arrival, format, reading: undefined, refusal, text: scripts.current.text };
  }

  #place(arrival: Arrival, reading: Reading): void {
    const { source, choices, around, placed } = arrival;
    const isAnswer = scripts.current.lesson && around?.join('').trim() === '';
    const isAlone = !around || (choices.alone ?? (reading.statesSize && !isAnswer));
    const label = typeof source === 'string' ? 'the paste' : `“${source.name}”`;
    // Reading it another way first takes back what the last reading did.
    if (placed === 'inserted') scripts.current.revert('undo');
    if (!isAlone) scripts.current.edit(between(around, reading));
    else if (placed === 'alone') scripts.current.edit(plainText(reading.text));
    else {
      const isPaste = typeof source === 'string';
      scripts.open(reading.text, { label, isPaste, position: reading.view?.at });
      if (reading.view) applyLinkView(reading.view);
    }
    void inputOffer.consider(reading.text);
    const { format, warnings } = reading;
    const isPlainScript =
      format === 'vt' &&
      !choices.from &&
      warnings.length === 0 &&
      typeof source !== 'string' &&
      /\.vt$/i.test(source.name);
    const how = isAlone ? 'alone' : 'inserted';
    this.#arrival = isPlainScript
      ? null
      : { ...arrival, format, reading, placed: how, text: scripts.current.text };
  }
}

/** The lines of a reading, without its settings, on lines of their own inside a script. */
function between([before, after]: [string, string], { text, format }: Reading): string {
  if (format === 'vt') return before + plainText(text) + after;
  const lines = text.replace(/^(@(title|size|profile|quirk|theme) .*\n)+/, '');
  const breaksLine = before !== '' && !before.endsWith('\n');
  const rest = breaksLine ? after.replace(/^[#@]/, '\\$&') : after;
  return `${before}${breaksLine ? '\n' : ''}${lines}${rest.replace(/^\n/, '')}`;
}

export const incoming = new Incoming();
