// From a cursor report to the cursor's place. Terminals differ in where they count from and in what
// they say while a wrap is pending, so that is measured first.
import type { Size } from '../../terminal/index.ts';
import type { CellPlace } from '../dump/index.ts';
import { QUERY, type Answer, type Stage } from './answers.ts';

type CountsFrom = 'corner' | 'margin' | 'unknown';

/** How a terminal reports its cursor. */
export interface Reporting {
  size: Size;
  /** Where rows count from, with origin mode off and on. */
  rows: { off: CountsFrom; on: CountsFrom };
  /** Where columns count from in origin mode. */
  cols: CountsFrom;
  hasSideMargins: boolean;
  /** The place that it reports while a wrap is pending. */
  pendingWrap: 'last-column' | 'past-edge' | 'next-row';
  /** The queries for origin mode and the margins, as far as it answers them truly. */
  marginQueries: string;
  /** A line feed reaches it as CR LF. */
  addsReturn: boolean;
}

/** What the bytes sent so far may have set, whatever the terminal made of them. */
export interface MaybeSet {
  origin?: boolean;
  top?: boolean;
  left?: boolean;
}

export async function measureReporting(stage: Stage): Promise<Reporting> {
  const { size } = stage;
  const [top, row] = [size.rows > 2 ? 2 : 1, Math.min(size.rows, 2)];
  const [region, sides] = [`\x1b[${top};${size.rows}r`, `\x1b[?69h\x1b[2;${size.cols}s`];
  const fullRow = `\x1b[1;${size.cols}Hx`;
  const [off, on, returned, across, full, moved, fed, ...told] = await stage.askAfresh([
    ...[
      `${region}\x1b[${row}H`,
      `${region}\x1b[?6h\x1b[${row}H`,
      `${sides}\x1b[${row};2H\r`,
      `${sides}\x1b[?6h\x1b[${row};2H`,
      fullRow,
      `${fullRow}\x1b[C`,
      `\x1b[1;${size.cols}H${size.rows > 1 ? '\n' : ''}`,
    ].map((moves) => moves + QUERY.cursor),
    QUERY.mode('?6'),
    `\x1b[?6h${QUERY.mode('?6')}`,
    region + QUERY.topMargin,
    sides + QUERY.leftMargin,
  ]);
  const countsFrom = (reported: number | undefined, place: number, margin: number): CountsFrom =>
    reported === place ? 'corner' : reported === place - margin + 1 ? 'margin' : 'unknown';
  const hasSideMargins = returned.cursor?.col === 2;
  const seemsWrapped = full.cursor?.row === 2 && moved.cursor?.row === 1;
  return {
    size,
    rows: {
      off: countsFrom(off.cursor?.row, row, top),
      on: countsFrom(on.cursor?.row, row + top - 1, top),
    },
    cols: hasSideMargins ? countsFrom(across.cursor?.col, 3, 2) : 'corner',
    hasSideMargins,
    pendingWrap: seemsWrapped
      ? 'next-row'
      : full.cursor?.col === size.cols + 1
        ? 'past-edge'
        : 'last-column',
    marginQueries:
      (told[0].modes['?6'] === 2 && told[1].modes['?6'] === 1 ? QUERY.mode('?6') : '') +
      (told[2].top === top ? QUERY.topMargin : '') +
      (told[3].left === 2 ? QUERY.leftMargin : ''),
    addsReturn: fed.cursor?.col !== size.cols,
  };
}

export function maybeSetAfter(sent: string, before: MaybeSet = {}): MaybeSet {
  const after = { ...before };
  for (const [, mark, numbers, final] of sent.matchAll(/\x1b\[(\??)([\d;]*)([hr])/g)) {
    const params = numbers.split(';').map(Number);
    if (mark && final === 'h') {
      after.origin ||= params.includes(6);
      after.left ||= params.includes(69);
    } else if (!mark && final === 'r') {
      // A region of one row is refused, and the earlier one stays.
      after.top = params[0] > 1 || (params[1] === 1 && after.top);
    }
  }
  return after;
}

/** Asks for the cursor, and for the margins too if its report may count from them. */
export function whereQuery({ rows, cols, marginQueries }: Reporting, maybe: MaybeSet): string {
  const mayBeRelative =
    (maybe.origin && (rows.on !== 'corner' || cols !== 'corner')) ||
    (maybe.top && rows.off !== 'corner');
  return (mayBeRelative ? marginQueries : '') + QUERY.cursor;
}

/**
 * The places that the answer to `whereQuery` can stand for, as a dump has them. There are none if it
 * tells nothing. If there are two, the second is a pending wrap on the row above.
 */
export function placesOf(answer: Answer, reporting: Reporting, maybe: MaybeSet): CellPlace[] {
  const { size, rows, cols, pendingWrap } = reporting;
  if (!answer.cursor) return [];
  const offset = (from: CountsFrom, margin?: number, mayBeSet?: boolean): number =>
    from === 'corner' ? 0 : from === 'unknown' ? NaN : (margin ?? (mayBeSet ? NaN : 1)) - 1;
  const off = [maybe.top ? offset(rows.off, answer.top, true) : 0, 0];
  const on = [offset(rows.on, answer.top, maybe.top), offset(cols, answer.left, maybe.left)];
  const origin = maybe.origin ? answer.modes['?6'] : 2;
  const [down, right] = origin === 1 ? on : off;
  const isOriginKnown = origin === 1 || origin === 2;
  if (!isOriginKnown && (on[0] !== down || on[1] !== right)) return [];
  // For a cursor before the margins, xterm sends a negative number as 16 bits.
  const [row, col] = [(answer.cursor.row + down) % 65536, (answer.cursor.col + right) % 65536];
  if (!(row >= 1 && row <= size.rows && col >= 1)) return [];
  const place = { row, col: Math.min(col, size.cols) };
  const mayBePending = pendingWrap === 'next-row' && col === 1 && row > 1;
  return mayBePending ? [place, { row: row - 1, col: size.cols }] : [place];
}

/** Whether it resets mode 1049 before it sets it. tmux then restores what an earlier program saved. */
export function reliesOnHistory(sent: string): boolean {
  return /\x1b\[\?(?:[\d;]*;)?0*1049(?:;[\d;]*)?([hl])/.exec(sent)?.[1] === 'l';
}

export function isAt(a: CellPlace, b: CellPlace): boolean {
  return a.row === b.row && a.col === b.col;
}
