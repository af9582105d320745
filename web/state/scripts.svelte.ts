import type { Position } from '../../engine/lab/script/index.ts';
import { findDraft, listDrafts, type Draft } from '../drafts/drafts.ts';
import { followLines } from './follow-lines.ts';
import { notices, notify } from './notices.svelte.ts';
import { OpenScript, type Origin } from './open-script.svelte.ts';
import { newId, tabStore } from './storage.ts';
import { ui } from './ui.svelte.ts';

export interface ShowOptions {
  /** Names the script in "Opened …". Without it there is no notice. */
  label?: string;
  /** Replaces the present entry of the browser's history instead of adding one. */
  replace?: boolean;
}

export interface OpenOptions extends Origin, ShowOptions {
  position?: Position;
  /** The key that the script had before a reload. */
  key?: string;
}

/** An entry of the browser's history. After a reload, it and the address bring its script back. */
export interface Entry {
  key: string;
  /** How many entries of this page lie before it. */
  depth: number;
  draft?: string;
  /** The script itself, where neither a draft nor the address can bring it back. */
  unedited?: { text: string } & Omit<Origin, 'draft'>;
}

const TOPIC = 'load';
const TAB_DRAFT = 'tab-draft';

/** The scripts that this tab has opened. Back and Forward go from one to another. */
class Scripts {
  /** Called after an edit, and after another script is shown. */
  onChange: () => void = () => {};

  readonly #none = new OpenScript('', '', { link: '' }, () => {});
  #current = $state.raw(this.#none);
  #depth = $state(0);
  #opened: OpenScript[] = [];

  get current(): OpenScript {
    return this.#current;
  }

  /** False until the first script is there. */
  get started(): boolean {
    return this.#current !== this.#none;
  }

  get canGoBack(): boolean {
    return this.#depth > 0;
  }

  /** The draft that this tab last showed, or else the newest. */
  get lastDraft(): Draft | undefined {
    return findDraft(tabStore.getText(TAB_DRAFT)) ?? listDrafts()[0];
  }

  /** A script that is still in memory, with its history. */
  find(test: (script: OpenScript) => boolean): OpenScript | undefined {
    return this.#opened.findLast((script) => test(script) && !script.isStale);
  }

  open(text: string, options: OpenOptions): void {
    const link = options.link ?? (options.preset && `#preset=${options.preset}`);
    // Opening one file twice makes one draft.
    const isDraft = link === undefined && !options.lesson;
    const same = (draft: Draft): boolean => draft.text === text && !draft.lesson && !draft.tried;
    const draft = options.draft ?? (isDraft ? listDrafts().find(same) : undefined);
    const known = draft && this.find(({ draftId }) => draftId === draft.id);
    const script =
      known ??
      new OpenScript(options.key ?? newId(), text, { ...options, link, draft }, (before) => {
        if (script !== this.#current) return;
        const lines = breakLines.value;
        if (lines.length > 0) breakLines.value = followLines(lines, before, script.text);
        this.writeEntry();
        this.onChange();
      });
    if (!known) this.#opened.push(script);
    if (!known && !script.restorePlace()) script.target = options.position ?? null;
    this.show(script, options);
  }

  show(script: OpenScript, { label, replace }: ShowOptions = {}): void {
    const isNext = this.started && !replace && script !== this.#current;
    this.#current.savePlace();
    this.#current = script;
    if (isNext) this.#depth++;
    this.writeEntry(isNext ? 'pushState' : 'replaceState');
    notices.dismiss(TOPIC);
    ui.subject = ui.peek = null;
    ui.scrolledBack = 0;
    this.onChange();
    if (!label || !this.canGoBack || ui.embed) return;
    const actions = [{ label: 'Undo', run: () => history.back() }];
    notify({ topic: TOPIC, text: `Opened ${label}.`, actions });
  }

  /** Notes the entry that the browser has gone to; `null` for an address that the user typed. */
  arrive(entry: Entry | null): void {
    this.#depth = entry?.depth ?? (this.started ? this.#depth + 1 : 0);
  }

  /** Updates the address and the history entry to the script that is shown. */
  writeEntry(method: 'pushState' | 'replaceState' = 'replaceState'): void {
    if (ui.embed) return;
    const { key, text, draftId, link, preset, lesson } = this.#current;
    const entry: Entry = { key, depth: this.#depth, draft: draftId };
    if (!draftId && (!link || lesson)) entry.unedited = { text, link, preset, lesson };
    const address = (!draftId && link) || '';
    // Browsers limit how often the history may change, and most keys change neither.
    const isSame = JSON.stringify(entry) === JSON.stringify(history.state);
    if (isSame && address === location.hash) return;
    history[method](entry, '', location.pathname + location.search + address);
    if (draftId) tabStore.setText(TAB_DRAFT, draftId);
  }
}

export const scripts = new Scripts();

/** A value that each script has for itself, and that this tab keeps through a reload. */
export class PerScript<T> {
  constructor(
    private readonly name: string,
    private readonly initial: T,
  ) {}

  get value(): T {
    return (scripts.current.kept[this.name] as T | undefined) ?? this.initial;
  }

  set value(value: T) {
    scripts.current.kept = { ...scripts.current.kept, [this.name]: value };
  }
}

/** The lines that stop a run. Each follows its line through edits. */
export const breakLines = new PerScript<number[]>('break-lines', []);

/** The packed screens that came with the script's link. They outlast an edit, so undo brings them back. */
export const linkEvidence = new PerScript<string | undefined>('evidence', undefined);

/** Whether the user has seen the script in Compare. Its links then carry the screens. */
export const wasCompared = new PerScript('compared', false);
