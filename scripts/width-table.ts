// Writes the engine's table of widths. A table gives every browser the same Unicode version.
import { writeFileSync } from 'node:fs';
import { eastAsianWidth } from 'get-east-asian-width';

const NO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff\ud7b0-\ud7ff]/u;
/** Format characters that show a sign of their own: the soft hyphen and the number signs. */
const VISIBLE_FORMATS = /[\u00ad\u0600-\u0605\u06dd\u070f\u0890\u0891\u08e2\u{110bd}\u{110cd}]/u;

function widthOf(code: number): number {
  const character = String.fromCodePoint(code);
  return NO_WIDTH.test(character) && !VISIBLE_FORMATS.test(character) ? 0 : eastAsianWidth(code);
}

const runs: string[] = [];
for (let start = 0, code = 1; code <= 0x110000; code++) {
  if (code < 0x110000 && widthOf(code) === widthOf(start)) continue;
  runs.push(`${widthOf(start)}${(code - start).toString(36)}`);
  start = code;
}

writeFileSync(
  new URL('../engine/terminal/unicode/width-table.ts', import.meta.url),
  `// Made by scripts/width-table.ts.

export const UNICODE_VERSION = '${process.versions.unicode}';

/** Runs of code points from 0 on: a width, then the run's length in base 36. */
export const WIDTH_RUNS = \`
${runs.join(' ').replace(/(.{90,}?) /g, '$1\n')}\`;
`,
);
