import { latin1toString } from '@exodus/bytes/single-byte.js';
import type { GhosttyCell, GhosttyTerminal } from 'ghostty-web';
import manifest from '../../package.json';
import { CannotShow, type Backend } from '../lab/compare/backend.ts';
import { feed, splitAt } from '../lab/script/feed.ts';
import {
  BLANK,
  cellStyle,
  SCROLLBACK_ROWS,
  type DumpCell,
  type ScreenDump,
} from '../lab/dump/dump.ts';
import { packDump } from '../lab/dump/pack.ts';
import { hexColor } from '../terminal/palette.ts';
import type { Color } from '../terminal/types.ts';

// Ghostty gives every colour as RGB, so the defaults and the first 16 get values that stand for them.
const DEFAULT_FG = 0x01fe10;
const DEFAULT_BG = 0x01fe11;
const PALETTE = Array.from({ length: 16 }, (_, index) => 0x01fe00 + index);

/** The bits of a cell's flags, from the lowest. */
const FLAGS = [
  'bold',
  'italic',
  'underline',
  'strike',
  'inverse',
  'invisible',
  'blink',
  'faint',
] as const;

const STYLE_KEYS = [
  'flags',
  'hyperlink_id',
  'fg_r',
  'fg_g',
  'fg_b',
  'bg_r',
  'bg_g',
  'bg_b',
] as const;

/** Ghostty's limit is in bytes, and it drops whole pages. This holds a dump's rows at any width. */
const SCROLLBACK_BYTES = 32 << 20;

const SWITCHES_COLUMNS = /\x1b\[\?(\d*;)*0*3(;\d*)*[hlr]/;
const ALLOWS_COLUMN_SWITCH = /\x1b\[\?(\d*;)*0*40(;\d*)*h/;

/** The Ghostty in each release of ghostty-web, which builds an untagged commit with a patch. */
const CORES: Partial<Record<string, string>> = { '0.4.0': '1.3.0-dev+5714ed07' };

/** Ghostty's terminal core. Some streams crash it or slow it: run it where it can be stopped. */
export async function openGhostty(): Promise<Backend> {
  (globalThis as { self?: unknown }).self ??= globalThis;
  const { Ghostty } = await import('ghostty-web');
  const release = manifest.dependencies['ghostty-web'];
  return {
    version: `${CORES[release] ?? 'unknown'} (ghostty-web ${release})`,
    async show(script, { sampleAt, scrollback = true } = {}) {
      const text = latin1toString(script.bytes);
      if (ALLOWS_COLUMN_SWITCH.test(text) && SWITCHES_COLUMNS.test(text)) {
        throw new CannotShow('ghostty-web keeps its old width after DECCOLM');
      }
      // An instance cannot be used again once a terminal in it is freed, so each run has its own.
      const terminal = (await Ghostty.load()).createTerminal(script.size.cols, script.size.rows, {
        fgColor: DEFAULT_FG,
        bgColor: DEFAULT_BG,
        palette: PALETTE,
        scrollbackLimit: SCROLLBACK_BYTES,
      });
      const samples: ScreenDump[] = [];
      feed(splitAt(script, sampleAt), terminal, {
        split: () => samples.push(read(terminal, scrollback)),
      });
      return { ...read(terminal, scrollback), ...(sampleAt && { samples }) };
    },
  };
}

function read(terminal: GhosttyTerminal, scrollback: boolean): ScreenDump {
  const { cols, rows } = terminal;
  const { x, y, visible } = terminal.getCursor();
  const viewport = terminal.getViewport();
  const screen = Array.from({ length: rows }, (_, row) =>
    cellsOf(viewport.slice(row * cols, (row + 1) * cols), (col) =>
      terminal.getGraphemeString(row, col),
    ),
  );
  const above = scrollback ? onPrimaryScreen(terminal, readScrollback) : undefined;
  return packDump({
    cols,
    rows,
    cursor: { row: y + 1, col: x + 1 },
    scrollbackRows: above?.length,
    styles: { fields: ['fg', 'bg', ...FLAGS, 'link'] },
    cellAt: (row, col) => (row < 0 ? above?.at(row) : screen[row])?.[col] ?? BLANK,
    cursorVisible: Boolean(visible),
    reverseVideo: terminal.getMode(5),
    // Ghostty has none.
    lineSizes: {},
  });
}

function readScrollback(terminal: GhosttyTerminal): DumpCell[][] {
  const length = terminal.getScrollbackLength();
  const rows: DumpCell[][] = [];
  for (let row = Math.max(0, length - SCROLLBACK_ROWS); row < length; row++) {
    const cells = terminal.getScrollbackLine(row) ?? [];
    rows.push(cellsOf(cells, (col) => terminal.getScrollbackGraphemeString(row, col)));
  }
  return rows;
}

/** Only the screen that shows can be read. So this switches, and then puts all memory back. */
function onPrimaryScreen<Value>(
  terminal: GhosttyTerminal,
  look: (terminal: GhosttyTerminal) => Value,
): Value {
  if (!terminal.isAlternateScreen()) return look(terminal);
  // The wrapper allocates a buffer on this call's first use, which must not be taken back.
  terminal.getGrapheme(0, 0);
  const { memory } = terminal as unknown as { memory: { buffer: ArrayBuffer } };
  const saved = new Uint8Array(memory.buffer).slice();
  terminal.write('\x18\x1b\\\x1b[?47l');
  const value = look(terminal);
  new Uint8Array(memory.buffer).set(saved);
  return value;
}

function cellsOf(row: GhosttyCell[], graphemeAt: (col: number) => string): DumpCell[] {
  let style = BLANK.style;
  return row.map((cell, col) => {
    const left = row[col - 1] as GhosttyCell | undefined;
    if (!left || STYLE_KEYS.some((key) => cell[key] !== left[key])) style = styleOf(cell);
    if (cell.grapheme_len > 0) return { text: graphemeAt(col), style };
    if (cell.codepoint > 0) return { text: String.fromCodePoint(cell.codepoint), style };
    return { text: left?.width === 2 ? '' : ' ', style };
  });
}

function styleOf(cell: GhosttyCell): DumpCell['style'] {
  return cellStyle({
    fg: colorOf(cell.fg_r, cell.fg_g, cell.fg_b),
    bg: colorOf(cell.bg_r, cell.bg_g, cell.bg_b),
    link: cell.hyperlink_id,
    ...Object.fromEntries(FLAGS.map((flag, bit) => [flag, cell.flags & (1 << bit)])),
  });
}

function colorOf(red: number, green: number, blue: number): Color {
  const rgb = (red << 16) | (green << 8) | blue;
  if (rgb === DEFAULT_FG || rgb === DEFAULT_BG) return null;
  return PALETTE.includes(rgb) ? PALETTE.indexOf(rgb) : hexColor(rgb);
}
