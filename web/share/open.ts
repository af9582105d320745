// The ways into the lab: the address, a link, a draft, the first visit.
import { isLink, type Link } from '../../engine/lab/link/index.ts';
import firstVisit from '../../presets/start/alternate-screen.vt?raw';
import { currentDraft, draftText, type Draft } from '../state/drafts.ts';
import { lab } from '../state/lab.svelte.ts';
import { attempt, notify } from '../state/notices.svelte.ts';
import { takeToken } from '../state/token.svelte.ts';
import { ui } from '../state/ui.svelte.ts';
import { applyViewKeys } from './view-keys.ts';

const FIRST_PRESET = 'start/alternate-screen';

const keysOfAddress = (): Record<string, string> =>
  Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** Opens a link of any host. It never touches a draft. */
export async function openLink(link: string): Promise<void> {
  const read = await lab.worker.call<Link>((remote) => remote.readLink(link));
  const fragment = link.slice(link.indexOf('#')).replace(/\s+|(?<=[#&])token=[^&]*&?/g, '');
  const options = { position: read.view.at ?? null, link: fragment };
  if ('preset' in read) (await import('../presets/presets.ts')).openPreset(read.preset, options);
  else lab.load(read.text, { ...options, label: 'a link' });
  applyViewKeys(read.view.keys ?? {});
}

export async function openDraft(draft: Draft): Promise<void> {
  lab.load(await draftText(draft), { label: 'your draft', draft: draft.id });
}

/** Shows what the address names, or else the draft, or else the first preset. */
export async function openOnStart(): Promise<void> {
  takeToken();
  const keys = keysOfAddress();
  ui.embed = 'embed' in keys;
  const draft = ui.embed ? undefined : currentDraft();
  if (isLink(location.hash)) {
    await attempt(() => openLink(location.hash));
    if (lab.source.loads > 0) return draft && offerDraft(draft);
  }
  if (draft) await attempt(() => openDraft(draft));
  if (lab.source.loads === 0)
    lab.load(ui.embed ? '' : firstVisit, { preset: FIRST_PRESET, link: '' });
  applyViewKeys(keys);
}

function offerDraft(draft: Draft): void {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (navigation?.type === 'reload') return;
  const actions = [{ label: 'Back to my draft', run: () => openDraft(draft) }];
  notify({ topic: 'load', text: 'Opened a link. Your draft is kept.', actions });
}

export function openChangedAddress(): void {
  takeToken();
  if ('embed' in keysOfAddress() !== ui.embed) location.reload();
  else if (isLink(location.hash)) void attempt(() => openLink(location.hash));
  else if (location.hash) applyViewKeys(keysOfAddress());
}
