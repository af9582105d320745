import { ui } from '../state/ui.svelte.ts';

/**
 * What the Keys view shows, as a link has it: a key by its name, or bytes in script notation. A key
 * of a layout other than the US one adds what its name does not tell.
 */
export type KeysQuery =
  { key: string; shifted?: string; base?: string; types?: string } | { bytes: string };

export function openKeys(query?: KeysQuery): void {
  ui.openView('keys', query ? String(new URLSearchParams(query)) : null);
}
