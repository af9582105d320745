import { splitWideKeepingStyle } from '../actions/erase.ts';
import { areaOf, page, type Rectangle, rectangleOf } from '../actions/rectangle.ts';
import type { Machine } from '../machine.ts';
import type { Params } from '../parser/params.ts';
import { applyRendition, ATTRIBUTES } from '../renditions.ts';
import {
  BLINK,
  BOLD,
  EMPTY_NOTE,
  FLAG_SHIFT,
  INVERSE,
  PROTECTED,
  SPACE,
  TAIL,
  UNDERLINE,
  WORDS,
} from '../screen/cell.ts';
import { Pen } from '../screen/pen.ts';
import type { Row } from '../screen/row.ts';
import { DEC } from '../sources.ts';
import { charWidth } from '../unicode/width.ts';
import { quote } from '../words.ts';
import {
  choice,
  type Control,
  csi,
  csiList,
  type Entry,
  family,
  number,
  type Param,
} from './define.ts';

const BLOCK = 'abcdefgh\r\nabcdefgh\r\nabcdefgh';
const COMMON = { source: DEC, level: 4, unknownUnder: 'no-rectangles' } as const;

export const CORNERS: Param[] = ['top', 'left', 'bottom', 'right'].map((name) => ({
  name,
  fallback: 0,
  default: 'the edge',
}));

function areaWords({ top, left, rowEnd, colEnd }: Rectangle): string {
  return `${top + 1},${left + 1} to ${rowEnd},${colEnd}`;
}

/** Words for the corners on the screen that these parameters select. */
export function cornerWords(term: Machine, corners: number[]): string {
  const area = areaOf(term, corners);
  return area ? areaWords(area) : 'no cells';
}

/** Only as much is copied as has room at the target. */
function explainCopy(term: Machine, ...values: number[]): string {
  const [source, target] = [areaOf(term, values), areaOf(term, [values[5], values[6], 0, 0])];
  if (!source || !target) return 'copy no cells';
  const rowEnd = Math.min(source.rowEnd, source.top + target.rowEnd - target.top);
  const colEnd = Math.min(source.colEnd, source.left + target.colEnd - target.left);
  return `copy ${areaWords({ ...source, rowEnd, colEnd })} to ${target.top + 1},${target.left + 1}`;
}

function rowsOf(term: Machine, area: Rectangle): Row[] {
  return term.lines.slice(area.top, area.rowEnd);
}

/** Fills with the pen's attributes. With a pen of default colours, xterm keeps the cells' colours. */
function fill(term: Machine, code: number, corners: number[]): void {
  const area = rectangleOf(term, corners);
  if (!area) return;
  const { flags, fg, bg } = term.pen;
  const width = charWidth(code);
  for (const line of rowsOf(term, area)) {
    splitWideKeepingStyle(line, area.left);
    splitWideKeepingStyle(line, area.colEnd);
    for (let col = area.left; col < area.colEnd; col++) {
      const isTail = (col - area.left) % width === 1;
      const shown = isTail ? TAIL : col + width > area.colEnd ? SPACE : code;
      const [oldFg, oldBg] = [line.cells[col * WORDS + 1], line.cells[col * WORDS + 2]];
      line.fill(
        col,
        col + 1,
        shown | (flags << FLAG_SHIFT),
        fg || bg ? fg : oldFg,
        fg || bg ? bg : oldBg,
      );
    }
  }
}

function eraseUnprotected(term: Machine, ...corners: number[]): void {
  const area = rectangleOf(term, corners);
  if (!area) return;
  for (const line of rowsOf(term, area)) {
    for (let col = area.left; col < area.colEnd; col++) {
      if (term.protection === 'dec' && line.flags(col) & PROTECTED) continue;
      splitWideKeepingStyle(line, col);
      splitWideKeepingStyle(line, col + 1);
      line.setCode(col, SPACE);
    }
  }
}

