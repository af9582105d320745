import { Unicode11Addon } from '@xterm/addon-unicode11';
import { Terminal, type ITheme } from '@xterm/xterm';
import '@xterm/xterm/css/xterm.css';
import { XTERM_JS_OPTIONS, XTERM_JS_UNICODE } from '../../engine/peers/xterm-js-options.ts';
import type { Size } from '../../engine/terminal/types.ts';
import { COLOR_NAMES } from '../panels/words.ts';
import { SCREEN_THEME } from '../screen/colors.ts';
import type { CellSize } from '../screen/fit.ts';

const { ansi, ...defaults } = SCREEN_THEME;
const BRIGHT_NAMES = COLOR_NAMES.map((name) => `bright${name[0].toUpperCase()}${name.slice(1)}`);
const THEME: ITheme = {
  ...defaults,
  ...Object.fromEntries(
    [...COLOR_NAMES, ...BRIGHT_NAMES].map((name, index) => [name, ansi[index]]),
  ),
  selectionBackground: '#86a8ff55',
};

/** An xterm.js that is set up as the headless one is, and looks like the engine's grid. */
export function createXterm({ cols, rows }: Size): Terminal {
  const xterm = new Terminal({
    ...XTERM_JS_OPTIONS,
    cols,
    rows,
    theme: THEME,
    drawBoldTextInBrightColors: false,
  });
  xterm.loadAddon(new Unicode11Addon());
  xterm.unicode.activeVersion = XTERM_JS_UNICODE;
  return xterm;
}

export function setCell(xterm: Terminal, { fontSize, font }: CellSize): void {
  xterm.options.fontSize = fontSize;
  xterm.options.fontFamily = font;
}

/** Shows a terminal that takes no keys. */
export function openToWatch(xterm: Terminal, host: HTMLElement): void {
  xterm.options.disableStdin = true;
  xterm.options.cursorInactiveStyle = xterm.options.cursorStyle;
  xterm.attachCustomKeyEventHandler(() => false);
  xterm.open(host);
  const textarea = xterm.textarea!;
  textarea.tabIndex = -1;
  // It draws no cursor until it has had the focus once.
  for (const type of ['focus', 'blur']) textarea.dispatchEvent(new FocusEvent(type));
}
