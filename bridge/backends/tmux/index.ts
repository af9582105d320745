import { latin1toString } from '@exodus/bytes/single-byte.js';
import {
  unlessAborted,
  type Backend,
  type BackendEntry,
  type ShowOptions,
} from '../../../engine/lab/compare/index.ts';
import { feedAsync, type Script } from '../../../engine/lab/script/index.ts';
import {
  BLANK,
  packDump,
  SCROLLBACK_ROWS,
  STYLE_FIELDS,
  type ScreenDump,
} from '../../../engine/lab/dump/index.ts';
import { askColors, maySetColors, PALETTE_KEYS } from '../reports.ts';
import { requireProgram, versionOf } from '../scratch.ts';
import { withoutPartialCharacter, withoutPartialOsc } from '../unfinished.ts';
import { readCells } from './cells.ts';
import { TmuxControl } from './control.ts';
import { Pane } from './pane.ts';

const SHAPES: Record<string, ScreenDump['cursorShape']> = {
  default: 'block',
  block: 'block',
  underline: 'underline',
  bar: 'bar',
};

export const tmux: BackendEntry = {
  name: 'tmux',
  needs: 'tmux on PATH, or its path in `VTLAB_TMUX`',
  leavesOut: "before 3.6, some of: the styles of blanks, the cursor's shape, changed colours",
  open: openTmux,
};

/** Real tmux: the one that VTLAB_TMUX names, or else the one on PATH. Each script gets a new pane. */
export async function openTmux(opening?: AbortSignal): Promise<Backend> {
  const program = requireProgram(process.env.VTLAB_TMUX || 'tmux', 'tmux');
  const version = await versionOf(program, '-V', /tmux (\S+)/, opening);
  const control = new TmuxControl(program);
  return {
    version,
    async show(script, options = {}) {
      const pane = new Pane(control);
      try {
        const playing = play(pane, script, options, capturesErasedCells(version));
        return await unlessAborted(options.signal, playing, control.ended);
      } finally {
        pane.close();
      }
    },
    close: () => control.close(),
  };
}

async function play(
  pane: Pane,
  script: Script,
  { scrollback = true }: ShowOptions,
  givesBlanks: boolean,
): Promise<ScreenDump> {
  await pane.start(script.size);
  await feedAsync(withoutPartialOsc(withoutPartialCharacter(script)), pane);
  const [shape, ...numbers] = await pane.formats(
    ...'cursor_shape cursor_x cursor_y cursor_flag pane_width pane_height history_size'.split(' '),
  );
  const [x, y, visible, cols, rows, history] = numbers.map(Number);
  const replies = await pane.replies();
  // End any unfinished sequence, origin mode, insert mode and the pen's background.
  await pane.write('\x18\x1b\\\x1b[?6l\x1b[4l\x1b[m');
  const text = latin1toString(script.bytes);
  const colors = maySetColors(text) ? await readColors(pane, text) : {};
  const above = scrollback ? Math.min(history, SCROLLBACK_ROWS) : 0;
  if (above > 0) await pane.showHistory({ cols, rows }, above);
  const cells = await readCells(pane, { cols, rows: above + rows }, text);
  return packDump({
    cols,
    rows,
    cursor: { row: y + 1, col: x + 1 },
    replies,
    scrollbackRows: scrollback ? above : undefined,
    styles: { fields: STYLE_FIELDS, ...(!givesBlanks && { textOnly: true }) },
    cellAt: (row, col) => cells[above + row][col] ?? BLANK,
    cursorVisible: visible === 1,
    cursorShape: SHAPES[shape],
    // It draws neither.
    reverseVideo: false,
    lineSizes: {},
    colors,
  });
}

async function readColors(pane: Pane, script: string): Promise<ScreenDump['colors']> {
  // Asked for these two, tmux would tell its client's where the script has set none.
  const [foreground, background] = await pane.formats('pane_fg', 'pane_bg');
  const asked = await askColors(pane.ask, [...PALETTE_KEYS, 'cursor']);
  // An old tmux tells only the first eight of the palette.
  await pane.write('\x1b]4;255;#000000\x07');
  if (/\]0*4;/.test(script) && (await askColors(pane.ask, ['255'])).length === 0) return undefined;
  const told = Object.entries({ foreground, background }).filter(([, color]) => color[0] === '#');
  return Object.fromEntries([...told, ...asked]);
}

/** Before 3.4, capture-pane leaves out the cells that were erased after a row's last character. */
function capturesErasedCells(version: string): boolean {
  const [major, minor] = /(\d+)\.(\d+)/.exec(version)?.slice(1).map(Number) ?? [];
  return major > 3 || (major === 3 && minor >= 4);
}
