import { notify } from '../state/notices.svelte.ts';
import { ui } from '../state/ui.svelte.ts';

/** Long enough for the editor to load first. */
const DELAY_MS = 2000;

/** Once a new build has replaced this tab's, the tab cannot load the parts that it lacks. */
async function offerReloadIfReplaced(): Promise<void> {
  if (await caches.match(import.meta.url, { ignoreVary: true })) return;
  notify({
    text: 'A new version of vtlab is ready.',
    actions: [{ label: 'Reload', run: () => location.reload() }],
    sticky: true,
  });
}

export function setup(): void {
  // The reader of a page that embeds one script should not download the whole lab.
  if (import.meta.env.DEV || ui.embed || !('serviceWorker' in navigator)) return;
  navigator.serviceWorker.addEventListener('controllerchange', offerReloadIfReplaced);
  setTimeout(() => {
    // Where the browser refuses, as in some private windows, the lab still works online.
    navigator.serviceWorker.register('service-worker.js').catch(() => {});
  }, DELAY_MS);
}
