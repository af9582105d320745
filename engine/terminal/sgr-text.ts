import { channelsOf } from './palette.ts';
import type { Color, Style } from './types.ts';

const UNDERLINES = { single: '4', double: '4:2', curly: '4:3', dotted: '4:4', dashed: '4:5' };

/** `base` is 30 for the foreground, 40 for the background and 50 for the underline. */
function colorToSgr(color: Color, base: number, separator: ';' | ':'): string[] {
  if (color === null) return [];
  if (typeof color === 'string') {
    const channels = channelsOf(color);
    const colorSpace = separator === ':' ? [''] : [];
    return [[base + 8, 2, ...colorSpace, ...channels].join(separator)];
  }
  if (color >= 16 || base === 50) return [[base + 8, 5, color].join(separator)];
  return [String(color < 8 ? base + color : base + 52 + color)];
}

/** The SGR parameters that turn the default pen into this style: `1;31`, or `0`. */
export function styleToSgr(style: Style): string {
  const parts = [
    style.bold && '1',
    style.faint && '2',
    style.italic && '3',
    style.underline && UNDERLINES[style.underline],
    style.blink && '5',
    style.inverse && '7',
    style.invisible && '8',
    style.strike && '9',
    style.overline && '53',
    ...colorToSgr(style.fg, 30, ';'),
    ...colorToSgr(style.bg, 40, ';'),
    ...colorToSgr(style.underlineColor, 50, ':'),
  ];
  return parts.filter(Boolean).join(';') || '0';
}

/** The style as xterm reports it: after a 0, in xterm's order, and with colons inside colours. */
export function styleToReport(style: Style): string {
  const double = style.underline === 'double';
  const parts = [
    '0',
    style.bold && '1',
    style.underline &&
      !double &&
      (style.underline === 'single' ? '4' : UNDERLINES[style.underline]),
    style.blink && '5',
    style.inverse && '7',
    style.invisible && '8',
    style.faint && '2',
    style.italic && '3',
    style.strike && '9',
    double && '21',
    style.overline && '53',
    ...colorToSgr(style.fg, 30, ':'),
    ...colorToSgr(style.bg, 40, ':'),
    ...colorToSgr(style.underlineColor, 50, ':'),
  ];
  return parts.filter(Boolean).join(';');
}

/** The style as kitty reports it. It has no number for a dotted or a dashed underline. */
export function styleToKittyReport(style: Style): string {
  const colors = [
    ...colorToSgr(style.fg, 30, ':'),
    ...colorToSgr(style.bg, 40, ':'),
    ...colorToSgr(style.underlineColor, 50, ':'),
  ];
  const parts = [
    style.bold !== style.faint && '22',
    style.bold && '1',
    style.faint && '2',
    style.italic && '3',
    style.inverse && '7',
    style.strike && '9',
    style.blink && '5',
    ...colors.map((color) => color.replace('::', ':')),
    style.underline && UNDERLINES[style.underline].replace(/:[45]/, ':'),
  ].filter(Boolean);
  return parts.length > 0 ? `0;${parts.join(';')}` : '';
}
