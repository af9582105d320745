import { tabStore } from './storage.ts';

let token = $state(tabStore.getText('token') || null);

/** The bridge's token, if this tab was opened with one. */
export function bridgeToken(): string | null {
  return token;
}

export function setBridgeToken(given: string): void {
  token = given;
  tabStore.setText('token', given);
}

/** Moves `token=` out of the address, so that no link, bookmark or screenshot holds it. */
export function takeToken(): void {
  const keys = location.hash.slice(1).split('&');
  const found = keys.find((key) => key.startsWith('token='));
  if (!found) return;
  setBridgeToken(found.slice('token='.length));
  const rest = keys.filter((key) => !key.startsWith('token=')).join('&');
  const address = location.pathname + location.search + (rest && `#${rest}`);
  history.replaceState(history.state, '', address);
}
