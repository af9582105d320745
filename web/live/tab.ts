// What this tab keeps through a reload. Where storage is refused, it lasts until then.

const PAGE = 'vtlab:v1:page';
const SESSION = 'vtlab:v1:live-session';
const fallback = new Map<string, string>();

function read(key: string): string {
  try {
    return sessionStorage.getItem(key) ?? '';
  } catch {
    return fallback.get(key) ?? '';
  }
}

function write(key: string, value: string): void {
  try {
    sessionStorage.setItem(key, value);
  } catch {
    fallback.set(key, value);
  }
}

/** By this the bridge knows that a page has come back for the sessions that it started. */
export function pageId(): string {
  if (!read(PAGE)) write(PAGE, crypto.randomUUID());
  return read(PAGE);
}

/** The id of the session that this tab shows; empty if none. */
export function shownSession(): string {
  return read(SESSION);
}

export function setShownSession(sid: string): void {
  write(SESSION, sid);
}

export function hasUsedBridge(): boolean {
  return read(PAGE) !== '';
}
