// The forms of @expect and @goal: how each is read, written and explained.
import type { Arguments } from './arguments.ts';
import { quoteBytes } from './escape.ts';
import type { Check } from './script.ts';

/** A directive or a check, as completion, hovers and messages need it. */
export interface SyntaxDoc {
  name: string;
  /** `@size COLSxROWS`, `row N "text"` */
  usage: string;
  summary: string;
  example: string;
}

export type CheckOf<W extends Check['what']> = Extract<Check, { what: W }>;

interface Form<C> {
  takes: string;
  example: string;
  summary: string;
  read(args: Arguments): Omit<C, 'what'>;
  /** What it looks at, for a check that takes more than the wanted value. */
  subject?(check: C): string;
  value(check: C): string;
}

type Place = { row: number; col: number };
const place = ({ row, col }: Place): string => `${row},${col}`;
const onOff = ({ on }: { on: boolean }): string => (on ? 'on' : 'off');
const rowNumber = ({ row }: { row: number }): string => String(row);
const quotedText = ({ text }: { text: string }): string => quoteBytes(text);
const quotedSgr = ({ sgr }: { sgr: string }): string => quoteBytes(sgr);

const textForm = {
  takes: '"text"',
  read: (args: Arguments): { text: string } => ({ text: args.string() }),
  value: quotedText,
};

const rowForm = {
  takes: 'N "text"',
  example: '1 "hello"',
  read: (args: Arguments): { row: number; text: string } => ({
    row: args.place('a row'),
    text: args.string(),
  }),
  subject: rowNumber,
  value: quotedText,
};

