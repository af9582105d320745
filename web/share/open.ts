// The ways into the lab: the address, Back and Forward, a link, a draft, the first visit.
import { isLesson, isLink } from '../../engine/light.ts';
import type { Link } from '../../engine/lab/link/index.ts';
import firstVisit from '../../presets/start/alternate-screen.vt?raw';
import { claimAgain } from '../drafts/claims.ts';
import { draftText, findDraft, titleOf, type Draft } from '../drafts/drafts.ts';
import { moveLessonIntoDrafts } from '../drafts/migrate.ts';
import { fetchPreset, openPreset } from '../presets/preset.ts';
import { labWorker } from '../state/lab-worker.ts';
import { attempt, notify } from '../state/notices.svelte.ts';
import type { OpenScript } from '../state/open-script.svelte.ts';
import { scripts, type Entry, type OpenOptions } from '../state/scripts.svelte.ts';
import { tabStore } from '../state/storage.ts';
import { takeToken } from '../state/token.svelte.ts';
import { ui } from '../state/ui.svelte.ts';
import { applyLinkView, applyViewKeys, viewKeys } from './view-keys.ts';

const FIRST_PRESET = 'start/alternate-screen';
const TAB_VIEW = 'view';

const keysOfAddress = (): Record<string, string> =>
  Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** Counts the requests to open something, so that a slow one does not replace a later one. */
let requests = 0;
/** Counts the moves in the browser's history. */
let arrivals = 0;
/** The script that the page opened because the address gave it none. */
let standIn: OpenScript | undefined;

/** Starts a request. The result tells whether the user has asked for or opened no other script since. */
export function requestScript(): () => boolean {
  const [number, shown] = [++requests, scripts.current];
  ui.expectScript();
  return () => number === requests && [shown, standIn].includes(scripts.current);
}

/** Opens a link of any host. It never touches a draft. */
export async function openLink(link: string, options: OpenOptions = {}): Promise<void> {
  const isWanted = requestScript();
  const read = await labWorker.worker.call<Link>((remote) => remote.readLink(link));
  const target = 'preset' in read ? await fetchPreset(read.preset) : read;
  if (!isWanted()) return;
  const fragment = link.slice(link.indexOf('#')).replace(/\s+|(?<=[#&])token=[^&]*&?/g, '');
  const opening = { position: read.view.at, link: fragment, ...options };
  const { text } = target;
  if (isLesson(text)) {
    // A lesson's text holds the answers, so it is not put in the editor.
    const { session } = await import('../lessons/session.svelte.ts');
    return session.take({ source: text, link: fragment }, { replace: options.replace, isWanted });
  }
  if ('id' in target) openPreset(target, opening);
  else scripts.open(text, { label: 'a link', ...opening });
  applyLinkView(read.view);
}

export async function openDraft(draft: Draft, options: OpenOptions = {}): Promise<void> {
  const isWanted = requestScript();
  const text = await draftText(draft);
  if (isWanted()) scripts.open(text, { label: `“${titleOf(draft)}”`, ...options, draft });
}

/** Shows what the address names, or else the draft, or else the first preset. */
export async function openOnStart(): Promise<void> {
  takeToken();
  const keys = keysOfAddress();
  const entry = history.state as Entry | null;
  ui.embed = 'embed' in keys;
  if (!ui.embed) {
    moveLessonIntoDrafts();
    claimAgain();
  }
  scripts.arrive(entry);
  addEventListener('popstate', () => void attempt(followHistory));
  // A phone may drop a hidden tab without any further event.
  document.addEventListener('visibilitychange', savePlace);
  addEventListener('pagehide', savePlace);

  const draft = ui.embed ? undefined : scripts.lastDraft;
  if (entry) await attempt(() => openEntry(entry));
  else if (isLink(location.hash)) await attempt(() => openLink(location.hash));
  if (scripts.started) {
    if (entry) applyViewKeys(tabStore.get(TAB_VIEW) ?? {});
    else if (draft && draft.id !== scripts.current.draftId) offerDraft(draft);
    return;
  }
  let text: string | undefined;
  if (draft) await attempt(async () => (text = await draftText(draft)));
  if (scripts.started) return;
  if (text === undefined)
    scripts.open(ui.embed ? '' : firstVisit, { preset: FIRST_PRESET, link: '' });
  else scripts.open(text, { draft });
  standIn = scripts.current;
  applyViewKeys(keys);
}

function savePlace(): void {
  if (ui.embed || !scripts.started) return;
  scripts.current.savePlace();
  tabStore.set(TAB_VIEW, viewKeys());
}

function offerDraft(draft: Draft): void {
  const actions = [{ label: 'Back to my draft', run: () => openDraft(draft) }];
  notify({ topic: 'load', text: 'Opened a link. Your draft is kept.', actions });
}

/** Shows the script of an entry that this page has made. */
async function openEntry({ key, draft: id, unedited }: Entry): Promise<void> {
  const options = { key, replace: true, label: undefined };
  const known = scripts.find((script) => script.key === key);
  const draft = findDraft(id ?? '');
  if (known) scripts.show(known, options);
  else if (draft) await openDraft(draft, options);
  else if (unedited) scripts.open(unedited.text, { ...unedited, ...options });
  else if (isLink(location.hash)) await openLink(location.hash, options);
  else notify({ text: 'The draft that was here has been deleted.' });
}

/** After Back, Forward, or a change to the address. */
async function followHistory(): Promise<void> {
  takeToken();
  if ('embed' in keysOfAddress() !== ui.embed) return location.reload();
  const entry = history.state as Entry | null;
  const arrival = ++arrivals;
  requestScript();
  scripts.arrive(entry);
  try {
    if (entry) await openEntry(entry);
    else if (isLink(location.hash)) await openLink(location.hash, { replace: true });
    else if (location.hash) applyViewKeys(keysOfAddress());
  } finally {
    if (arrival === arrivals) scripts.writeEntry();
  }
}
