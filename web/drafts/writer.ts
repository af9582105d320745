// Keeps one script's draft up to date. Each change goes to localStorage at once if it fits, because
// a reload does not wait for IndexedDB.
import { notices, notify } from '../state/notices.svelte.ts';
import { spliceBetween, type Splice } from '../state/splice.ts';
import { newId } from '../state/storage.ts';
import { download, fileStem } from '../ui/save.ts';
import { claim, isOurs } from './claims.ts';
import {
  deleteDraft,
  dropLongText,
  dropOldTries,
  findDraft,
  storeDraft,
  storeLongText,
  titleOf,
  type Draft,
} from './drafts.ts';

/** In characters. localStorage has room for about five million in all. */
const LONGEST = { inline: 150_000, edits: 20_000, untilCopied: 1_000_000 };
const TOPIC = 'unsaved';

type Facts = Pick<Draft, 'tried' | 'lesson'>;
type Body = Pick<Draft, 'text' | 'base' | 'edits'>;

/** The edit that made the new text, where the caller has worked it out already. */
export interface Change {
  before: string;
  splice: Splice;
}

/** The writers whose last change a reload would lose. */
const unsaved = new Set<DraftWriter>();

addEventListener('beforeunload', (event) => unsaved.size > 0 && event.preventDefault());

export class DraftWriter {
  id: string;
  #text: string;
  #facts: Facts = {};
  /** The record as it was last read or written, and the text that it stands for. */
  #stored: { draft: Draft; text: string } | null;
  #copying = false;
  #copied: Promise<void> | undefined;

  /** Goes on with a stored draft, or starts a new one. */
  constructor(from?: { draft: Draft; text: string }) {
    this.id = from?.draft.id ?? newId();
    this.#text = from?.text ?? '';
    this.#stored = from ?? null;
    claim(this.id, !from);
  }

  /** False once the draft has been deleted, or changed by another tab. */
  get isCurrent(): boolean {
    return this.#isAsStored(findDraft(this.id));
  }

  save(text: string, facts: Facts, change?: Change): void {
    [this.#text, this.#facts] = [text, facts];
    let record = findDraft(this.id);
    if (!isOurs(this.id) || !this.#isAsStored(record)) {
      [this.id, this.#stored, record] = [newId(), null, undefined];
      claim(this.id, true);
    }
    if (text.length <= LONGEST.inline && this.#store({ text }, record)) return;

    const edits = this.#editsSinceBase(change);
    const size = edits?.reduce((sum, [, , inserted]) => sum + inserted.length + 20, 0);
    const body = edits ? { base: this.#stored?.draft.base, edits } : { text };
    const isStored = (size ?? text.length) <= LONGEST.untilCopied && this.#store(body, record);
    if (!isStored) unsaved.add(this);
    if (!isStored || (size ?? Infinity) > LONGEST.edits) this.#copied = this.#copyToIndexedDb();
  }

  /** Whether the text of the last `save` found room in the browser's storage. */
  async isStored(): Promise<boolean> {
    await this.#copied;
    return !unsaved.has(this);
  }

  /** Deletes the draft, unless the user has named it. Returns whether it is gone. */
  discard(): boolean {
    const draft = findDraft(this.id);
    if (draft?.name || this.#copying) return false;
    if (draft && isOurs(this.id)) deleteDraft(draft);
    unsaved.delete(this);
    return true;
  }

  #isAsStored(record?: Draft): boolean {
    return !this.#stored || record?.savedAt === this.#stored.draft.savedAt;
  }

  /** `null` if IndexedDB has no text of this draft. */
  #editsSinceBase(change?: Change): Splice[] | null {
    if (!this.#stored || this.#stored.draft.text !== undefined) return null;
    const { draft, text } = this.#stored;
    const splice = change?.before === text ? change.splice : spliceBetween(text, this.#text);
    return [...(draft.edits ?? []), splice];
  }

  #store(body: Body, before: Draft | undefined): boolean {
    const { id } = this;
    const draft: Draft = {
      id,
      savedAt: Date.now(),
      opening: this.#text.slice(0, 200),
      ...this.#facts,
      ...(before?.name && { name: before.name, tried: undefined }),
      ...body,
    };
    if (!storeDraft(draft)) return false;
    this.#stored = { draft, text: this.#text };
    const isReplaced = body.text !== undefined || body.base !== before?.base;
    if (before && before.text === undefined && isReplaced) void dropLongText(id, before.base);
    if (!before && draft.tried) dropOldTries();
    if (unsaved.delete(this)) notices.dismiss(TOPIC + id);
    return true;
  }

  async #copyToIndexedDb(): Promise<void> {
    if (this.#copying) return;
    this.#copying = true;
    const [id, base, text] = [this.id, newId(), this.#text];
    const isCopied = await storeLongText(id, base, text).then(
      () => true,
      () => false,
    );
    this.#copying = false;
    const edits = text === this.#text ? [] : [spliceBetween(text, this.#text)];
    if (isCopied && id === this.id && this.#store({ base, edits }, findDraft(id))) return;
    if (isCopied) void dropLongText(id, base);
    if (isCopied && (id !== this.id || edits.length > 0)) return this.#copyToIndexedDb();
    if (unsaved.has(this)) this.#warn();
  }

  #warn(): void {
    const title = titleOf({ id: this.id, savedAt: 0, opening: this.#text.slice(0, 200) });
    const save = (): void => {
      download(`${fileStem(title)}.vt`, this.#text);
      unsaved.delete(this);
    };
    notify({
      topic: TOPIC + this.id,
      text: `This browser's storage is full or blocked, so “${title}” will not survive a reload. Deleting drafts makes room.`,
      tone: 'error',
      actions: [{ label: 'Save as a file', run: save }],
    });
  }
}
