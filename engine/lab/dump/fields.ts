// The fields in which two dumps are compared, the most important first. A new field is one entry here.
import { paletteColor } from '../../terminal/palette.ts';
import { plural } from '../../terminal/words.ts';
import { differingCells, withoutJoiners, type CellDifference, type Sides } from './cells.ts';
import { MOST_REPLIES, SCROLLBACK_ROWS, type CellPlace, type ScreenDump } from './dump.ts';
import { columnsOf, lineOf } from './pack.ts';

/** A difference in words: `what` is `values[0]` on one side and `values[1]` on the other. */
export interface Detail {
  what: string;
  values: [string, string];
  /** The first cell that differs, for text and styles. Rows of the scrollback are negative. */
  cell?: CellPlace;
}

interface Compared {
  sides: Sides;
  /** The cells of the screen that differ. */
  cells: CellDifference[];
  styles: boolean;
}

interface FieldRule {
  /** Its name in a sentence. */
  words: string;
  /** Whether a dump has this field. If left out, every dump has it. */
  isGiven?(dump: ScreenDump): boolean;
  /** Whether a dump shows that the script made use of it. */
  isUsed?(dump: ScreenDump): boolean;
  /** The first place where it differs. */
  detail(compared: Compared): Detail | undefined;
}

const RULES = {
  size: {
    words: 'size',
    detail: ({ sides }) => unequal('the size', sides, ({ cols, rows }) => `${cols}x${rows}`),
  },
  text: {
    words: 'text',
    isGiven: ({ noText }) => !noText,
    isUsed: () => true,
    detail: ({ sides, cells }) => inCell(sides, cells.find(isText)),
  },
  cursor: {
    words: 'the cursor',
    detail: ({ sides }) =>
      unequal(
        'the cursor',
        sides,
        ({ cursor, cols }) => `${cursor.row},${cursor.col === cols + 1 ? cols : cursor.col}`,
      ),
  },
  style: {
    words: 'styles',
    isGiven: ({ styles }) => styles !== undefined,
    isUsed: ({ styles }) => Boolean(styles?.runs.length),
    detail: ({ sides, cells }) =>
      inCell(
        sides,
        cells.find((cell) => !isText(cell)),
      ),
  },
  'cursor-visibility': {
    words: 'whether the cursor shows',
    isGiven: ({ cursorVisible }) => cursorVisible !== undefined,
    isUsed: ({ cursorVisible }) => cursorVisible === false,
    detail: ({ sides }) =>
      unequal('the cursor', sides, ({ cursorVisible }) => (cursorVisible ? 'shown' : 'hidden')),
  },
  'cursor-shape': {
    words: "the cursor's shape",
    isGiven: ({ cursorShape }) => cursorShape !== undefined,
    isUsed: ({ cursorShape = 'block', cursorVisible }) =>
      cursorShape !== 'block' && cursorVisible !== false,
    detail: ({ sides }) =>
      sides.some(({ cursorVisible }) => cursorVisible === false)
        ? undefined
        : unequal("the cursor's shape", sides, ({ cursorShape }) => String(cursorShape)),
  },
  'reverse-video': {
    words: 'reverse video',
    isGiven: ({ reverseVideo }) => reverseVideo !== undefined,
    isUsed: ({ reverseVideo }) => reverseVideo === true,
    detail: ({ sides }) =>
      unequal('reverse video', sides, ({ reverseVideo }) => (reverseVideo ? 'on' : 'off')),
  },
  'line-sizes': {
    words: 'line sizes',
    ...byKey('lineSizes', (row) => `the size of row ${row}`, 'single'),
  },
  colors: {
    words: 'changed colours',
    ...byKey(
      'colors',
      (name) => (/\d/.test(name) ? `colour ${name}` : `the ${name} colour`),
      'unchanged',
    ),
  },
  images: {
    words: 'images',
    isGiven: () => false,
    isUsed: ({ skippedImages }) => Boolean(skippedImages),
    detail: () => undefined,
  },
  'text-sizes': {
    words: 'the sizes of text',
    isGiven: () => false,
    isUsed: ({ sizedText }) => sizedText === true,
    detail: () => undefined,
  },
  scrollback: {
    words: 'the scrollback',
    isGiven: ({ scrollback }) => scrollback !== undefined,
    isUsed: (dump) => scrollbackLength(dump) > 0,
    detail({ sides, styles }) {
      const length = unequal('the scrollback', sides, (side) => {
        const rows = scrollbackLength(side);
        return rows > 0 ? `${plural(rows, 'row')} long` : 'empty';
      });
      if (length) return length;
      const rows = Array.from({ length: scrollbackLength(sides[0]) }, (_, index) => -1 - index);
      const cells = differingCells(sides, rows, styles);
      return inCell(sides, cells.find(isText) ?? cells[0]);
    },
  },
  replies: {
    words: 'replies',
    isGiven: ({ replies }) => replies !== undefined,
    isUsed: ({ replies }) => Boolean(replies),
    detail: ({ sides }) =>
      unequal('the replies', sides, ({ replies }) =>
        JSON.stringify(replies?.slice(0, MOST_REPLIES)),
      ),
  },
} satisfies Record<string, FieldRule>;

