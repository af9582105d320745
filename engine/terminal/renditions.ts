// What each SGR parameter does to the pen, and its words.
import { OMITTED, type Params } from './parser/params.ts';
import {
  BLINK,
  BOLD,
  DEFAULT_COLOR,
  DIRECT,
  DOUBLE_UNDERLINE,
  FAINT,
  INDEXED,
  INVERSE,
  INVISIBLE,
  ITALIC,
  OVERLINE,
  STRIKE,
  UNDERLINE,
  unpackColor,
} from './screen/cell.ts';
import type { Pen } from './screen/pen.ts';

export const UNDERLINES = UNDERLINE | DOUBLE_UNDERLINE;

/** By parameter: its words, the flags that it sets and the flags that it clears. */
export const ATTRIBUTES: Record<number, [words: string, sets: number, clears: number]> = {
  1: ['bold', BOLD, 0],
  2: ['faint', FAINT, 0],
  3: ['italic', ITALIC, 0],
  4: ['underline', UNDERLINE, DOUBLE_UNDERLINE],
  5: ['blink', BLINK, 0],
  6: ['rapid blink', BLINK, 0],
  7: ['inverse', INVERSE, 0],
  8: ['invisible', INVISIBLE, 0],
  9: ['strikethrough', STRIKE, 0],
  21: ['double underline', DOUBLE_UNDERLINE, 0],
  22: ['neither bold nor faint', 0, BOLD | FAINT],
  23: ['not italic', 0, ITALIC],
  24: ['no underline', 0, UNDERLINES],
  25: ['no blink', 0, BLINK],
  27: ['not inverse', 0, INVERSE],
  28: ['visible', 0, INVISIBLE],
  29: ['no strikethrough', 0, STRIKE],
  53: ['overline', OVERLINE, 0],
  55: ['no overline', 0, OVERLINE],
};

const COLOR_NAMES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
/** By the sub-parameter of SGR 4: the plain parameter that it acts as, and the shape. */
const UNDERLINE_FORMS = [[24], [4], [21], [4, 'curly'], [4, 'dotted'], [4, 'dashed']] as const;
const BAD_COLOR = -1;

export function isExtendedColor(code: number): boolean {
  return code === 38 || code === 48 || code === 58;
}

/** How many values after the one at `at` belong to it. */
function argumentCount(params: Params, at: number): number {
  const subs = params.colons === 0 ? 0 : params.subCount(at);
  if (subs > 0 || !isExtendedColor(params.values[at])) return subs;
  const kindSubs = params.colons === 0 ? 0 : params.subCount(at + 1);
  const kind = params.raw(at + 1);
  return 1 + (kindSubs || (kind === 2 ? 3 : kind === 5 ? 1 : 0));
}

/** The colour that `38;5;n`, `38;2;r;g;b` or one of their colon forms at `at` gives. */
function extendedColor(params: Params, at: number, count: number): number {
  const kind = params.raw(at + 1);
  if (kind === 5) {
    const index = count >= 2 && at + 2 < params.length ? channel(params, at + 2) : BAD_COLOR;
    return index < 0 ? BAD_COLOR : INDEXED | index;
  }
  if (kind !== 2 || count < 4) return BAD_COLOR;
  // The full colon form has a colour space before the three channels.
  const first = at + (count > 4 ? 3 : 2);
  if (first + 2 >= params.length) return BAD_COLOR;
  const rgb =
    (channel(params, first) << 16) | (channel(params, first + 1) << 8) | channel(params, first + 2);
  return rgb < 0 ? BAD_COLOR : DIRECT | rgb;
}

/** A value up to 255, or -1. An empty sub-parameter is 0, an empty parameter is no value. */
function channel(params: Params, at: number): number {
  const value = params.values[at];
  if (value >>> 0 <= 255) return value;
  return value === OMITTED && (params.colons >> at) & 1 ? 0 : BAD_COLOR;
}

