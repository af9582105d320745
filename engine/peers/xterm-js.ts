import type { IBufferCell, Terminal } from '@xterm/headless';
import manifest from '../../package.json';
import { CannotShow, STYLE_FIELDS, type Backend, type Shown } from '../lab/compare/backend.ts';
import { STOP, byteString, feedWithStops, sizesOf, type Feed } from '../lab/compare/feed.ts';
import { BLANK, glimpse, packShown, shownStyle, type ShownCell } from '../lab/compare/shown.ts';
import { hexColor } from '../terminal/palette.ts';
import { XTERM_JS_OPTIONS, XTERM_JS_UNICODE } from './xterm-js-options.ts';

/** xterm.js throws once 50 MB are waiting. */
const BATCH_BYTES = 1 << 20;

/** Headless xterm.js. A huge count can keep it busy for minutes: run it where it can be stopped. */
export async function openXtermJs(): Promise<Backend> {
  // Outside Node it looks for `window`, which a worker lacks.
  if (!('process' in globalThis)) (globalThis as { window?: unknown }).window ??= globalThis;
  const [headless, unicode] = await Promise.all([
    import('@xterm/headless').then(commonJsExports),
    import('@xterm/addon-unicode11').then(commonJsExports),
  ]);
  return {
    version: manifest.dependencies['@xterm/headless'],
    async show(script, { glimpseAt, signal } = {}) {
      if (sizesOf(script).some(({ cols }) => cols < 2)) {
        throw new CannotShow('xterm.js has no screen of one column');
      }
      const terminal = new headless.Terminal({ ...XTERM_JS_OPTIONS, ...script.size });
      terminal.loadAddon(new unicode.Unicode11Addon());
      terminal.unicode.activeVersion = XTERM_JS_UNICODE;
      let replies = '';
      terminal.onData((text) => (replies += byteString(new TextEncoder().encode(text))));
      try {
        const glimpses = await play(terminal, feedWithStops(script, glimpseAt ?? []), signal);
        return { ...read(terminal), replies, ...(glimpseAt && { glimpses }) };
      } finally {
        terminal.dispose();
      }
    },
  };
}

/** Node hands a CommonJS package over as `default`; a bundler may not. */
function commonJsExports<Module extends object>(module: Module): Module {
  return (module as { default?: Module }).default ?? module;
}

async function play(
  terminal: Terminal,
  feed: (Feed | typeof STOP)[],
  signal?: AbortSignal,
): Promise<number[]> {
  const glimpses: number[] = [];
  let waiting = 0;
  const drain = async (): Promise<void> => {
    await new Promise<void>((done) => terminal.write('', done));
    waiting = 0;
    signal?.throwIfAborted();
  };
  for (const part of feed) {
    if (part === STOP) {
      terminal.write('', () => glimpses.push(glimpseOf(terminal)));
    } else if ('cols' in part) {
      await drain();
      terminal.resize(part.cols, part.rows);
    } else {
      for (let at = 0; at < part.length; at += BATCH_BYTES) {
        const batch = part.subarray(at, at + BATCH_BYTES);
        terminal.write(batch);
        if ((waiting += batch.length) >= BATCH_BYTES) await drain();
      }
    }
  }
  await drain();
  return glimpses;
}

function cursorOf({ buffer: { active } }: Terminal): Shown['cursor'] {
  return { row: active.cursorY + 1, col: active.cursorX + 1 };
}

function glimpseOf(terminal: Terminal): number {
  const { cols, rows, buffer } = terminal;
  const lineAt = (row: number): string =>
    buffer.active.getLine(buffer.active.baseY + row)?.translateToString(true, 0, cols) ?? '';
  const lines = Array.from({ length: rows }, (_, row) => lineAt(row));
  return glimpse(lines, cursorOf(terminal), cols);
}

function read(terminal: Terminal): Shown {
  const buffer = terminal.buffer.active;
  const at = (row: number, col: number): IBufferCell | undefined =>
    buffer.getLine(buffer.baseY + row)?.getCell(col);
  return packShown({
    cols: terminal.cols,
    rows: terminal.rows,
    cursor: cursorOf(terminal),
    styles: { fields: STYLE_FIELDS },
    cellAt(row, col) {
      const cell = at(row, col);
      if (!cell) return BLANK;
      const isRightHalf = col > 0 && !cell.getChars() && at(row, col - 1)?.getWidth() === 2;
      return { text: isRightHalf ? '' : cell.getChars() || ' ', style: styleOf(cell) };
    },
  });
}

function styleOf(cell: IBufferCell): ShownCell['style'] {
  const [fg, bg] = [cell.getFgColor(), cell.getBgColor()];
  return shownStyle({
    fg: cell.isFgDefault() ? null : cell.isFgRGB() ? hexColor(fg) : fg,
    bg: cell.isBgDefault() ? null : cell.isBgRGB() ? hexColor(bg) : bg,
    bold: cell.isBold(),
    faint: cell.isDim(),
    italic: cell.isItalic(),
    underline: cell.isUnderline(),
    blink: cell.isBlink(),
    inverse: cell.isInverse(),
    invisible: cell.isInvisible(),
    strike: cell.isStrikethrough(),
  });
}
