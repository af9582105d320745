const KEY = 'vtlab:v1:token';

function stored(): string | null {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

let token = $state(stored());

/** The bridge's token, if this tab was opened with one. */
export function bridgeToken(): string | null {
  return token;
}

/** Moves `token=` out of the address, so that no link, bookmark or screenshot holds it. */
export function takeToken(): void {
  const keys = location.hash.slice(1).split('&');
  const found = keys.find((key) => key.startsWith('token='));
  if (!found) return;
  token = found.slice('token='.length);
  const rest = keys.filter((key) => !key.startsWith('token=')).join('&');
  history.replaceState(null, '', location.pathname + location.search + (rest && `#${rest}`));
  try {
    sessionStorage.setItem(KEY, token);
  } catch {
    // Without storage the token lasts until the page is reloaded.
  }
}
