import regular from '@fontsource/dejavu-mono/files/dejavu-mono-latin-400-normal.woff2?url';
import bold from '@fontsource/dejavu-mono/files/dejavu-mono-latin-700-normal.woff2?url';

const FALLBACK = "'DejaVu Sans Mono', Menlo, Consolas, monospace";

/** Box and block glyphs, a little too large, so that they overlap where xterm.js would leave seams. */
export const BOX_FONT = 'DejaVu Boxes';
const BOXES = { unicodeRange: 'U+2500-2590, U+2594-259F', sizeAdjust: '112%' };

let loaded = $state(false);

/** The fonts of a screen. The list changes when ours has loaded, so whatever measures it reacts. */
export function monoFont(): string {
  return loaded ? `'DejaVu Mono', ${FALLBACK}` : FALLBACK;
}

/** The font is larger than the rest of the first load, so it is fetched after the first paint. */
export async function loadFont(): Promise<void> {
  const faces = [
    new FontFace('DejaVu Mono', `local('DejaVu Sans Mono'), url(${regular})`),
    new FontFace('DejaVu Mono', `local('DejaVu Sans Mono Bold'), url(${bold})`, { weight: '700' }),
    ...['400', '700'].map(
      (weight) =>
        new FontFace(BOX_FONT, `local('DejaVu Sans Mono'), url(${regular})`, { ...BOXES, weight }),
    ),
  ];
  await Promise.allSettled(faces.map(async (face) => document.fonts.add(await face.load())));
  loaded = true;
}
