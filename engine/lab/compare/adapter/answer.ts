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

const fromOne = z.int().check(z.gte(1, 'rows and columns count from 1'), z.lte(1000));
const texts = z.array(z.string());
const RUN = z.object({
  row: z.int().check(z.refine(Boolean, 'rows count from 1, and those of the scrollback from -1')),
  col: between(1, SIZE_LIMITS.cols),
  length: between(1, SIZE_LIMITS.cols),
  style: STYLE,
});

const ANSWER = z.object({
  lines: texts,
  cursor: z.object({ row: fromOne, col: fromOne }),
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
  const { scrollback, cells, styles, ...rest } = parsed.data;
  const lines = rest.lines.map(asShown);
  // What lies outside the screen is never compared, so it would pass for right.
  const widths = lines.map((line, y) =>
    !cells?.[y + 1] && isOneColumnEach(line) ? [...line].length : 0,
  );
  const widest = widths.reduce((most, width) => Math.max(most, width), 0);
  const { cols = Math.max(size.cols, widest), rows = Math.max(size.rows, lines.length) } = rest;
  if (widest > cols)
    throw new Error(`"lines[${widths.indexOf(widest)}]": it is longer than ${cols} columns`);
  if (!isValidSize(cols, rows)) throw new Error(`"lines": ${cols}x${rows} is too large a screen`);
  if (lines.length > rows) throw new Error(`"lines": there are ${lines.length} for ${rows} rows`);

  const dump: Answer = { ...rest, cols, rows, lines: [] };
  dump.lines = Array.from({ length: rows }, (_, y) => lines[y] ?? '');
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
  // Many emulators keep the cursor past the edge while a wrap is pending.
  if (dump.cursor.col === cols + 1) dump.cursor.col = cols;
  return dump;
}

/** A control that an emulator has left in a cell gets its picture, such as ␀. */
const visible = (text: string): string =>
  text.replace(/\p{Cc}/gu, (char) =>
    char < ' ' ? String.fromCharCode(0x2400 + char.charCodeAt(0)) : '\ufffd',
  );

const asShown = (line: string): string => visible(line.replace(/(?<! ) +$/, ''));
