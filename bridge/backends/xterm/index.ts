import { latin1toString } from '@exodus/bytes/single-byte.js';
import {
  unlessAborted,
  type Backend,
  type BackendEntry,
  type ShowOptions,
} from '../../../engine/lab/compare/index.ts';
import { feedAsync, resizesOf, type Script } from '../../../engine/lab/script/index.ts';
import { packDump, type ScreenDump } from '../../../engine/lab/dump/index.ts';
import { paletteColor } from '../../../engine/terminal/index.ts';
import { askColors, cursorShapeOf, maySetColors, PALETTE_KEYS } from '../reports.ts';
import { requireProgram, versionOf } from '../scratch.ts';
import { withoutPartialCharacter } from '../unfinished.ts';
import { readCells } from './cells.ts';
import { openDisplay } from './display.ts';
import { XtermWindow, type Resources } from './window.ts';

const DARK = { 'vt100.foreground': 'white', 'vt100.background': 'black' };

/** Colours to start with that no script means. The rest of the palette has no resources. */
const UNSET = ['#01fe10', '#01fe11', '#01fe12'];
const ALL_UNSET = {
  'vt100.foreground': UNSET[0],
  'vt100.background': UNSET[1],
  cursorColor: UNSET[2],
  ...Object.fromEntries(PALETTE_KEYS.slice(0, 16).map((index) => [`color${index}`, UNSET[0]])),
};

/** Ends what is unfinished, VT52 mode and local echo. Its answer parts the script's replies from ours. */
const TAKE_OVER = '\x18\x1b<\x1b[12h\x1b[5n';
const SCRIPT_REPLIES = /^(.*)(?:\x1b\[|\xc2\x9b|(?<!\xc2)\x9b)0n/s;

/** VT52's cursor address takes any two bytes, so only a reset ends it and leaves the cursor alone. */
const IN_VT52_ADDRESS = /\x1bY.?$/s;

/** RIS, ED 3 and DECSLRM; and those with the ways to the alternate screen. */
const MISCOUNTS = /\x1b(c|\[\??3J|\[[\d;]*s)/g;
const MISCOUNTS_OR_SWITCHES = /\x1b(c|\[\??3J|\[[\d;]*s|\[\?(\d*;)*0*(47|1047|1049)(;\d*)*[hr])/g;
const MOST_PAUSES = 200;

export const xterm: BackendEntry = {
  name: 'xterm',
  needs: 'xterm, Xvfb',
  leavesOut: 'hyperlinks',
  cannotShow: 'a row in which only some combining marks have a cell of their own',
  open: openXterm,
};

/** Real xterm under Xvfb. Each script gets a new process, since no reset clears all of its state. */
async function openXterm(opening: AbortSignal): Promise<Backend> {
  const program = requireProgram('xterm', 'xterm');
  const version = await versionOf(program, '-version', /\((\d+)\)/, opening);
  const display = await openDisplay(opening);
  // An idle window keeps the fonts loaded in the server, which halves the time of each start.
  const keeper = new XtermWindow(program, display, { cols: 1, rows: 1 });
  return {
    version,
    async show(script, options = {}) {
      const after = async <Value>(
        resources: Resources,
        read: (window: XtermWindow) => Promise<Value>,
      ): Promise<Value> => {
        const window = new XtermWindow(program, display, script.size, resources);
        try {
          const reading = play(window, script).then(() => read(window));
          return await unlessAborted(options.signal, reading, window.ended);
        } finally {
          await window.close();
        }
      };
      const text = latin1toString(script.bytes);
      const theme = script.theme === 'dark' ? DARK : {};
      if (IN_VT52_ADDRESS.test(text.slice(-3))) {
        const dump = await after(theme, async (window) => {
          await window.reset();
          return readScreen(window, text, options);
        });
        // The reset has cost these.
        return { ...dump, cursorVisible: undefined, cursorShape: undefined };
      }
      const dump = await after(theme, (window) => readScreen(window, text, options));
      // A colour that was set to the value that it had shows only in an xterm that began with another.
      return { ...dump, colors: maySetColors(text) ? await after(ALL_UNSET, readColors) : {} };
    },
    close: () => keeper.close().then(display.close),
  };
}

async function play(window: XtermWindow, script: Script): Promise<void> {
  await window.start();
  let resizesLeft = resizesOf(script).length;
  await feedAsync(withoutPartialCharacter(script), {
    async write(bytes) {
      // What a resize brings back after a switch is xterm's own, and the engine's profile follows it.
      const pauses = resizesLeft > 0 ? MISCOUNTS : MISCOUNTS_OR_SWITCHES;
      for (const burst of burstsOf(bytes, pauses)) await window.write(burst);
    },
    resize(cols, rows) {
      resizesLeft--;
      return window.resize({ cols, rows });
    },
  });
}

/**
 * xterm counts the rows that scrolled off only when it paints, and miscounts them if certain controls
 * come first. It gets time to paint there, or its scrollback would depend on how fast we write.
 */
function burstsOf(bytes: Uint8Array, pauses: RegExp): Uint8Array[] {
  const found = [...latin1toString(bytes).matchAll(pauses)].slice(-MOST_PAUSES);
  const starts = [0, ...found.map(({ index }) => index)];
  return starts.map((start, n) => bytes.subarray(start, starts[n + 1]));
}

async function readScreen(
  window: XtermWindow,
  text: string,
  { styles = true, scrollback = true }: ShowOptions,
): Promise<ScreenDump> {
  // Most reports need a VT420, and going to that level is a soft reset. So the cursor's shape is
  // asked before it, and whether the cursor shows is saved across it.
  const before = await window.ask(`${TAKE_OVER}\x1bP$q q\x1b\\\x1b[?25s\x1b[64;1"p\x1b[?25r`);
  const [taken, replies] = SCRIPT_REPLIES.exec(before) ?? [];
  const shape = /1\$r(\d) q/.exec(before.slice(taken?.length))?.[1];
  // The reset has ended origin mode, so the cursor's report is absolute.
  const report = /\[(\d+);(\d+)R.*8;(\d+);(\d+)t.*25;(\d).*5;(\d)/.exec(
    await window.ask('\x1b[6n\x1b[18t\x1b[?25$p\x1b[?5$p'),
  );
  if (!taken || !report) throw new Error('xterm did not report its cursor and size');
  const [row, col, rows, cols, visible, reversed] = report.slice(1).map(Number);
  return packDump({
    cols,
    rows,
    cursor: { row, col },
    replies,
    cursorVisible: visible === 1,
    cursorShape: shape ? cursorShapeOf(Number(shape)) : undefined,
    reverseVideo: reversed === 1,
    ...(await readCells(window, { cols, rows }, text, { styles, scrollback })),
  });
}

async function readColors(window: XtermWindow): Promise<ScreenDump['colors']> {
  // Reverse video swaps colours. Our marker needs a VT420, which resets the palette: that comes last.
  const colors = await askColors(
    (queries) => window.ask(`${TAKE_OVER}\x1b[?5l${queries}\x1b[64;1"p`),
    [...PALETTE_KEYS, 'foreground', 'background', 'cursor'],
  );
  const isUnset = (key: string, rgb: string): boolean =>
    Number(key) >= 16 ? rgb === paletteColor(Number(key)) : UNSET.includes(rgb);
  return Object.fromEntries(colors.filter(([key, rgb]) => !isUnset(key, rgb)));
}
