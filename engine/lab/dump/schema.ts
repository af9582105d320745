// The parts of a dump that comes from outside: from a link, or from someone's adapter.
import * as z from 'zod/mini';

export const between = (least: number, most: number): z.ZodMiniInt =>
  z.int().check(z.gte(least), z.lte(most));

const rgb = z.string().check(z.regex(/^#[\da-f]{6}$/i));
const color = z.optional(z.union([between(0, 255), rgb]));
export const flag = z.optional(z.literal(true));

export const STYLE = z.object({
  ...{ fg: color, bg: color, underlineColor: color },
  ...{ bold: flag, faint: flag, italic: flag, underline: flag, blink: flag },
  ...{ inverse: flag, invisible: flag, strike: flag, overline: flag, link: flag },
  underlineStyle: z.optional(z.enum(['double', 'curly', 'dotted', 'dashed'])),
});

/** The optional fields that are about the whole screen. */
export const LOOKS = {
  cursorVisible: z.optional(z.boolean()),
  cursorShape: z.optional(z.enum(['block', 'underline', 'bar'])),
  reverseVideo: z.optional(z.boolean()),
  lineSizes: z.optional(
    z.record(
      z.string().check(z.regex(/^\d{1,3}$/)),
      z.enum(['double-width', 'double-top', 'double-bottom']),
    ),
  ),
  colors: z.optional(
    z.record(z.string().check(z.regex(/^(\d{1,3}|foreground|background|cursor)$/)), rgb),
  ),
  skippedImages: z.optional(between(0, Number.MAX_SAFE_INTEGER)),
  sizedText: flag,
};
