import regular from '@fontsource/dejavu-mono/files/dejavu-mono-latin-400-normal.woff2?url';
import bold from '@fontsource/dejavu-mono/files/dejavu-mono-latin-700-normal.woff2?url';

/** Browsers refuse a larger canvas. */
const MOST = { side: 16_000, pixels: 16_000_000 };

/** A picture cannot use the page's fonts, so it is given its own copy. */
async function fontFace(url: string, weight: number): Promise<string> {
  const font = await (await fetch(url)).blob();
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(font);
  });
  return `@font-face{font-family:'DejaVu Mono';font-weight:${weight};src:url(${reader.result as string})}`;
}

export function svgAddress(svg: string): string {
  return URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
}

/** Draws an exported SVG at twice its size. */
export async function toPng(svg: string): Promise<Blob> {
  const faces = await Promise.all([fontFace(regular, 400), fontFace(bold, 700)]);
  const image = new Image();
  image.src = svgAddress(svg.replace('</title>', `</title><style>${faces.join('')}</style>`));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(
    2,
    MOST.side / Math.max(width, height),
    Math.sqrt(MOST.pixels / width / height),
  );
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}
