// What this tab remembers through a reload, if the browser allows storage.
import { tabStore } from '../state/storage.ts';
import type { RunRecord } from './run.svelte.ts';

let page = tabStore.getText('page');

/** The id by which the bridge recognises a reloaded page, and keeps its sessions alive. */
export function pageId(): string {
  page ||= crypto.randomUUID();
  tabStore.setText('page', page);
  return page;
}

/** The id of the session that this tab shows; empty if none. */
export function shownSession(): string {
  return tabStore.getText('live-session');
}

export function setShownSession(sid: string): void {
  tabStore.setText('live-session', sid);
}

export function runRecords(): RunRecord[] {
  return tabStore.get<RunRecord[]>('live-runs') ?? [];
}

export function setRunRecords(records: RunRecord[]): void {
  tabStore.set('live-runs', records);
}

export function hasUsedBridge(): boolean {
  return page !== '';
}
