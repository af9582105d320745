// Only the first tab that opens a draft may write it, until that tab closes. Other tabs edit a copy.
import { tabStore } from '../state/storage.ts';

const KEY = 'claimed-drafts';
const held = new Set<string>();
const claimed = new Set(tabStore.get<string[]>(KEY));

export function isOurs(id: string): boolean {
  return held.has(id);
}

/** A new draft is ours at once. Any other is ours when its lock is granted, if no tab holds it. */
export function claim(id: string, isNew = false): void {
  if (held.has(id)) return;
  // A page that is served without HTTPS has no locks, so it writes only the drafts that it made.
  const locks = navigator.locks as LockManager | undefined;
  if (isNew || (!locks && claimed.has(id))) hold(id);
  const whileOpen = (lock: Lock | null): Promise<never> | undefined => {
    if (!lock) return undefined;
    hold(id);
    return new Promise(() => {});
  };
  // Where storage is blocked, locks are too; the draft then says that it cannot be saved.
  locks?.request(`vtlab:draft:${id}`, { ifAvailable: true }, whileOpen).catch(() => {});
}

/** Takes back what this tab had before a reload. */
export function claimAgain(): void {
  for (const id of claimed) claim(id);
}

function hold(id: string): void {
  held.add(id);
  tabStore.set(KEY, [...claimed.add(id)]);
}
