// Reads the SGR parameters with which a terminal describes its cells. It shares no code with the
// engine, which would hide the engine's faults.
import type { CellStyle, StyleField } from '../../engine/lab/dump/index.ts';
import { hexColor } from '../../engine/terminal/index.ts';

const CODES: Partial<Record<string, CellStyle>> = {
  1: { bold: true },
  2: { faint: true },
  3: { italic: true },
  4: { underline: true },
  5: { blink: true },
  6: { blink: true },
  7: { inverse: true },
  8: { invisible: true },
  9: { strike: true },
  21: { underline: true, underlineStyle: 'double' },
  53: { overline: true },
  '4:2': { underline: true, underlineStyle: 'double' },
  '4:3': { underline: true, underlineStyle: 'curly' },
  '4:4': { underline: true, underlineStyle: 'dotted' },
  '4:5': { underline: true, underlineStyle: 'dashed' },
  // This is how tmux writes 53.
  '5:3': { overline: true },
};

const ENDS: Partial<Record<number, StyleField[]>> = {
  22: ['bold', 'faint'],
  23: ['italic'],
  24: ['underline', 'underlineStyle'],
  25: ['blink'],
  27: ['inverse'],
  28: ['invisible'],
  29: ['strike'],
};

const LAYERS = { 3: 'fg', 4: 'bg', 5: 'underlineColor', 9: 'fg', 10: 'bg' } as const;

export function applySgr(before: CellStyle, parameters: string): CellStyle {
  let style = { ...before };
  const rest = parameters.split(';');
  while (rest.length > 0) {
    const parameter = rest.shift() as string;
    const [code, ...subs] = parameter.split(':').map(Number);
    const layer = LAYERS[Math.floor(code / 10) as keyof typeof LAYERS];
    if (code === 0) {
      style = {};
    } else if (CODES[parameter]) {
      if (CODES[parameter].underline) delete style.underlineStyle;
      Object.assign(style, CODES[parameter]);
    } else if (ENDS[code]) {
      for (const field of ENDS[code]) delete style[field];
    } else if (layer && code % 10 === 8) {
      const values = subs.length > 0 ? subs : rest.splice(0, rest[0] === '5' ? 2 : 4).map(Number);
      const [red, green, blue] = values.slice(-3);
      style[layer] = values[0] === 5 ? values[1] : hexColor((red << 16) | (green << 8) | blue);
    } else if (layer && code % 10 === 9) {
      delete style[layer];
    } else if (layer) {
      style[layer] = (code % 10) + (code >= 90 ? 8 : 0);
    }
  }
  return style;
}
