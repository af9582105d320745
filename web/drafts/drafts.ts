// Drafts as this browser stores them: a record in localStorage, and a long text in IndexedDB.
import { spliced, type Splice } from '../state/splice.ts';
import { browserStore, PREFIX } from '../state/storage.ts';

/** The part of a lesson that a script is. */
export interface LessonPart {
  /** The whole lesson, with its answers. */
  source: string;
  /** The lesson's link; empty if it has none. */
  link: string;
  /** The number of a prediction, from 0; the task comes after the last. */
  stage: number;
}

export interface Draft {
  id: string;
  savedAt: number;
  /** The start of the text, to tell drafts apart by. */
  opening: string;
  name?: string;
  /** True while it is a preset or a link with only its size, profile or quirks changed. */
  tried?: boolean;
  lesson?: LessonPart;
  /** Left out when IndexedDB has the text. */
  text?: string;
  /** The end of that text's key in IndexedDB. A newer copy gets another, and is written beside it. */
  base?: string;
  /** The edits since that copy. IndexedDB is too slow to store the last keys before a reload. */
  edits?: Splice[];
}

const MOST_TRIED = 10;

const keyOf = (id: string): string => `draft:${id}`;
const longKeyOf = (id: string, base?: string): string =>
  PREFIX + keyOf(id) + (base ? `:${base}` : '');
const longTexts = (): Promise<typeof import('idb-keyval')> => import('idb-keyval');

export function findDraft(id: string): Draft | undefined {
  const draft = browserStore.get<Draft>(keyOf(id));
  return draft?.id === id && typeof draft.opening === 'string' ? draft : undefined;
}

/** Newest first. */
export function listDrafts(): Draft[] {
  return browserStore
    .keys(keyOf(''))
    .flatMap((key) => findDraft(key.slice(keyOf('').length)) ?? [])
    .sort((a, b) => b.savedAt - a.savedAt);
}

export async function draftText({ id, text, base, edits = [] }: Draft): Promise<string> {
  const start = text ?? (await (await longTexts()).get<string>(longKeyOf(id, base)));
  if (start === undefined) throw new Error('the browser no longer has this draft');
  return edits.reduce(spliced, start);
}

export function titleOf({ name, opening, lesson }: Draft): string {
  const title = /^@title\s+(.+)/m;
  const first =
    title.exec(opening) ?? title.exec(lesson?.source ?? '') ?? /^([^@#\n].*)/m.exec(opening);
  return name ?? first?.[1].slice(0, 80) ?? 'Untitled';
}

/** Whether there was room for it. */
export function storeDraft(draft: Draft): boolean {
  return browserStore.set(keyOf(draft.id), draft);
}

export async function storeLongText(id: string, base: string, text: string): Promise<void> {
  await (await longTexts()).set(longKeyOf(id, base), text);
}

export async function dropLongText(id: string, base?: string): Promise<void> {
  await (await longTexts()).del(longKeyOf(id, base));
}

/** An empty name takes the name away. */
export function renameDraft(id: string, name: string): void {
  const draft = findDraft(id);
  if (draft && !storeDraft({ ...draft, name: name.trim() || undefined, tried: undefined })) {
    throw new Error("this browser's storage is full, so the name was not kept");
  }
}

export function deleteDraft({ id, text, base }: Draft): void {
  browserStore.set(keyOf(id), undefined);
  if (text === undefined) void dropLongText(id, base);
}

/** Deletes the oldest tries. They hold no typing, and no other draft is deleted unasked. */
export function dropOldTries(): void {
  listDrafts()
    .filter(({ tried }) => tried)
    .slice(MOST_TRIED)
    .forEach(deleteDraft);
}
