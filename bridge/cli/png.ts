import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

const FACES = ['400-normal', '700-normal', '400-italic', '700-italic'];

/** Draws an exported SVG at twice its size. Call it once in a process. */
export async function toPng(svg: string): Promise<Uint8Array> {
  const { resolve } = createRequire(import.meta.url);
  await initWasm(readFile(resolve('@resvg/resvg-wasm/index_bg.wasm')));
  const fontBuffers = await Promise.all(
    FACES.map((face) =>
      readFile(resolve(`@fontsource/dejavu-mono/files/dejavu-mono-latin-${face}.woff2`)),
    ),
  );
  return new Resvg(svg, { fitTo: { mode: 'zoom', value: 2 }, font: { fontBuffers } })
    .render()
    .asPng();
}
