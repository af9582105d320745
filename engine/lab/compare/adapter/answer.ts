// Checks an adapter's answer and makes a dump of it. A message names the field at fault.
import english from 'zod/v4/locales/en.js';
import * as z from 'zod/mini';
import { isValidSize, SIZE_LIMITS } from '../../../terminal/limits.ts';
import type { Size } from '../../../terminal/types.ts';
import { SCROLLBACK_ROWS, STYLE_FIELDS, type ScreenDump } from '../../dump/dump.ts';
import { isOneColumnEach, lineOf } from '../../dump/pack.ts';
import { between, flag, LOOKS, STYLE } from '../../dump/schema.ts';
import { CannotShow } from '../backend.ts';
import { LIMITS } from '../evidence/format.ts';

const texts = z.array(z.string());
const RUN = z.object({
  row: z.int().check(z.refine(Boolean, 'rows count from 1, and those of the scrollback from -1')),
  col: between(1, SIZE_LIMITS.cols),
  length: between(1, SIZE_LIMITS.cols),
  style: STYLE,
});

const ANSWER = z.object({
  lines: texts,
  cursor: z.object({ row: z.int(), col: z.int() }),
  version: z.optional(z.string().check(z.maxLength(LIMITS.wordLength))),
  cols: z.optional(between(1, SIZE_LIMITS.cols)),
  rows: z.optional(between(1, SIZE_LIMITS.rows)),
  scrollback: z.optional(texts),
  cells: z.optional(z.record(z.string().check(z.regex(/^-?[1-9]\d*$/)), texts)),
  styles: z.optional(
    z.object({
      ...{ fields: z.array(z.enum(STYLE_FIELDS)), runs: z.array(RUN) },
      ...{ textOnly: flag, screenOnly: flag },
    }),
  ),
  replies: z.optional(z.string().check(z.regex(/^[\0-\xff]*$/))),
  ...LOOKS,
});

export type Answer = ScreenDump & { version?: string };

/** `size` is the script's last. Throws CannotShow, or an Error that starts with a field's name. */
export function readAnswer(value: unknown, size: Size): Answer {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new Error('it must be an object with "lines" and "cursor"');
  if ('cannotShow' in value && typeof value.cannotShow === 'string')
    throw new CannotShow(value.cannotShow.slice(0, 300));
  const given = Object.fromEntries(Object.entries(value).filter(([, each]) => each !== null));
  const parsed = ANSWER.safeParse(given, { error: english().localeError });
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw new Error(`"${z.core.toDotPath(path)}": ${message.replace(/^Invalid input: /, '')}`);
  }
  const { lines, scrollback, cells, styles, cols = size.cols, ...rest } = parsed.data;
  const { rows = Math.max(size.rows, lines.length) } = rest;
  if (!isValidSize(cols, rows)) throw new Error(`"rows": ${cols}x${rows} is too large a screen`);
  if (lines.length > rows) throw new Error(`"lines": there are ${lines.length} for ${rows} rows`);

  const dump: Answer = { ...rest, cols, rows, lines: [] };
  dump.lines = Array.from({ length: rows }, (_, y) => asShown(lines[y] ?? ''));
  if (scrollback) dump.scrollback = scrollback.slice(-SCROLLBACK_ROWS).map(asShown);
  for (const [row, columns] of Object.entries(cells ?? {})) {
    if (Number(row) < -SCROLLBACK_ROWS) continue;
    const kept = columns.slice(0, columns.findLastIndex((text) => text !== ' ') + 1).map(visible);
    if (kept.length > cols || asShown(kept.join('')) !== lineOf(dump, Number(row)))
      throw new Error(`"cells.${row}": it must be the text of that row, in ${cols} columns`);
    (dump.cells ??= {})[Number(row)] = kept;
  }
  if (styles) {
    const runs = styles.runs.filter(({ row }) => row >= -SCROLLBACK_ROWS);
    runs.sort((a, b) => a.row - b.row || a.col - b.col);
    const overlap = runs.find(
      ({ row, col }, at) =>
        runs[at - 1]?.row === row && runs[at - 1].col + runs[at - 1].length > col,
    );
    if (overlap) throw new Error(`"styles.runs": two overlap at ${overlap.row},${overlap.col}`);
    dump.styles = { ...styles, runs };
  }
  return onScreen(dump);
}

/** What lies outside the screen is never compared, so it would pass for right. */
function onScreen(dump: Answer): Answer {
  const { cols, rows, lines, cursor } = dump;
  const long = lines.findIndex((line) => isOneColumnEach(line) && [...line].length > cols);
  if (long >= 0 && !dump.cells?.[long + 1])
    throw new Error(`"lines[${long}]": it is longer than the screen's ${cols} columns`);
  const { row, col } = cursor;
  if (row < 1 || row > rows || col < 1 || col > cols + 1)
    throw new Error(`"cursor": ${row},${col} is off the screen, which is 1,1 to ${rows},${cols}`);
  return { ...dump, cursor: { row, col: Math.min(col, cols) } };
}

/** A control that an emulator has left in a cell gets its picture, such as ␀. */
const visible = (text: string): string =>
  text.replace(/\p{Cc}/gu, (char) =>
    char < ' ' ? String.fromCharCode(0x2400 + char.charCodeAt(0)) : '\ufffd',
  );

const asShown = (line: string): string => visible(line.replace(/(?<! ) +$/, ''));