function copy(term: Machine, ...values: number[]): void {
  const source = rectangleOf(term, values);
  const target = source && rectangleOf(term, [values[5], values[6], 0, 0]);
  if (!source || !target) return;
  const width = Math.min(source.colEnd - source.left, target.colEnd - target.left);
  const originals = rowsOf(term, source).map((line) => line.clone());
  rowsOf(term, target)
    .slice(0, originals.length)
    .forEach((line, n) => {
      const original = originals[n];
      original.tags = null;
      for (const edge of [0, width]) {
        splitWideKeepingStyle(original, source.left + edge);
        splitWideKeepingStyle(line, target.left + edge);
      }
      line.copy(original, source.left, target.left, width);
    });
}

const CHANGEABLE = [1, 4, 5, 7, 8, 22, 24, 25, 27, 28];

function changed(flags: number, code: number): number {
  if (code === 0) return flags & ~(BOLD | UNDERLINE | BLINK | INVERSE);
  if (!CHANGEABLE.includes(code)) return flags;
  const [, sets, clears] = ATTRIBUTES[code];
  return (flags & ~clears) | sets;
}

function reversed(flags: number, code: number): number {
  return CHANGEABLE.includes(code) ? flags ^ ATTRIBUTES[code][1] : flags;
}

const cornersOf = (params: Params): number[] => CORNERS.map((_, n) => params.or(n, 0));

function restyle(term: Machine, params: Params, change: typeof changed): void {
  const area = rectangleOf(term, cornersOf(params));
  if (!area) return;
  const codes = params.toArray().slice(CORNERS.length);
  const bounds = term.device.rectangularExtent ? area : page(term);
  rowsOf(term, area).forEach((line, n, lines) => {
    const end = n === lines.length - 1 ? area.colEnd : bounds.colEnd;
    for (let col = n === 0 ? area.left : bounds.left; col < end; col++) {
      line.setFlags(col, codes.reduce(change, line.flags(col)));
    }
  });
}

/** kitty's DECCARA is SGR for cells. A stretch of text may end left of where it began. */
function restyleFreely(term: Machine, params: Params): void {
  const offset = term.modes.origin ? term.top : 0;
  const [top, bottom] = [params.or(0, 1) - 1 + offset, params.or(2, term.rows) - 1 + offset];
  const [left, right] = [Math.min(params.or(1, 1), term.cols) - 1, params.or(3, term.cols)];
  const isBlock = term.device.rectangularExtent;
  term.lines.slice(top, bottom + 1).forEach((line, n) => {
    const runsOn = !isBlock && (top + n < bottom || (n === 0 && right < left));
    const end = runsOn ? term.cols : Math.min(right, term.cols);
    for (let col = isBlock || n === 0 ? left : 0; col < end; col++) {
      const { flags, fg, bg, note } = restyled(line, col, params);
      line.fill(col, col + 1, line.code(col) | (flags << FLAG_SHIFT), fg, bg);
      line.written(col, col + 1, note);
    }
  });
}

function restyled(line: Row, col: number, params: Params): Pen {
  const pen = new Pen();
  const old = line.notes?.[col];
  [pen.flags, pen.fg, pen.bg, pen.note] = [
    line.flags(col),
    line.cells[col * WORDS + 1],
    line.cells[col * WORDS + 2],
    old,
  ];
  applyRendition(pen, params, CORNERS.length);
  if (old?.marks) pen.note ??= { ...EMPTY_NOTE, marks: old.marks };
  return pen;
}

function restyling(
  selector: string,
  verb: string,
  change: typeof changed,
  entry: Pick<Entry, 'mnemonic' | 'name' | 'summary' | 'keptUnder'>,
): Control {
  return csiList(selector, {
    ...entry,
    ...COMMON,
    example: `${BLOCK}\x1b[1;3;2;5;7${selector}`,
    params: [...CORNERS, { name: 'attribute', default: 'none' }],
    explain(term, params) {
      const acts = (code: number): boolean => change(0, code) !== 0 || change(~0, code) !== ~0;
      const codes = params.toArray().slice(CORNERS.length).filter(acts);
      const words = codes.map((code) => (code === 0 ? 'all off' : ATTRIBUTES[code][0]));
      return `${verb} ${words.join(', ') || 'nothing'} from ${cornerWords(term, cornersOf(params))}`;
    },
    run: (term, { params }) =>
      term.peek('no-rectangles') ? restyleFreely(term, params) : restyle(term, params, change),
  });
}

