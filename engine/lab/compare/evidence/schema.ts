// Checks what a link claims. It is anyone's input, so every size and every value is bounded.
import * as z from 'zod/mini';
import { isValidSize } from '../../../terminal/limits.ts';
import { SCROLLBACK_ROWS, STYLE_FIELDS, type ScreenDump, type StyleRun } from '../../dump/dump.ts';
import { between, flag, LOOKS, STYLE } from '../../dump/schema.ts';
import { BACKEND_NAME, LIMITS } from './format.ts';
import { rowNumbers, type Parts } from './screens.ts';

const count = between(0, Number.MAX_SAFE_INTEGER);
const words = (most: number): z.ZodMiniString<string> => z.string().check(z.maxLength(most));
// A name becomes a key of plain objects, where "constructor" is taken.
const name = z.string().check(
  z.regex(BACKEND_NAME),
  z.refine((word) => !(word in Object.prototype)),
);
const version = words(LIMITS.wordLength);
const place = z.tuple([between(1, 1000), between(1, 1001)]);

const STORED = z.object({
  results: z
    .array(
      z.union([
        z.tuple([name, version, between(-1, LIMITS.backends), z.record(z.string(), z.unknown())]),
        z.tuple([name, version, z.enum(['crashed', 'timeout', 'cannot-show'])]),
      ]),
    )
    .check(z.maxLength(LIMITS.backends)),
  divergences: z
    .array(
      z.tuple([
        z.tuple([name, name]),
        z.tuple([count, count]),
        // The field, what differs in it, and each side's value.
        z.tuple([z.string(), words(200), words(2000), words(2000)]),
        // The quirk, and the side that has it on, if it takes just one and that is off on the other.
        z.nullable(z.tuple([z.string(), between(0, 1)])),
        z.boolean(),
        // A cause has its cell here, or an empty list if it is in none.
        z.nullable(z.union([place, z.tuple([])])),
      ]),
    )
    .check(z.maxLength(LIMITS.backends + 1)),
  // Any other explanation, by the divergence's index: each quirk, and its word on each side. An
  // older reader ignores this key, and so names no quirk rather than a wrong one.
  quirks: z.optional(
    z.record(
      z.string(),
      z.array(z.tuple([z.string(), z.string(), z.string()])).check(z.maxLength(LIMITS.quirks)),
    ),
  ),
  engine: z.optional(z.string()),
  off: z.optional(z.array(z.string())),
});

export type Stored = z.infer<typeof STORED>;

const WHOLE_SCREEN = z.object({
  size: z.tuple([count, count]).check(z.refine(([cols, rows]) => isValidSize(cols, rows))),
  cursor: place,
  noText: flag,
  scrollback: z.optional(between(0, SCROLLBACK_ROWS)),
  lacks: z.optional(z.array(z.string())),
  textOnly: flag,
  screenOnly: flag,
  ...LOOKS,
});

const cellText = z.string().check(z.regex(/^\P{Cc}*$/u));
const ROW = z.optional(z.union([cellText, z.array(cellText)]));
const RUNS = z.optional(z.array(z.tuple([between(1, 1000), between(1, 1000), STYLE])));

/** Throws if it is not what `pack` writes. */
export function checkStored(json: string): Stored {
  return STORED.parse(JSON.parse(json));
}

/** Throws if the parts are not those of a screen. */
export function dumpOfParts(parts: Parts): ScreenDump {
  const { size, cursor, noText, scrollback, lacks, textOnly, screenOnly, ...looks } =
    WHOLE_SCREEN.parse(parts);
  const [cols, rows] = size;
  const dump: ScreenDump = { cols, rows, lines: [], cursor: { row: cursor[0], col: cursor[1] } };
  if (noText) return { ...dump, noText };
  const above: string[] = [];
  const runs: StyleRun[] = [];
  for (const row of rowNumbers(scrollback ?? 0, rows)) {
    const text = ROW.parse(parts[row]) ?? '';
    if (typeof text !== 'string') (dump.cells ??= {})[row] = text;
    (row < 0 ? above : dump.lines).push(typeof text === 'string' ? text : text.join(''));
    let free = 1;
    for (const [col, length, style] of RUNS.parse(parts[`s${row}`]) ?? []) {
      if (col < free) throw new Error('the runs of a row overlap');
      free = col + length;
      runs.push({ row, col, length, style });
    }
  }
  if (scrollback !== undefined) dump.scrollback = above;
  if (lacks) {
    const fields = STYLE_FIELDS.filter((field) => !lacks.includes(field));
    dump.styles = {
      fields,
      ...(textOnly && { textOnly }),
      ...(screenOnly && { screenOnly }),
      runs,
    };
  }
  return { ...dump, ...looks };
}
