import { tabStore } from '../state/storage.ts';

let page = tabStore.getText('page');

/** The id by which the bridge recognises a reloaded page, and keeps its sessions alive. */
export function pageId(): string {
  page ||= crypto.randomUUID();
  tabStore.setText('page', page);
  return page;
}

export function hasUsedBridge(): boolean {
  return page !== '';
}
