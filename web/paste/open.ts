import { looksLikeTiming } from '../../engine/lab/import/recordings/typescript.ts';
import { incoming } from './incoming.svelte.ts';

export async function openFile(file: File): Promise<void> {
  const head = new Uint8Array(await file.slice(0, 2048).arrayBuffer());
  const isTiming = incoming.shown?.format === 'typescript' && looksLikeTiming(head);
  await (isTiming ? incoming.reread({ timing: await file.text() }) : incoming.open(file));
}