/** The colour of 30 to 37, 39, 90 to 97 and the backgrounds ten above them. */
function basicColor(code: number): number {
  const digit = code % 10;
  if (code >= 30 && code <= 49) return digit === 9 ? DEFAULT_COLOR : INDEXED | digit;
  return code >= 90 && code <= 107 && digit < 8 ? INDEXED | (digit + 8) : BAD_COLOR;
}

function isBackground(code: number): boolean {
  return (code >= 40 && code <= 49) || code >= 100;
}

/** Changes the pen, and returns whether every parameter meant something. */
export function applyRendition(pen: Pen, params: Params, from = 0): boolean {
  let understood = true;
  for (let at = from; at < params.length; at++) {
    const code = params.values[at];
    const count = argumentCount(params, at);
    if (isExtendedColor(code)) {
      if (!setColor(pen, code, extendedColor(params, at, count))) understood = false;
    } else if (count > 0) {
      if (code !== 4 || !setUnderline(pen, params.or(at + 1, 0))) understood = false;
    } else if (code <= 0) {
      pen.resetRendition();
    } else if (code === 59) {
      pen.annotate({ underlineColor: DEFAULT_COLOR });
    } else if (!setAttribute(pen, code) && !setColor(pen, code, basicColor(code))) {
      understood = false;
    }
    at += count;
  }
  return understood;
}

function setColor(pen: Pen, code: number, color: number): boolean {
  if (color === BAD_COLOR) return false;
  if (code === 58) pen.annotate({ underlineColor: color });
  else if (isBackground(code)) pen.bg = color;
  else pen.fg = color;
  return true;
}

function setAttribute(pen: Pen, code: number): boolean {
  const attribute = ATTRIBUTES[code];
  if (attribute === undefined) return false;
  pen.flags = (pen.flags & ~attribute[2]) | attribute[1];
  if (pen.note && (attribute[1] | attribute[2]) & UNDERLINES)
    pen.annotate({ underlineShape: null });
  return true;
}

function setUnderline(pen: Pen, form: number): boolean {
  if (form >= UNDERLINE_FORMS.length) return false;
  const [code, shape] = UNDERLINE_FORMS[form];
  setAttribute(pen, code);
  if (shape) pen.annotate({ underlineShape: shape });
  return true;
}

function colorWords(code: number, color: number): string {
  const layer =
    code === 58 || code === 59 ? 'underline' : isBackground(code) ? 'background' : 'text';
  const value = unpackColor(color);
  if (value === null) return `default ${layer} colour`;
  if (typeof value === 'string') return `${value} ${layer}`;
  if (value >= 16) return `${layer} in colour ${value}`;
  return `${value >= 8 ? 'bright ' : ''}${COLOR_NAMES[value % 8]} ${layer}`;
}

/** The words for one parameter without sub-parameters, if it means something. */
export function plainRenditionWords(code: number): string | undefined {
  if (code <= 0) return 'reset';
  if (isExtendedColor(code)) return undefined;
  const color = code === 59 ? DEFAULT_COLOR : basicColor(code);
  return ATTRIBUTES[code]?.[0] ?? (color === BAD_COLOR ? undefined : colorWords(code, color));
}

export function renditionWords(params: Params): string[] {
  const words: string[] = [];
  for (let at = 0; at < params.length; at++) {
    const code = params.values[at];
    const count = argumentCount(params, at);
    const form = code === 4 && count > 0 ? UNDERLINE_FORMS[params.or(at + 1, 0)] : undefined;
    if (isExtendedColor(code)) {
      const color = extendedColor(params, at, count);
      words.push(color === BAD_COLOR ? `a malformed colour (${code})` : colorWords(code, color));
    } else if (form) {
      words.push(form[1] ? `${form[1]} underline` : ATTRIBUTES[form[0]][0]);
    } else {
      words.push((count === 0 && plainRenditionWords(code)) || `unknown (${code})`);
    }
    at += count;
  }
  return words;
}
