// What Alacritty's grid does not hold: the colours that were set, and how the cursor is drawn.
import type { ScreenDump } from '../../../engine/lab/dump/index.ts';
import { hexColor, paletteColor } from '../../../engine/terminal/index.ts';
import { askColors, PALETTE_KEYS } from '../reports.ts';
import type { AlacrittyWindow } from './window.ts';

type CursorLooks = Pick<ScreenDump, 'cursorVisible' | 'cursorShape'>;

/** Colours that no script means. */
const [UNSET, PAPER] = [0x01fe10, 0x010211];

const HUES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
const CONFIGURED = [
  ...HUES.flatMap((hue) => [`normal.${hue}`, `bright.${hue}`]),
  'primary.foreground',
  'primary.background',
];

/** OSC 12, or OSC 10 or 11 with further colours. */
const MAY_COLOR_CURSOR = /\]0*(12;[^?]|1[01];[^\x07\x1b]*;)/;

/** A colour that the script has set is one that a change of the settings leaves as it is. */
export async function readColors(
  window: AlacrittyWindow,
  script: string,
): Promise<ScreenDump['colors']> {
  await window.configure(CONFIGURED.map((name) => `colors.${name}="${hexColor(UNSET)}"`));
  const colors = await askColors(window.ask, [
    ...PALETTE_KEYS,
    'foreground',
    'background',
    'cursor',
  ]);
  const isUnset = (key: string, rgb: string): boolean =>
    rgb === (Number(key) >= 16 ? paletteColor(Number(key)) : hexColor(UNSET));
  const changed = Object.fromEntries(colors.filter(([key, rgb]) => !isUnset(key, rgb)));
  if (changed.cursor !== '#000000') return changed;
  // An old version answers black for a cursor that has no colour, where a new one is silent.
  await window.write('\x1b]112\x07');
  if ((await askColors(window.ask, ['cursor'])).length === 0) return changed;
  delete changed.cursor;
  return MAY_COLOR_CURSOR.test(script) ? undefined : changed;
}

/** No query tells the cursor's shape, so this looks at it, in a row that it may erase. */
export async function readCursorLooks(window: AlacrittyWindow, row: number): Promise<CursorLooks> {
  const colors = `\x1b]110\x07\x1b]112\x07\x1b]11;${hexColor(PAPER)}\x07`;
  await window.write(`\x1b[?6l\x1b[${row}H\x1b[m\x1b[2K${colors}`);
  // The background is set last, so a frame that has it has the cursor too.
  const pixels = await window.look(row, (drawn) => drawn.at(-1) === PAPER);
  const { width, height } = window.cell;
  const [topLeft, bottomRight] = [0, (2 * height - 1) * width - 1].map(
    (at) => pixels[at] !== PAPER,
  );
  if (!topLeft && !bottomRight) return { cursorVisible: false };
  return {
    cursorVisible: true,
    cursorShape: !topLeft ? 'underline' : bottomRight ? 'block' : 'bar',
  };
}
