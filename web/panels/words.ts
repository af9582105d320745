// The terminal's state in the words that the panels show.
import type { Cell, Color, Style, TerminalState } from '../../engine/terminal/index.ts';
import type { Palette } from '../screen/colors.ts';

export const COLOR_NAMES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
const FLAGS = [
  'bold',
  'faint',
  'italic',
  'blink',
  'inverse',
  'invisible',
  'strike',
  'overline',
  'protected',
] as const;

function colorWords(color: Color): string {
  if (typeof color !== 'number') return color ?? 'default';
  if (color >= 16) return `colour ${color}`;
  return `${color >= 8 ? 'bright ' : ''}${COLOR_NAMES[color % 8]}`;
}

/** `bold, red on blue`; empty for the default style. */
export function styleWords(style: Style): string {
  const words: string[] = FLAGS.filter((flag) => style[flag]);
  if (style.underline)
    words.push(style.underline === 'single' ? 'underline' : `${style.underline} underline`);
  if (style.underlineColor !== null) words.push(`underline in ${colorWords(style.underlineColor)}`);
  const ink = style.fg === null ? '' : colorWords(style.fg);
  const ground = style.bg === null ? '' : `on ${colorWords(style.bg)}`;
  if (ink || ground) words.push(`${ink} ${ground}`.trim());
  return words.join(', ');
}

export function codePoints(text: string): string[] {
  return [...text].map(
    (character) => `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`,
  );
}

export function cellWords(cell: Cell): string {
  const content = codePoints(cell.text).join(' ') || 'erased or never written';
  const what =
    cell.width === 0 ? ['right half of a wide character'] : [content, `width ${cell.width}`];
  if (cell.sized)
    what.push(`part of “${cell.sized.text}”, ${cell.sized.cols}x${cell.sized.rows} cells`);
  if (cell.image) what.push(`${cell.image} image`);
  return [...what, styleWords(cell) || 'default style'].join(' · ');
}

export function paletteOf({ colors, modes }: TerminalState): Palette {
  return { changed: colors, reversed: modes['?5'] ?? false };
}

export function hasMargins({ margins, cols, rows }: TerminalState): boolean {
  return margins.top > 1 || margins.bottom < rows || margins.left > 1 || margins.right < cols;
}