function isPrintable(code: number): boolean {
  const isSurrogate = code >= 0xd800 && code <= 0xdfff;
  return code >= SPACE && !(code >= 0x7f && code < 0xa0) && !isSurrogate && charWidth(code) > 0;
}

const EXTENTS = {
  0: 'restyle all text between the corners',
  1: 'restyle all text between the corners',
  2: 'restyle the rectangle alone',
};

export const rectangleControls = family('rectangles', [
  csi('$v', {
    mnemonic: 'DECCRA',
    name: 'Copy Rectangular Area',
    summary: 'Copy a rectangle of cells, with their styles, to another place.',
    ...COMMON,
    example: `${BLOCK}\x1b[1;1;2;3;1;3;12;1$v`,
    params: [
      ...CORNERS,
      number('page'),
      { ...CORNERS[0], name: 'to-row' },
      { ...CORNERS[1], name: 'to-column' },
      number('to-page'),
    ],
    explain: explainCopy,
    run: copy,
  }),
  csi('$x', {
    mnemonic: 'DECFRA',
    name: 'Fill Rectangular Area',
    summary: 'Fill a rectangle with one character, given by its code, in the pen’s style.',
    ...COMMON,
    example: '\x1b[42;2;3;4;9$x',
    params: [number('character', 0), ...CORNERS],
    explain: (term, code, ...corners) =>
      `fill ${cornerWords(term, corners)} with ${isPrintable(code) ? quote(String.fromCharCode(code)) : `the code ${code}`}`,
    run(term, code, ...corners) {
      if (isPrintable(code)) fill(term, code, corners);
      else term.ignore('that character cannot be printed');
    },
  }),
  csi('$z', {
    mnemonic: 'DECERA',
    name: 'Erase Rectangular Area',
    summary: 'Fill a rectangle with spaces, protected cells too.',
    ...COMMON,
    example: `${BLOCK}\x1b[1;3;2;5$z`,
    params: CORNERS,
    explain: (term, ...corners) => `erase ${cornerWords(term, corners)}`,
    run: (term, ...corners) => fill(term, SPACE, corners),
  }),
  csi('${', {
    mnemonic: 'DECSERA',
    name: 'Selective Erase Rectangular Area',
    summary: 'Erase the characters in a rectangle that DECSCA does not protect. Styles stay.',
    ...COMMON,
    example: 'ab\x1b[1"qcd\x1b[0"qef\x1b[1;2;1;5${',
    params: CORNERS,
    explain: (term, ...corners) => `erase unprotected cells from ${cornerWords(term, corners)}`,
    run: eraseUnprotected,
  }),
  restyling('$r', 'apply', changed, {
    mnemonic: 'DECCARA',
    keptUnder: ['but-deccara'],
    name: 'Change Attributes in Rectangular Area',
    summary:
      'Set or clear bold, underline, blink, inverse and invisible in an area. DECSACE gives its shape.',
  }),
  restyling('$t', 'flip', reversed, {
    mnemonic: 'DECRARA',
    name: 'Reverse Attributes in Rectangular Area',
    summary:
      'Flip bold, underline, blink, inverse and invisible in an area. DECSACE gives its shape.',
  }),
  csi('*x', {
    mnemonic: 'DECSACE',
    keptUnder: ['but-deccara'],
    name: 'Select Attribute Change Extent',
    summary: 'Choose whether DECCARA and DECRARA take a stretch of text or a rectangle.',
    ...COMMON,
    example: `${BLOCK}\x1b[2*x\x1b[1;3;2;5;7$r`,
    params: [choice('extent', EXTENTS)],
    explain: (_, extent) => EXTENTS[extent === 2 ? 2 : 0],
    run(term, extent) {
      term.device.rectangularExtent = extent === 2;
    },
  }),
]);