export type Field = keyof typeof RULES;
export const FIELDS: Record<Field, FieldRule> = RULES;

function isText({ field }: CellDifference): boolean {
  return field === 'text';
}

function scrollbackLength({ scrollback = [] }: ScreenDump): number {
  return Math.min(scrollback.length, SCROLLBACK_ROWS);
}

function unequal(
  what: string,
  sides: Sides,
  read: (side: ScreenDump) => string,
): Detail | undefined {
  const [a, b] = sides.map(read);
  return a === b ? undefined : { what, values: [a, b] };
}

/** The rule for a field that lists only what is not as usual. */
function byKey(
  field: 'lineSizes' | 'colors',
  name: (key: string) => string,
  usual: string,
): Omit<FieldRule, 'words'> {
  const entries = (dump: ScreenDump): Partial<Record<string, string>> => dump[field] ?? {};
  return {
    isGiven: (dump) => dump[field] !== undefined,
    isUsed: (dump) => Object.keys(entries(dump)).length > 0,
    detail: ({ sides }) =>
      sides
        .flatMap((side) => Object.keys(entries(side)))
        .filter((key) => sides.some((side) => !isAsEverywhere(key, entries(side)[key])))
        .map((key) => unequal(name(key), sides, (side) => entries(side)[key] ?? usual))
        .find(Boolean),
  };
}

/** Past its first 16 every palette starts the same, so setting one to that value changes nothing. */
function isAsEverywhere(key: string, value: string | undefined): boolean {
  return value === undefined || (Number(key) >= 16 && value === paletteColor(Number(key)));
}

/** A longer row is quoted only around the first cell that differs. */
const QUOTED = { whole: 24, around: 6 };

export function inCell(sides: Sides, cell: CellDifference | undefined): Detail | undefined {
  if (!cell) return undefined;
  const detail = describeCell(sides, cell);
  return detail && { ...detail, cell: { row: cell.row, col: cell.col } };
}

function describeCell(sides: Sides, cell: CellDifference): Detail | undefined {
  const { row, col, field } = cell;
  const rowName = row < 0 ? `row ${row} (in the scrollback)` : `row ${row}`;
  const cellName = row < 0 ? `column ${col} of ${rowName}` : `cell ${row},${col}`;
  if (field !== 'text') return { what: `${field} of ${cellName}`, values: cell.values };

  const isShort = sides.every((side) => lineOf(side, row).length <= QUOTED.whole);
  const from = isShort ? 1 : Math.max(1, col - QUOTED.around);
  const to = isShort ? Infinity : Math.min(col + QUOTED.around, sides[0].cols);
  const columns = (side: ScreenDump): string[] => columnsOf(side, row);
  const [a, b] = sides.map((side) =>
    columns(side)
      .slice(from - 1, to)
      .join('')
      .replace(/ +$/, ''),
  );
  if (withoutJoiners(a) !== withoutJoiners(b)) {
    const what = isShort ? rowName : `${rowName} in columns ${from} to ${to}`;
    return { what, values: [`"${a}"`, `"${b}"`] };
  }
  // The same characters stand in other columns.
  return unequal(cellName, sides, (side) => {
    const [before, text = ' '] = [columns(side)[col - 2], columns(side).at(col - 1)];
    if (text === '') return `the right half of ${before?.trim() ? `"${before}"` : 'nothing'}`;
    return text === ' ' ? 'blank' : `"${text}"`;
  });
}