const FORMS: { [W in Check['what']]: Form<CheckOf<W>> } = {
  row: { ...rowForm, summary: 'The text of a row. Trailing blanks do not count.' },
  cursor: {
    takes: 'ROW,COL',
    example: '2,4',
    summary: 'Where the cursor is, counted from the corner of the screen.',
    read: (args) => args.cell(),
    value: place,
  },
  screen: {
    takes: 'primary|alt',
    example: 'alt',
    summary: 'Which screen is shown.',
    read: (args) => ({ screen: args.choice('a screen', ['primary', 'alt']) }),
    value: ({ screen }) => screen,
  },
  pen: {
    takes: '"SGR"',
    example: '"1;31"',
    summary: 'The pen is what these SGR parameters make of the default pen, in any spelling.',
    read: (args) => ({ sgr: args.sgr() }),
    value: quotedSgr,
  },
  reply: {
    takes: '"bytes"',
    example: '"\\e[2;5R"',
    summary: 'The latest reply, or the latest few joined, since the last such check. "" is none.',
    read: (args) => ({ bytes: args.bytes() }),
    value: ({ bytes }) => quoteBytes(bytes),
  },
  cell: {
    takes: 'ROW,COL "text"',
    example: '1,3 "x"',
    summary: 'The text of a cell. "" is an erased or never-written cell, " " a printed space.',
    read: (args) => ({ ...args.cell(), text: args.string() }),
    subject: place,
    value: quotedText,
  },
  style: {
    takes: 'ROW,COL "SGR"',
    example: '1,3 "1;31"',
    summary: 'The colours and attributes of a cell, as SGR parameters.',
    read: (args) => ({ ...args.cell(), sgr: args.sgr() }),
    subject: place,
    value: quotedSgr,
  },
  width: {
    takes: 'ROW,COL 0|1|2',
    example: '1,3 2',
    summary: 'The width of a cell: 2 for a wide character, 0 for its right half.',
    read: (args) => ({ ...args.cell(), width: Number(args.choice('a width', ['0', '1', '2'])) }),
    subject: place,
    value: ({ width }) => String(width),
  },
  link: {
    takes: 'ROW,COL "address"',
    example: '1,3 "https://example.com"',
    summary: 'The hyperlink on a cell. "" is none.',
    read: (args) => ({ ...args.cell(), uri: args.string() }),
    subject: place,
    value: ({ uri }) => quoteBytes(uri),
  },
  contains: { ...textForm, example: '"done"', summary: 'Some row of the screen has this text.' },
  lacks: { ...textForm, example: '"error"', summary: 'No row of the screen has this text.' },
  mode: {
    takes: 'ID on|off',
    example: '?25 off',
    summary: 'Whether a mode is set: 4 is an ANSI mode, ?25 a private one.',
    read: (args) => ({ id: args.take(/\??\d+/y, "a mode's number")[0], on: args.flag() }),
    subject: ({ id }) => id,
    value: onOff,
  },
  size: {
    takes: 'COLSxROWS',
    example: '132x24',
    summary: 'The size of the screen.',
    read: (args) => args.size(),
    value: ({ cols, rows }) => `${cols}x${rows}`,
  },
  title: { ...textForm, example: '"vim"', summary: "The window's title." },
  'pending-wrap': {
    takes: 'on|off',
    example: 'on',
    summary: 'Whether the next character will first wrap to a new row.',
    read: (args) => ({ on: args.flag() }),
    value: onOff,
  },
  'cursor-shape': {
    takes: 'block|underline|bar',
    example: 'bar',
    summary: 'The shape of the cursor.',
    read: (args) => ({ shape: args.choice('a shape', ['block', 'underline', 'bar']) }),
    value: ({ shape }) => shape,
  },
  'saved-cursor': {
    takes: 'ROW,COL|none',
    example: '2,4',
    summary: 'The cursor that is saved for the screen that is shown.',
    read: (args) => ({ at: args.maybe(/none\b/iy) ? null : args.cell() }),
    value: ({ at }) => (at ? place(at) : 'none'),
  },
  margins: {
    takes: 'TOP,BOTTOM',
    example: '2,4',
    summary: 'The first and last row of the scroll region.',
    read(args) {
      const [top, bottom] = args.pair('the top row', 'the bottom row');
      return { top, bottom };
    },
    value: ({ top, bottom }) => `${top},${bottom}`,
  },
  'side-margins': {
    takes: 'LEFT,RIGHT',
    example: '3,8',
    summary: 'The first and last column of the scroll region.',
    read(args) {
      const [left, right] = args.pair('the left column', 'the right column');
      return { left, right };
    },
    value: ({ left, right }) => `${left},${right}`,
  },
  tabs: {
    takes: 'COL,COL,…|none',
    example: '9,17',
    summary: 'All the tab stops.',
    read(args) {
      if (args.maybe(/none\b/iy)) return { cols: [] };
      const cols = [args.place('a column')];
      while (args.maybe(/,/y)) cols.push(args.place('a column'));
      return { cols };
    },
    value: ({ cols }) => cols.join(',') || 'none',
  },
  wrapped: {
    takes: 'N on|off',
    example: '1 on',
    summary: 'Whether a row continues on the next one.',
    read: (args) => ({ row: args.place('a row'), on: args.flag() }),
    subject: rowNumber,
    value: onOff,
  },
  'line-size': {
    takes: 'N SIZE',
    example: '1 double-width',
    summary: 'Whether a row is single, double-width, double-top or double-bottom.',
    read: (args) => ({
      row: args.place('a row'),
      size: args.choice('a line size', ['single', 'double-width', 'double-top', 'double-bottom']),
    }),
    subject: rowNumber,
    value: ({ size }) => size,
  },
  'hidden-row': { ...rowForm, summary: 'The text of a row of the screen that is not shown.' },
  scrollback: {
    takes: 'N',
    example: '3',
    summary: 'How many rows the scrollback holds.',
    read: (args) => ({ rows: args.count('a number of rows') }),
    value: ({ rows }) => String(rows),
  },
  'scrollback-row': {
    ...rowForm,
    summary: 'The text of a row of the scrollback; 1 is the oldest.',
  },
};

const NAMES = Object.keys(FORMS) as Check['what'][];

export const CHECKS: readonly SyntaxDoc[] = NAMES.map((name) => ({
  name,
  usage: `${name} ${FORMS[name].takes}`,
  summary: FORMS[name].summary,
  example: `${name} ${FORMS[name].example}`,
}));

export function readCheck(args: Arguments, directive: string): Check {
  const what = args.choice('a check', NAMES);
  args.example = `@${directive} ${what} ${FORMS[what].example}`;
  return { what, ...FORMS[what].read(args) } as Check;
}

const formOf = (check: Check): Form<Check> => FORMS[check.what] as Form<Check>;

/** The value that a check wants, as it is written. */
export function checkValue(check: Check): string {
  return formOf(check).value(check);
}

/** A check as it stands after `@expect`. */
export function formatCheck(check: Check): string {
  const subject = formOf(check).subject?.(check);
  return `${check.what} ${subject ? `${subject} ` : ''}${checkValue(check)}`;
}
