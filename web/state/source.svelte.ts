import type { Position } from '../../engine/lab/script/language.ts';
import { newDraftId, saveDraft, setTabDraft } from './drafts.ts';
import { notices, notify } from './notices.svelte.ts';
import { ui } from './ui.svelte.ts';

export interface LoadOptions {
  /** Names the script in "Opened …". Without it there is no notice. */
  label?: string;
  position?: Position | null;
  /** Where it can be found again. A script with none of these is kept as a new draft at once. */
  preset?: string;
  link?: string;
  draft?: string;
  /** Swaps the text of what was just loaded, with nothing more to undo. */
  inPlace?: boolean;
}

/** A script and where it lives: in the address (a preset or a link) until it is edited, then in a draft. */
interface Loaded {
  text: string;
  preset: string | null;
  address: string | null;
  draft: string | null;
}

const MOST_UNDONE = 20;
const TOPIC = 'load';

/** The text of the script: its edits, its draft, and the scripts that it replaced. */
export class Source {
  /** Grows when a script is loaded, as against edited. */
  loads = $state(0);
  #now = $state.raw<Loaded>({ text: '', preset: null, address: null, draft: null });
  #before = $state.raw<(Loaded & { position: Position | null })[]>([]);
  readonly #onChange: (position?: Position | null) => void;

  constructor(onChange: (position?: Position | null) => void) {
    this.#onChange = onChange;
  }

  get text(): string {
    return this.#now.text;
  }

  /** The preset that the text is, as long as it is not edited. */
  get presetId(): string | null {
    return this.#now.preset;
  }

  get canUndo(): boolean {
    return this.#before.length > 0;
  }

  edit(text: string): void {
    if (text === this.text) return;
    this.#set({ text, preset: null, address: null, draft: this.#now.draft ?? newDraftId() });
    this.#onChange();
  }

  load(text: string, options: LoadOptions, leftAt: Position | null): void {
    const { label, position = null, preset = null, link, draft, inPlace } = options;
    const address = link ?? (preset && `#preset=${preset}`);
    const loaded = {
      // The editor counts columns without a BOM, and keeps one kind of line break.
      text: text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'),
      preset,
      address,
      draft: address === null ? (draft ?? newDraftId()) : null,
    };
    if (inPlace) {
      this.#set(loaded);
      return this.#onChange(position);
    }
    if (this.loads > 0) {
      this.#before = [...this.#before, { ...this.#now, position: leftAt }].slice(-MOST_UNDONE);
    }
    this.#replace(loaded, position);
    if (!label || !this.canUndo) return;
    const actions = [{ label: 'Undo', run: () => this.undo() }];
    notify({ topic: TOPIC, text: `Opened ${label}.`, actions });
  }

  /** Brings back the script that the last load replaced. */
  undo(): void {
    const earlier = this.#before.at(-1);
    if (!earlier) return;
    this.#before = this.#before.slice(0, -1);
    this.#replace(earlier, earlier.position);
  }

  #replace(loaded: Loaded, position: Position | null): void {
    notices.dismiss(TOPIC);
    ui.subject = ui.peek = null;
    this.loads++;
    this.#set(loaded);
    this.#onChange(position);
  }

  #set(loaded: Loaded): void {
    this.#now = loaded;
    if (ui.embed) return;
    const address = loaded.address ?? '';
    if (address !== location.hash) {
      history.replaceState(null, '', location.pathname + location.search + address);
    }
    const draft = loaded.draft && saveDraft(loaded.draft, loaded.text);
    setTabDraft(draft);
    this.#now = { ...loaded, draft };
  }
}
