import type { Machine } from '../machine.ts';
import { Params } from '../parser/params.ts';
import {
  applyRendition,
  isExtendedColor,
  ATTRIBUTES,
  plainRenditionWords,
  renditionWords,
  UNDERLINES,
} from '../renditions.ts';
import { INVISIBLE, OVERLINE, PROTECTED } from '../screen/cell.ts';
import { ECMA, XTERM } from '../sources.ts';
import { type Control, csi, csiList, family } from './define.ts';

const STACK_DEPTH = 10;
/** XTPUSHSGR's numbers for the two colours; 10 and 11 are their older numbers. */
const FOREGROUND = [30, 10];
const BACKGROUND = [31, 11];
const STACK_EXAMPLE = '\x1b[31ma\x1b[#{\x1b[1;34mb\x1b[#}c';

function sgrValues(): Record<string, string> {
  const values: Record<string, string> = {
    '4:0 to 4:5': 'no, single, double, curly, dotted or dashed underline',
    '38;5;n': 'text in colour n of the palette',
    '38;2;r;g;b': 'text in a direct colour; also 38:2::r:g:b',
    '48;5;n': 'background in colour n of the palette',
    '48;2;r;g;b': 'background in a direct colour; also 48:2::r:g:b',
    '58:5:n': 'underline in colour n of the palette',
    '58:2::r:g:b': 'underline in a direct colour',
  };
  for (let code = 0; code <= 107; code++) {
    const words = plainRenditionWords(code);
    if (words) values[code] = words;
  }
  return values;
}

/** The parameters as a terminal reads them that takes the red of `38:2:r:g:b` for a colour space. */
function asRead(term: Machine, params: Params): Params {
  let read = params;
  for (let at = 0; at < params.length; at += 1 + params.subCount(at)) {
    const isShort = params.subCount(at) === 4 && params.raw(at + 1) === 2;
    if (!isShort || !isExtendedColor(params.raw(at)) || !term.quirk('rgb-needs-color-space'))
      continue;
    if (read === params) (read = new Params()).copyFrom(params);
    read.values.set([params.raw(at + 3), params.raw(at + 4), 0], at + 2);
    term.remark = 'this terminal takes red for a colour space, green for red and blue for green';
  }
  return read;
}

function popPen(term: Machine): void {
  const top = term.device.penStack.at(-1);
  if (!top) {
    term.ignore('nothing was saved on the stack of pens');
    return;
  }
  term.device.penStack = term.device.penStack.slice(0, -1);
  const { pen, parts } = top;
  const has = (numbers: number[]): boolean =>
    parts.length === 0 || numbers.some((n) => parts.includes(n));
  const chosen = parts.reduce(
    (mask, part) => mask | (part <= 21 ? (ATTRIBUTES[part]?.[1] ?? 0) : 0),
    0,
  );
  const mask = parts.length === 0 ? ~PROTECTED : chosen;
  term.pen.flags = (term.pen.flags & ~mask) | (pen.flags & mask);
  if (has(FOREGROUND)) term.pen.fg = pen.fg;
  if (has(BACKGROUND)) term.pen.bg = pen.bg;
  if (mask & UNDERLINES) {
    const { underlineShape = null, underlineColor = 0 } = pen.note ?? {};
    term.pen.annotate({ underlineShape, underlineColor });
  }
}

function push(selector: string, id: string): Control {
  return csiList(selector, {
    id,
    mnemonic: 'XTPUSHSGR',
    unknownUnder: 'no-pen-stack',
    name: 'Push Rendition',
    summary: `Save the pen, or some of its attributes, on a stack of ${STACK_DEPTH}.`,
    source: XTERM,
    example: STACK_EXAMPLE.replace('#{', selector),
    params: [
      {
        name: 'attribute',
        default: 'all',
        values: { '1 to 9, 21': 'as in SGR', 30: 'text colour', 31: 'background' },
      },
    ],
    explain: (_, params) =>
      params.toString() ? `save parts of the pen (${params})` : 'save the pen',
    run(term, { params }) {
      const { penStack } = term.device;
      const parts = params.toString() ? params.toArray() : [];
      if (penStack.length === STACK_DEPTH) term.ignore('the stack of pens is full');
      else term.device.penStack = [...penStack, { pen: term.pen.clone(), parts }];
    },
  });
}

function pop(selector: string, id: string): Control {
  return csi(selector, {
    id,
    mnemonic: 'XTPOPSGR',
    unknownUnder: 'no-pen-stack',
    name: 'Pop Rendition',
    summary: 'Restore what XTPUSHSGR saved last.',
    source: XTERM,
    example: STACK_EXAMPLE.replace('#}', selector),
    run: popPen,
  });
}

export const renditionControls = family('rendition', [
  csiList('m', {
    mnemonic: 'SGR',
    name: 'Select Graphic Rendition',
    summary: 'Change the pen: the colours and attributes of the text that follows.',
    source: ECMA,
    example: '\x1b[1;31mbold red\x1b[0m plain',
    params: [{ name: 'attribute', default: '0', values: sgrValues() }],
    quirks: ['no-invisible-text', 'rgb-needs-color-space'],
    takesColons: true,
    explain: (_, params) => `pen: ${renditionWords(params).join(', ')}`,
    run(term, { params }) {
      const read = params.colons === 0 ? params : asRead(term, params);
      if (!applyRendition(term.pen, read)) term.remark = 'an unknown SGR parameter was skipped';
      const rare = term.pen.flags & (INVISIBLE | OVERLINE);
      if (rare !== 0 && term.quirk('no-invisible-text')) term.pen.flags ^= rare;
    },
  }),
  push('#{', 'XTPUSHSGR'),
  pop('#}', 'XTPOPSGR'),
  push('#p', 'XTPUSHSGR-p'),
  pop('#q', 'XTPOPSGR-q'),
]);
