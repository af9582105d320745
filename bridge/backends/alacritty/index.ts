import { latin1toString } from '@exodus/bytes/single-byte.js';
import {
  BackendMissing,
  CannotShow,
  unlessAborted,
  type Backend,
  type BackendEntry,
  type ShowOptions,
} from '../../../engine/lab/compare/index.ts';
import {
  packDump,
  SCROLLBACK_ROWS,
  STYLE_FIELDS,
  type CellPlace,
  type ScreenDump,
} from '../../../engine/lab/dump/index.ts';
import { feedAsync, sizesOf, type Script } from '../../../engine/lab/script/index.ts';
import type { Size } from '../../../engine/terminal/index.ts';
import { maySetColors } from '../reports.ts';
import { requireProgram, versionOf } from '../scratch.ts';
import { unfinishedTail, withoutUnfinishedTail } from '../unfinished.ts';
import { openDisplay, type Display } from '../xterm/display.ts';
import { parseGrid, type Grid } from './grid.ts';
import { readColors, readCursorLooks } from './looks.ts';
import { AlacrittyWindow, PACKAGES } from './window.ts';

/** How a synchronized update begins and ends: from 0.13 on, and before. */
const UPDATES = [
  { begin: /\?[^@-~]*2026[^@-~]*h/, end: '\x1b[?2026l' },
  { begin: /P[^@-~]*=1[^@-~]*s/, end: '\x1bP=2s\x1b\\' },
];
const END_UPDATE = UPDATES.map(({ end }) => end).join('');

/** Mode 25, DECSCUSR and OSC 50. */
const MAY_CHANGE_CURSOR = /\?[^@-~]*25|\[[^@-~]* [^@-~]*q|50;CursorShape/;

/** Not 0, by which the alternate screen is known. */
const LEAST_HISTORY = 'scrolling.history=1';

/** The cursor is looked at in the last of these, out of the reach of any glyph. */
const SPARE_ROWS = 2;

export const alacritty: BackendEntry = {
  name: 'alacritty',
  needs: 'Alacritty on PATH, or its path in `VTLAB_ALACRITTY`; Xvfb, Mesa',
  leavesOut: 'in 0.11, changed colours if the cursor may have been made black',
  cannotShow: 'a screen of one column, a resize inside a sequence of a synchronized update',
  oneAtATime: true,
  open: openAlacritty,
};

/** Real Alacritty under Xvfb. Each script gets a new process. */
async function openAlacritty(opening: AbortSignal): Promise<Backend> {
  // There it ignores our display, and would open on the user's desktop with their clipboard.
  if (process.platform === 'darwin')
    throw new BackendMissing('on macOS, use vtlab probe inside it');
  const program = requireProgram(process.env.VTLAB_ALACRITTY || 'alacritty', PACKAGES);
  const version = await versionOf(program, '--version', /alacritty (\S+)/, opening);
  const display = await openDisplay(opening);
  return {
    version,
    show: (script, options = {}) => show(program, display, script, options),
    close: display.close,
  };
}

async function show(
  program: string,
  display: Display,
  whole: Script,
  { scrollback = true, signal }: ShowOptions,
): Promise<ScreenDump> {
  const script = withoutUnfinishedTail(whole);
  const text = latin1toString(script.bytes);
  const sizes = sizesOf(script);
  if (sizes.some(({ cols }) => cols < 2)) throw new CannotShow('it has at least two columns');
  const size = sizes[sizes.length - 1];

  const after = async <Value>(
    read: (window: AlacrittyWindow, replies: string) => Promise<Value>,
  ): Promise<Value> => {
    const window = new AlacrittyWindow(program, display, script.size);
    try {
      const reading = play(window, script, text).then((replies) => read(window, replies));
      return await unlessAborted(signal, reading, window.failed);
    } finally {
      await window.close();
    }
  };

  const { shown, ...told } = await after(async (window, replies) => {
    const cursor = await askCursor(window);
    const colors = maySetColors(text) ? await readColors(window, text) : {};
    if (!scrollback) await window.configure([LEAST_HISTORY]);
    const above = await pullScrollback(window, size);
    const looks = MAY_CHANGE_CURSOR.test(text)
      ? await readCursorLooks(window, above + size.rows + SPARE_ROWS)
      : ({ cursorVisible: true, cursorShape: 'block' } as const);
    return { cursor, replies, colors, ...looks, shown: await readGrid(window, above) };
  });
  // The grid is that of the screen that shows, so the one behind it takes a second run.
  const primary =
    scrollback && shown.isAlternate
      ? await after(async (window) => {
          await window.write('\x1b[?1049l');
          return readGrid(window, await pullScrollback(window, size));
        })
      : shown;
  return packDump({
    cols: size.cols,
    rows: size.rows,
    ...told,
    cellAt: (y, x) => (y < 0 ? primary : shown).cellAt(y, x),
    scrollbackRows: scrollback ? primary.above : undefined,
    styles: { fields: STYLE_FIELDS },
    // It draws neither.
    reverseVideo: false,
    lineSizes: {},
  });
}

/** Plays the script, ends whatever it leaves unfinished, and returns its replies. */
async function play(window: AlacrittyWindow, script: Script, text: string): Promise<string> {
  await window.start();
  let [from, to] = [0, 0];
  await feedAsync(script, {
    write: (bytes) => ((to += bytes.length), window.write(bytes)),
    async resize(cols, rows) {
      // An update holds its bytes back, so the resize would overtake them unless the update timed out.
      const recent = text.slice(from, to);
      const isHeld = UPDATES.some(({ begin, end }) =>
        begin.test(recent.slice(recent.lastIndexOf(end) + 1)),
      );
      if (!unfinishedTail(recent)) from = to;
      else if (isHeld)
        throw new CannotShow('it cannot be resized inside a sequence of a synchronized update');
      if (isHeld) await window.write(END_UPDATE);
      await window.resize({ cols, rows });
    },
  });
  return window.ask(`\x18${END_UPDATE}`);
}

/** Its report counts from the corner of the screen, even in origin mode. */
async function askCursor(window: AlacrittyWindow): Promise<CellPlace> {
  const [, row, col] = /\[(\d+);(\d+)R/.exec(await window.ask('\x1b[6n')) ?? [];
  if (!row) throw new Error('it did not report its cursor');
  return { row: Number(row), col: Number(col) };
}

/**
 * The grid does not say where the scrollback begins. So this makes the window taller until it has all
 * come back, with rows to spare, and counts how far it has pushed the cursor down.
 */
async function pullScrollback(window: AlacrittyWindow, { cols, rows }: Size): Promise<number> {
  const { row } = await askCursor(window);
  for (let room = 1; ; room = Math.min(room * 10, SCROLLBACK_ROWS)) {
    await window.resize({ cols, rows: rows + room + SPARE_ROWS });
    const above = (await askCursor(window)).row - row;
    if (above <= room) return above;
  }
}

async function readGrid(window: AlacrittyWindow, above: number): Promise<Grid> {
  // Or it would write out a whole scrollback of blank rows.
  await window.configure([LEAST_HISTORY]);
  return parseGrid(await window.dump(), above);
}
