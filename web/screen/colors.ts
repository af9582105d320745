import type { ScreenDump } from '../../engine/lab/dump/index.ts';
import { channelsOf, luma, paletteColor } from '../../engine/light.ts';
import type { Color, Style } from '../../engine/terminal/index.ts';

/** The colours of every screen on the page. Each terminal picks its own first sixteen. */
export const SCREEN_THEME = {
  foreground: '#d9dee7',
  background: '#0b0d11',
  cursor: '#d9dee7',
  ansi: [
    ['#000000', '#f0616d', '#5fc981', '#e2b95b', '#5b94f5', '#c97fe6', '#4cc3d1', '#cdd3dd'],
    ['#7d8696', '#ff8b93', '#88e6a6', '#f7d885', '#8ab5ff', '#e0a6f7', '#7fe2ed', '#ffffff'],
  ].flat(),
};

/** What a stream did to the colours of the whole screen. */
export interface Palette {
  /** By palette index or by name, as in the terminal's state. */
  changed: Record<string, string>;
  /** DECSCNM: the default foreground and background change places. */
  reversed: boolean;
}

export const PLAIN_PALETTE: Palette = { changed: {}, reversed: false };

export function paletteOf({ colors = {}, reverseVideo = false }: ScreenDump): Palette {
  return { changed: colors, reversed: reverseVideo };
}

export function defaultColor(
  which: 'foreground' | 'background',
  { changed, reversed }: Palette,
): string {
  const name = (which === 'foreground') === reversed ? 'background' : 'foreground';
  return changed[name] ?? SCREEN_THEME[name];
}

export function cssColor(color: Exclude<Color, null>, { changed }: Palette): string {
  if (typeof color === 'string') return color;
  return changed[color] ?? SCREEN_THEME.ansi[color] ?? paletteColor(color);
}

/** Whether black stands out better than white on a `#rrggbb` colour. */
export function isLight(color: string): boolean {
  return luma(channelsOf(color)) > 140;
}

/** The colours of a style's text and background, after inverse and reverse video. */
export function colorsOf(
  style: Partial<Pick<Style, 'fg' | 'bg' | 'inverse'>>,
  palette: Palette,
): { ink: string; ground: string } {
  const { fg = null, bg = null } = style;
  const ink = fg === null ? defaultColor('foreground', palette) : cssColor(fg, palette);
  const ground = bg === null ? defaultColor('background', palette) : cssColor(bg, palette);
  return style.inverse ? { ink: ground, ground: ink } : { ink, ground };
}
