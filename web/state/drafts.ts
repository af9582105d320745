// Drafts live in this browser. Each script that is edited gets one of its own, so neither a link
// nor a second tab writes over earlier work.
import { notify } from './notices.svelte.ts';

export interface Draft {
  id: string;
  savedAt: number;
  /** The start of the text, to tell drafts apart by. */
  opening: string;
  /** Left out when the text is too long for localStorage; IndexedDB then has it, by the same key. */
  text?: string;
}

const PREFIX = 'vtlab:v1:draft:';
const TAB_KEY = 'vtlab:v1:tab-draft';
const MOST_DRAFTS = 30;
const LONGEST_INLINE = 150_000;
const LONG_SAVE_DELAY_MS = 500;

/** When this tab last stored each draft. */
const storedAt = new Map<string, number>();
const longSaves = new Map<string, number>();
const largeStore = (): Promise<typeof import('idb-keyval')> => import('idb-keyval');

export function newDraftId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}

/** Newest first. */
export function listDrafts(): Draft[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .flatMap((key) => parseDraft(localStorage.getItem(key)))
      .sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return [];
  }
}

function parseDraft(json: string | null): Draft[] {
  try {
    const draft = JSON.parse(json ?? '') as Draft;
    return typeof draft.id === 'string' && typeof draft.opening === 'string' ? [draft] : [];
  } catch {
    return [];
  }
}

/** The draft that this tab had before a reload, or else the newest. */
export function currentDraft(): Draft | undefined {
  const drafts = listDrafts();
  return drafts.find(({ id }) => id === sessionStorage.getItem(TAB_KEY)) ?? drafts[0];
}

export function setTabDraft(id: string | null): void {
  try {
    sessionStorage.setItem(TAB_KEY, id ?? '');
  } catch {
    // Saving the draft fails as well, and says so.
  }
}

export async function draftText(draft: Draft): Promise<string> {
  const text = draft.text ?? (await (await largeStore()).get<string>(PREFIX + draft.id));
  if (text === undefined) throw new Error('the browser no longer has this draft');
  return text;
}

/** Returns the draft's id, which is a new one if another tab has saved over it meanwhile. */
export function saveDraft(wanted: string, text: string): string {
  const id = isTakenOver(wanted) ? newDraftId() : wanted;
  const draft = { id, savedAt: Date.now(), opening: text.slice(0, 200) };
  clearTimeout(longSaves.get(id));
  const saveLong = (): void =>
    void largeStore()
      .then(({ set }) => set(PREFIX + id, text))
      .then(() => store(draft), warnUnsaved);
  if (text.length <= LONGEST_INLINE) store({ ...draft, text });
  else longSaves.set(id, window.setTimeout(saveLong, LONG_SAVE_DELAY_MS));
  return id;
}

function isTakenOver(id: string): boolean {
  if (!storedAt.has(id)) return false;
  const [stored] = parseDraft(localStorage.getItem(PREFIX + id));
  return stored?.savedAt !== storedAt.get(id);
}

function store(draft: Draft): void {
  try {
    const isNew = localStorage.getItem(PREFIX + draft.id) === null;
    localStorage.setItem(PREFIX + draft.id, JSON.stringify(draft));
    storedAt.set(draft.id, draft.savedAt);
    if (isNew) listDrafts().slice(MOST_DRAFTS).forEach(discard);
  } catch {
    warnUnsaved();
  }
}

function discard({ id, text }: Draft): void {
  localStorage.removeItem(PREFIX + id);
  if (text === undefined) void largeStore().then(({ del }) => del(PREFIX + id));
}

let warned = false;

function warnUnsaved(): void {
  if (warned) return;
  warned = true;
  notify({
    text: "This browser's storage is full or blocked, so the draft will not survive a reload. Save it as a file.",
    tone: 'warning',
    sticky: true,
  });
}
