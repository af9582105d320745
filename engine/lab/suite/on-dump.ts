// An @expect against a backend's dump, which holds less than the engine's state.
import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import { paletteColor, styleToSgr } from '../../terminal/index.ts';
import { withoutJoiners } from '../dump/cells.ts';
import { cellStyle, SCROLLBACK_ROWS, STYLE_FIELDS, type CellStyle } from '../dump/dump.ts';
import type { ScreenDump } from '../dump/dump.ts';
import { isOneColumnEach, runsByRow, unpackRow } from '../dump/pack.ts';
import {
  judged,
  onLines,
  outsideOf,
  penOf,
  type Observed,
  type Outcome,
} from '../script/evaluate.ts';
import type { CheckOf } from '../script/checks.ts';
import { quoteBytes } from '../script/escape.ts';
import type { Check } from '../script/script.ts';

export interface Context {
  /** The replies since the last `reply` check at an earlier offset, if the backend gives them. */
  replies?: string;
  /** The script so far. */
  sent: Uint8Array;
}

/** Null if the dump cannot tell whether the check holds. */
export function evaluateOnDump(check: Check, dump: ScreenDump, context: Context): Outcome | null {
  const seen = outsideOf(check, dump) ?? observe(check, dump, context);
  return seen === null ? null : judged(check, seen);
}

function observe(check: Check, dump: ScreenDump, context: Context): Observed | null {
  const { cols, rows, lines, scrollback, cursorShape, lineSizes } = dump;
  const whole = scrollback && scrollback.length < SCROLLBACK_ROWS ? scrollback : null;
  switch (check.what) {
    case 'row':
      return asText(check, lines[check.row - 1]);
    case 'contains':
    case 'lacks':
      return onLines(check, lines, cols);
    case 'cursor':
      return { ...check, ...dump.cursor };
    case 'size':
      return { ...check, cols, rows };
    case 'cursor-shape':
      return cursorShape ? { ...check, shape: cursorShape } : null;
    case 'line-size':
      return lineSizes ? { ...check, size: lineSizes[check.row] ?? 'single' } : null;
    case 'scrollback':
      return whole && { ...check, rows: whole.length };
    case 'scrollback-row':
      if (!whole || check.row <= whole.length) return whole && asText(check, whole[check.row - 1]);
      return `nothing: the scrollback ends at row ${whole.length}`;
    case 'mode': {
      const on = { '?25': dump.cursorVisible, '?5': dump.reverseVideo }[check.id];
      return on === undefined ? null : { ...check, on };
    }
    case 'reply':
      return context.replies === undefined ? null : latest(check, context.replies);
    case 'cell':
    case 'width':
    case 'style':
    case 'link':
      return inCell(check, dump, context);
  }
  return null;
}

/** Joiners draw nothing, and some terminals do not store them. */
function asText(check: CheckOf<'row' | 'scrollback-row' | 'cell'>, text: string): Observed {
  const isSame = withoutJoiners(text) === withoutJoiners(check.text);
  return { ...check, text: isSame ? check.text : text };
}

function latest(check: CheckOf<'reply'>, replies: string): Observed {
  const wanted = latin1toString(check.bytes);
  const isWhole =
    replies === wanted || (/^[\x1b\x80-\x9f]/.test(wanted) && replies.endsWith(wanted));
  if (isWhole) return check;
  if (replies === '') return `${quoteBytes('')} (no reply)`;
  return { ...check, bytes: latin1fromString(replies.slice(-200)) };
}

function inCell(
  check: CheckOf<'cell' | 'width' | 'style' | 'link'>,
  dump: ScreenDump,
  { sent }: Context,
): Observed | null {
  const { row, col } = check;
  if (!dump.cells?.[row] && !isOneColumnEach(dump.lines[row - 1])) return null;
  const cells = unpackRow(dump, row, runsByRow(dump).get(row));
  const { text, style } = cells[col - 1];
  if (check.what === 'width')
    return { ...check, width: text === '' ? 0 : cells[col]?.text === '' ? 2 : 1 };
  // A dump does not tell a printed space from a cell that was never written.
  if (check.what === 'cell') return text === ' ' && !check.text.trim() ? null : asText(check, text);
  const given = dump.styles?.textOnly && text === ' ' ? [] : (dump.styles?.fields ?? []);
  if (check.what === 'link') {
    if (!given.includes('link') || (style.link && check.uri)) return null;
    return style.link ? 'a hyperlink' : { ...check, uri: '' };
  }
  const wanted = styleOf(check.sgr);
  const rgb = (value: unknown): unknown =>
    typeof value === 'number' ? paletteColor(value) : value;
  const differs = given.some((field) => {
    const [ours, theirs] = [wanted[field], style[field]];
    return (
      field !== 'link' && ours !== theirs && !(typeof theirs === 'string' && rgb(ours) === theirs)
    );
  });
  if (differs) return quoteBytes(sgrOf(style));
  // A field that the backend lacks matters only if the script or the check has it.
  const sgrs = new Set(latin1toString(sent).match(/(?<=\x1b\[)[\d;:]+(?=m)/g));
  const used = [wanted, ...[...sgrs].map(styleOf)];
  const isBlind = STYLE_FIELDS.some(
    (field) => !given.includes(field) && used.some((each) => field in each),
  );
  return isBlind || given.length === 0 ? null : { ...check, sgr: styleToSgr(penOf(check.sgr)) };
}

const styleOf = (sgr: string): CellStyle => cellStyle(penOf(sgr));

/** The parameters of the SGR that gives a dump's style. */
export function sgrOf(style: CellStyle): string {
  const underline = style.underline ? (style.underlineStyle ?? 'single') : false;
  return styleToSgr({ ...penOf(''), ...style, underline, link: null });
}
