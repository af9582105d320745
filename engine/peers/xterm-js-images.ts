// @xterm/addon-image, for the headless peer and for the xterm.js that the page shows. It is loaded
// only for a script that needs it. Its version is pinned, since this reaches into it.
import type { Terminal } from '@xterm/headless';
import { commonJsExports } from './common-js.ts';
import { xtermJs } from '../terminal/profiles/xterm-js.ts';

interface Bitmap {
  width: number;
  height: number;
}

interface Insides {
  _da1(): boolean;
  _xtermGraphicsAttributes(): boolean;
  _renderer: object;
  _storage: {
    addImage(image: Bitmap): void;
    advanceCursor(height: number): void;
    _images: Map<number, unknown>;
    _delImg(id: number): void;
  };
  _handlers: Map<'sixel', { _dec?: Bitmap; _aborted: boolean; unhook(isWhole: boolean): boolean }>;
}

const DECODER_WAIT_MS = 30_000;

/** Whether these bytes hold the start of a sixel string, or end in what may become one. */
export function hasSixel(bytes: Uint8Array): boolean {
  for (let at = bytes.indexOf(0x1b); at >= 0; at = bytes.indexOf(0x1b, at + 1)) {
    if ((bytes[at + 1] ?? 0x50) !== 0x50) continue;
    let end = at + 2;
    while (bytes[end] >= 0x30 && bytes[end] <= 0x3b) end++;
    if ((bytes[end] ?? 0x71) === 0x71) return true;
  }
  return false;
}

/** A headless terminal gives an image its cells, and has nothing to paint it on. */
export async function loadImageAddon(terminal: Pick<Terminal, 'loadAddon'>): Promise<void> {
  const module = await import('@xterm/addon-image');
  const { ImageAddon } = commonJsExports(module);
  const addon = new ImageAddon({ enableSizeReports: false, iipSupport: false, storageLimit: 64 });
  const insides = addon as unknown as Insides;
  // What xterm.js answers must not depend on whether an image comes later.
  insides._da1 = insides._xtermGraphicsAttributes = () => false;
  const isHeadless = !('element' in terminal);
  if (isHeadless && !('onRender' in terminal))
    Object.assign(terminal, { onRender: () => ({ dispose() {} }) });
  terminal.loadAddon(addon as never);

  const { _storage: storage, _renderer: renderer } = insides;
  const inFixedCells = (work: () => void): void => {
    Object.defineProperty(renderer, 'cellSize', { value: xtermJs.theme.cell, configurable: true });
    work();
    Reflect.deleteProperty(renderer, 'cellSize');
  };
  // An image takes the same cells whatever the pane's font. The addon scales it to fit them.
  const [add, advance] = [storage.addImage.bind(storage), storage.advanceCursor.bind(storage)];
  storage.addImage = (image) => inFixedCells(() => add(image));
  storage.advanceCursor = (height) => inFixedCells(() => advance(height));

  const sixel = insides._handlers.get('sixel')!;
  if (isHeadless) {
    storage._delImg = (id) => void storage._images.delete(id);
    sixel.unhook = (isWhole) => {
      const { width, height } = sixel._dec!;
      if (!isWhole || sixel._aborted || height === 0) return true;
      if (width === 0) storage.advanceCursor(height);
      else storage.addImage({ width, height });
      return true;
    };
  }
  // Until its WebAssembly is compiled the addon drops images, and it does not say when that is.
  await new Promise<void>((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error('its image addon did not start')),
      DECODER_WAIT_MS,
    );
    const set = (value: Bitmap): void => {
      Object.defineProperty(sixel, '_dec', { value });
      clearTimeout(timer);
      resolve();
    };
    Object.defineProperty(sixel, '_dec', { set, configurable: true });
  });
}
