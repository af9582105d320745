import { Unicode11Addon } from '@xterm/addon-unicode11';
import { Terminal, type ITheme } from '@xterm/xterm';
import '@xterm/xterm/css/xterm.css';
import { XTERM_JS_OPTIONS, XTERM_JS_UNICODE } from '../../engine/light.ts';
import type { Size } from '../../engine/terminal/index.ts';
import { COLOR_NAMES } from '../panels/words.ts';
import { SCREEN_THEME } from '../screen/colors.ts';
import type { CellSize } from '../screen/fit.ts';
import { BOX_FONT } from '../theme/font.svelte.ts';

const { ansi, ...defaults } = SCREEN_THEME;
const BRIGHT_NAMES = COLOR_NAMES.map((name) => `bright${name[0].toUpperCase()}${name.slice(1)}`);
const CURSOR_SHAPES = ['block', 'block', 'underline', 'bar'] as const;
const THEME: ITheme = {
  ...defaults,
  ...Object.fromEntries(
    [...COLOR_NAMES, ...BRIGHT_NAMES].map((name, index) => [name, ansi[index]]),
  ),
  selectionBackground: '#86a8ff55',
};

/**
 * An xterm.js that is set up as the headless one is, and looks like the engine's grid. It is opened
 * at once, since before that it ignores changes of colour, but stays hidden until the pane shows it.
 */
export function openXterm({ cols, rows }: Size, cell: CellSize, host: HTMLElement): Terminal {
  const xterm = new Terminal({
    ...XTERM_JS_OPTIONS,
    cols,
    rows,
    theme: THEME,
    cursorWidth: 2,
    drawBoldTextInBrightColors: false,
  });
  xterm.loadAddon(new Unicode11Addon());
  xterm.unicode.activeVersion = XTERM_JS_UNICODE;
  setCell(xterm, cell);
  xterm.open(host);
  xterm.element!.hidden = true;
  resizeAtOnce(xterm);
  return xterm;
}

/**
 * Out of sight, xterm.js puts off resizing its picture until the page is idle. If a frame comes
 * first, it scrolls by the old height, and then shows the scrollback in place of the screen.
 */
function resizeAtOnce(xterm: Terminal): void {
  type Insides = { _core: { _renderService: { _pausedResizeTask: { flush(): void } } } };
  xterm.onResize(() =>
    (xterm as unknown as Insides)._core._renderService._pausedResizeTask.flush(),
  );
}

/**
 * Inside a synchronized update, xterm.js keeps its old picture for a second. This draws it now.
 * Writing the closing sequence would not do, since the stream may have stopped inside another.
 */
export function drawHeldUpdate(xterm: Terminal): void {
  type Insides = { _core: { coreService: { decPrivateModes: { synchronizedOutput: boolean } } } };
  if (!xterm.modes.synchronizedOutputMode) return;
  (xterm as unknown as Insides)._core.coreService.decPrivateModes.synchronizedOutput = false;
  xterm.refresh(0, xterm.rows - 1);
}

export function setCell(xterm: Terminal, { fontSize, font }: CellSize): void {
  xterm.options.fontSize = fontSize;
  xterm.options.fontFamily = `'${BOX_FONT}', ${font}`;
}

/** Makes a terminal take no keys, and yet draw its cursor as if it had the focus. */
export function watchOnly(xterm: Terminal): Terminal {
  xterm.options.disableStdin = true;
  xterm.attachCustomKeyEventHandler(() => false);
  const textarea = xterm.textarea!;
  textarea.tabIndex = -1;
  // It draws no cursor until it has had the focus once, and without the focus it ignores DECSCUSR.
  for (const type of ['focus', 'blur']) textarea.dispatchEvent(new FocusEvent(type));
  xterm.options.cursorInactiveStyle = 'block';
  xterm.parser.registerCsiHandler({ intermediates: ' ', final: 'q' }, ([style]) => {
    xterm.options.cursorInactiveStyle = CURSOR_SHAPES[Math.ceil(Number(style) / 2)] ?? 'block';
    return false;
  });
  return xterm;
}
