// Reports on what the screen holds.
import { rectangleOf } from '../actions/rectangle.ts';
import { mayReportContent, replyCsi, replyDcs } from '../actions/reply.ts';
import type { Machine } from '../machine.ts';
import {
  BLINK,
  BOLD,
  COUNTED_BLANK,
  INVERSE,
  INVISIBLE,
  TAIL,
  UNDERLINE,
  WORDS,
} from '../screen/cell.ts';
import { Pen } from '../screen/pen.ts';
import type { Row } from '../screen/row.ts';
import { styleToReport } from '../sgr-text.ts';
import { DEC, XTERM } from '../sources.ts';
import { hex } from '../words.ts';
import { csi, family, number } from './define.ts';
import { CORNERS, cornerWords } from './rectangles.ts';

// The bits of XTCHECKSUM.
const NOT_NEGATED = 1;
const NO_ATTRIBUTES = 2;
const COUNTS_BLANKS = 4;
const SKIPS_UNWRITTEN = 8;
const WHOLE_CODES = 16;

const SPACE = 0x20;
const ATTRIBUTE_VALUES = [
  [UNDERLINE, 0x10],
  [INVERSE, 0x20],
  [BLINK, 0x40],
  [BOLD, 0x80],
];

function cellValue(line: Row, col: number, options: number): number {
  const flags = line.flags(col);
  const code = line.code(col);
  // xterm holds a space for an invisible character, and U+FFFF for the right half of a wide one.
  let value = code === TAIL ? 0xffff : code < TAIL || flags & INVISIBLE ? SPACE : code;
  if (!(options & WHOLE_CODES)) value &= 0xff;
  if (options & NO_ATTRIBUTES) return value;
  return ATTRIBUTE_VALUES.reduce((sum, [flag, worth]) => sum + (flags & flag ? worth : 0), value);
}

function marksValue(line: Row, col: number, options: number): number {
  const marks = options & WHOLE_CODES ? '' : (line.notes?.[col]?.marks ?? '');
  return [...marks].reduce((sum, mark) => sum + (mark.codePointAt(0) ?? 0), 0);
}

/** As xterm 379 sums it: a blank that nothing was drawn in counts only as the first cell. */
function checksum(term: Machine, corners: number[]): number {
  const area = rectangleOf(term, corners);
  if (!area) return 0;
  const options = term.device.checksumOptions;
  let sum = 0;
  for (let row = area.top; row < area.rowEnd; row++) {
    const line = term.lines[row];
    for (let col = area.left; col < area.colEnd; col++) {
      const drawn = line.code(col) >= COUNTED_BLANK;
      const value = cellValue(line, col, options);
      if (options & COUNTS_BLANKS) {
        if (drawn || !(options & SKIPS_UNWRITTEN)) sum += value + marksValue(line, col, options);
      } else {
        const styled = line.flags(col) !== 0 || line.cells[col * WORDS + 2] !== 0;
        if (drawn || styled || (row === area.top && col === area.left)) sum += value;
      }
    }
  }
  return (options & NOT_NEGATED ? sum : -sum) & 0xffff;
}

/** The attributes and colours that all cells of a rectangle have. */
function commonPen(term: Machine, corners: number[]): Pen {
  const area = rectangleOf(term, corners);
  const pen = new Pen();
  for (let row = area?.top ?? 0; area && row < area.rowEnd; row++) {
    const line = term.lines[row];
    for (let col = area.left; col < area.colEnd; col++) {
      const first = row === area.top && col === area.left;
      const [fg, bg] = [line.cells[col * WORDS + 1], line.cells[col * WORDS + 2]];
      pen.flags = first ? line.flags(col) : pen.flags & line.flags(col);
      pen.fg = first || pen.fg === fg ? fg : 0;
      pen.bg = first || pen.bg === bg ? bg : 0;
    }
  }
  return pen;
}

export const screenReports = family('reports', [
  csi('*y', {
    mnemonic: 'DECRQCRA',
    name: 'Request Checksum of Rectangular Area',
    summary:
      'Ask for a sum over the characters and attributes of a rectangle. Test suites read the screen this way.',
    source: DEC,
    example: 'abc\x1b[1;1;1;1;1;3*y',
    level: 4,
    unknownUnder: 'no-rectangles',
    quirks: ['window-ops-refused'],
    params: [number('id', 0), number('page'), ...CORNERS],
    explain: (term, _id, _page, ...corners) =>
      `ask for the checksum of ${cornerWords(term, corners)}`,
    run(term, id, _page, ...corners) {
      if (mayReportContent(term))
        replyDcs(term, `${id}!~${hex(checksum(term, corners), 4).toUpperCase()}`);
    },
  }),
  csi('#y', {
    mnemonic: 'XTCHECKSUM',
    name: 'Select Checksum Extension',
    summary:
      'Change how DECRQCRA sums. Add 1 not to negate, 2 to leave out attributes, 4 to count blanks, 8 to skip cells never written, 16 for whole code points.',
    source: XTERM,
    example: 'abc\x1b[1#y\x1b[1;1;1;1;1;3*y',
    level: 4,
    params: [number('options', 0)],
    explain: (_, options) => `sum checksums with the options ${options}`,
    run(term, options) {
      term.device.checksumOptions = options;
    },
  }),
  csi('#|', {
    mnemonic: 'XTREPORTSGR',
    optional: 'XTREPORTSGR',
    name: 'Report Rendition of Area',
    summary: 'Ask for the attributes and colours that all cells of a rectangle share.',
    source: XTERM,
    example: '\x1b[1;4mab\x1b[24mc\x1b[1;1;1;3#|',
    unknownUnder: 'no-rectangles',
    params: CORNERS,
    explain: (term, ...corners) => `ask for the style shared from ${cornerWords(term, corners)}`,
    run: (term, ...corners) =>
      replyCsi(term, `${styleToReport(commonPen(term, corners).style())}m`),
  }),
]);
