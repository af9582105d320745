import regular from '@fontsource/dejavu-mono/files/dejavu-mono-latin-400-normal.woff2?url';
import bold from '@fontsource/dejavu-mono/files/dejavu-mono-latin-700-normal.woff2?url';

const FALLBACK = "'DejaVu Sans Mono', Menlo, Consolas, monospace";

let loaded = $state(false);

/** The fonts of a screen. The list changes when ours has loaded, so whatever measures it reacts. */
export function monoFont(): string {
  return loaded ? `'DejaVu Mono', ${FALLBACK}` : FALLBACK;
}

/** The font outweighs the rest of the first screen, so it is fetched after that is painted. */
export async function loadFont(): Promise<void> {
  const faces = [
    new FontFace('DejaVu Mono', `local('DejaVu Sans Mono'), url(${regular})`),
    new FontFace('DejaVu Mono', `local('DejaVu Sans Mono Bold'), url(${bold})`, { weight: '700' }),
  ];
  await Promise.allSettled(faces.map(async (face) => document.fonts.add(await face.load())));
  loaded = true;
}
