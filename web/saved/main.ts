// The code of a saved page. scripts/vite/saved-page.ts builds it into one file, with its worker.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { mount } from 'svelte';
import { Supervisor } from '../../engine/light.ts';
import type { SavedApi, Shown } from '../../worker/saved.worker.ts';
import { ui } from '../state/ui.svelte.ts';
import styles from '../theme/base.css?inline';
import Saved from './Saved.svelte';

declare const GZIPPED_WORKER: string;

async function startEngine(): Promise<Supervisor<SavedApi>> {
  const packed = new Blob([fromBase64(GZIPPED_WORKER)]).stream();
  const headers = { 'content-type': 'text/javascript' };
  const code = new Response(packed.pipeThrough(new DecompressionStream('gzip')), { headers });
  const address = URL.createObjectURL(await code.blob());
  return new Supervisor({ name: 'the engine', start: () => new Worker(address) });
}

/** If the engine cannot start here, the report stays in sight. */
async function replaceReport(): Promise<void> {
  const link = document.getElementById('link')!.getAttribute('href')!;
  const engine = await startEngine();
  const opened = await engine.call((remote) => remote.open(link));
  document.getElementById('report')!.remove();
  document.head.prepend(Object.assign(document.createElement('style'), { textContent: styles }));
  ui.embed = true;
  document.documentElement.toggleAttribute('data-touch', ui.touch);
  const show = (step: number): Promise<Shown> => engine.call((remote) => remote.show(step));
  mount(Saved, { target: document.body, props: { opened, link, show } });
}

void replaceReport();
