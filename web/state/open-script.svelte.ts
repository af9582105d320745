import { withLessonSettings } from '../../engine/light.ts';
import type { Target } from '../../worker/document.ts';
import type { Draft, LessonPart } from '../drafts/drafts.ts';
import { DraftWriter, type Change } from '../drafts/writer.ts';
import { spliceBetween, type Splice } from './splice.ts';
import { tabStore } from './storage.ts';
import { UndoHistory } from './undo.svelte.ts';

/** Where a script comes from. One with no link is kept as a draft from the start. */
export interface Origin {
  /** The fragment of the address that opens it. Empty for a script that needs no link or draft. */
  link?: string;
  preset?: string;
  draft?: Draft;
  lesson?: LessonPart;
  /** A paste that took the place of another script. Undoing it goes back to that one. */
  isPaste?: boolean;
}

export interface EditOptions {
  /** For a key: whether it is undone together with the key before it. */
  continues?: boolean;
  /** A control made the edit. A preset or a link with only such edits is not kept for ever. */
  bySetting?: boolean;
}

/** Where the user is in a script. This tab keeps it through a reload. */
interface Place {
  target: Target;
  kept: Record<string, unknown>;
}

/** A text as the editor holds it: with no BOM, and with LF for each line break. */
export function plainText(text: string): string {
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}

/** A script that this tab has opened, with its own history, draft and place. */
export class OpenScript {
  readonly history = new UndoHistory();
  readonly isPaste: boolean;
  readonly lesson: LessonPart | undefined;
  /** The point to show. It is not reactive: `playhead` tells the page of it. */
  target: Target = null;
  /** What features keep with this script, such as its breakpoints, as JSON. */
  kept = $state.raw<Record<string, unknown>>({});

  #text: string;
  #draft: DraftWriter | null = null;
  #isTyped: boolean;
  readonly #opened: { text: string; link?: string; preset?: string };
  readonly #onChange: (before: string) => void;

  constructor(
    readonly key: string,
    text: string,
    { link, preset, draft, lesson, isPaste = false }: Origin,
    onChange: (before: string) => void,
  ) {
    const plain = plainText(text);
    this.#text = $state.raw(plain);
    this.lesson = lesson ?? draft?.lesson;
    this.#opened = { text: link === undefined ? '' : plain, link, preset };
    this.#isTyped = link === undefined && !draft?.tried;
    this.isPaste = isPaste;
    this.#onChange = onChange;
    if (draft) this.#draft = new DraftWriter({ draft, text });
    else if (link === undefined) this.#save();
  }

  get text(): string {
    return this.#text;
  }

  /** The text as it runs by itself: a part of a lesson may leave out the lesson's settings. */
  get standalone(): string {
    return this.lesson ? withLessonSettings(this.#text, this.lesson.source) : this.#text;
  }

  /** The fragment that opens this text, as long as it is not edited. */
  get link(): string | undefined {
    return this.#text === this.#opened.text ? this.#opened.link : undefined;
  }

  /** The preset that the text is, as long as it is not edited. */
  get preset(): string | undefined {
    return this.link === undefined ? undefined : this.#opened.preset;
  }

  get draftId(): string | undefined {
    return this.#draft?.id;
  }

  /** Whether its draft has been deleted, or changed by another tab, since this one saw it. */
  get isStale(): boolean {
    return this.#draft?.isCurrent === false;
  }

  edit(text: string, { continues, bySetting = false }: EditOptions = {}): void {
    if (text === this.#text) return;
    const splice = spliceBetween(this.#text, text);
    this.history.record(this.#text, splice, continues);
    this.#isTyped ||= !bySetting;
    this.#change(text, splice);
  }

  /** Returns the index at which the change ends, if there was one to make. */
  revert(way: 'undo' | 'redo'): number | undefined {
    const step = this.history.step(way, this.#text);
    if (step) this.#change(step.text);
    return step?.caret;
  }

  savePlace(): void {
    const { target, kept } = this;
    tabStore.set(this.#placeKey, { target, kept } satisfies Place);
  }

  /** Returns whether this tab has been in the script before. */
  restorePlace(): boolean {
    const place = tabStore.get<Place>(this.#placeKey);
    if (place) ({ target: this.target, kept: this.kept } = place);
    return place !== undefined;
  }

  get #placeKey(): string {
    return `place:${this.draftId ?? this.key}`;
  }

  #change(text: string, splice?: Splice): void {
    const before = this.#text;
    this.#text = text;
    this.#save(splice && { before, splice });
    this.#onChange(before);
  }

  #save(change?: Change): void {
    if (this.link !== undefined && (this.#draft?.discard() ?? true)) this.#draft = null;
    else {
      this.#draft ??= new DraftWriter();
      const facts = { tried: !this.#isTyped || undefined, lesson: this.lesson };
      this.#draft.save(this.#text, facts, change);
    }
  }
}
