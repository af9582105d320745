import { decodeText, looksLikeTiming } from '../../engine/light.ts';
import { incoming } from './incoming.svelte.ts';

const bytesOf = async (file: Blob): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
const textOf = async (file: Blob): Promise<string> => decodeText(await bytesOf(file));

/** Opens one file, or a typescript and its timing in either order. */
export async function openFiles(files: File[]): Promise<void> {
  const starts = await Promise.all(files.map((file) => bytesOf(file.slice(0, 2048))));
  const timing = files.find((_, index) => looksLikeTiming(starts[index]));
  const other = files.find((_, index) => !looksLikeTiming(starts[index]));
  if (files.length === 2 && timing && other) return incoming.open(other, await textOf(timing));
  if (files.length > 1) throw new Error('open one file at a time, or a typescript with its timing');
  if (timing && incoming.shown?.format === 'typescript') {
    await incoming.reread({ timing: await textOf(timing) });
  } else if (files.length === 1) await incoming.open(files[0]);
}
