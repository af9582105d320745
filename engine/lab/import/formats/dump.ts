// The output of xxd, hexdump and od.
import { ByteBuffer, excerpt } from '../../script/language.ts';
import { unescape } from '../backslashes.ts';
import { bytesOf, checkLength } from '../byte-text.ts';
import { afterPrompt } from '../prompts.ts';
import type { Sink } from '../sink.ts';
import type { TextFormat } from './define.ts';
import { fromHex } from './encoded.ts';

const ROW = /^\s*(?:0x)?([0-9a-f]{4,16})(:?)(\s.*)?$/i;

/** Reads what follows the offset; `null` if the row is not in this layout. */
type Layout = (rest: string) => Uint8Array | null;

const xxd: Layout = (rest) => fromHex(rest.trimStart().split('  ', 1)[0]);

function singleBytes(rest: string): Uint8Array | null {
  const hex = /^(?: {1,2}[0-9a-f]{2}(?![^ ])){1,32}/i.exec(rest)?.[0];
  if (!hex) return null;
  // A column of text stands between bars, or further off.
  return /^(\s*[|>]|\s\s|\s*$)/.test(rest.slice(hex.length)) ? fromHex(hex) : null;
}

/** Plain hexdump and od show 16-bit words, low byte first. */
function words(pattern: RegExp, base: number): Layout {
  return (rest) => {
    if (!pattern.test(rest)) return null;
    const values = rest
      .trim()
      .split(/\s+/)
      .map((word) => parseInt(word, base));
    return Uint8Array.from(values.flatMap((value) => [value & 0xff, value >> 8]));
  };
}

/** od -c and od -b: four columns for each byte, so a space is an empty field. */
function characterFields(rest: string): Uint8Array | null {
  const fields = rest.match(/.{4}/g) ?? [];
  const texts = fields.map((field) => {
    const name = field.trim() || ' ';
    if (/^[0-3][0-7]{2}$/.test(name)) return unescape(`\\${name}`, 'printf');
    return name.length === 1 ? name : /^\\[0abtnvfr]$/.test(name) ? unescape(name, 'printf') : '';
  });
  const isWhole = rest.slice(fields.length * 4).trim() === '';
  return isWhole && texts.length > 0 && !texts.includes('') ? bytesOf(texts.join('')) : null;
}

const LAYOUTS: Layout[] = [
  singleBytes,
  words(/^(\s+[0-9a-f]{4})+\s*$/i, 16),
  words(/^(\s+[01][0-7]{5})+\s*$/, 8),
  characterFields,
];

function layoutOf([, , colon, rest = '']: RegExpExecArray): Layout | undefined {
  if (!colon) return LAYOUTS.find((layout) => layout(rest));
  return /^ +(\w\w ){8} \w\w /.test(rest) && singleBytes(rest) ? singleBytes : xxd;
}

export const dump: TextFormat<'dump'> = {
  name: 'dump',
  label: 'a hex dump',
  aliases: ['xxd', 'hexdump', 'od'],
  recognises: ({ head }) => looksLikeDump(head),
  read: readDump,
};

function looksLikeDump(text: string): boolean {
  const first = text.split('\n').find((line) => line.trim() !== '' && afterPrompt(line) === null);
  const row = ROW.exec(first ?? '');
  if (!row?.[3] || !(row[2] ? /^(0|.{7})/ : /^(0.{5,7}|0000)$/).test(row[1])) return false;
  return Boolean(layoutOf(row)?.(row[3])?.length);
}

function readDump(text: string, sink: Sink): void {
  const lines = text.split('\n');
  const out = new ByteBuffer();
  let layout: Layout | undefined;
  let previous: { label: string; bytes: Uint8Array } | undefined;
  let repeats = false;
  const base = offsetBase(lines);
  const lastRow = lines.findLastIndex((line) => line.trim() !== '' && afterPrompt(line) === null);
  lines.forEach((line, index) => {
    sink.line = () => index + 1;
    if (line.trim() === '' || afterPrompt(line) !== null) return;
    if (line.trim() === '*') return void (repeats = true);
    const row = ROW.exec(line);
    const isEnd = row !== null && !row[3]?.trim() && index === lastRow;
    layout ??= row ? layoutOf(row) : undefined;
    const bytes = isEnd ? new Uint8Array(0) : row && layout?.(row[3] ?? '');
    if (!row || !bytes) return sink.unread(`this is no row of the dump: ${excerpt(line)}`);

    if (previous) {
      let gap = parseInt(row[1], base) - parseInt(previous.label, base) - previous.bytes.length;
      if (repeats && previous.bytes.length > 0) {
        checkLength(out.length + gap);
        for (; gap > 0; gap -= previous.bytes.length) out.append(previous.bytes);
      }
      // The last offset is the length: it takes off what padded the last row.
      if (isEnd && gap < 0 && -gap < previous.bytes.length) out.length += gap;
      else if (gap > 0 && layout === characterFields && gap < 16) out.ascii(' '.repeat(gap));
      else if (gap > 0) sink.unread(`the dump skips ${gap} bytes before this row`);
    }
    out.append(bytes);
    previous = { label: row[1], bytes };
    repeats = false;
  });
  sink.send(out.view());
}

/** od counts in octal and hexdump in hex, both in seven digits; the first rows tell which. */
function offsetBase(lines: string[]): 8 | 16 {
  const rows = lines.slice(0, 50).flatMap((line) => {
    const row = ROW.exec(line);
    return row ? [row] : [];
  });
  if (rows.length < 2 || rows.some((row) => !/^[0-7]{7}$/.test(row[1]) || row[2])) return 16;
  const first = layoutOf(rows[0])?.(rows[0][3] ?? '')?.length ?? 0;
  const misses = (base: number, row: number): number =>
    Math.abs(parseInt(rows[row][1], base) - parseInt(rows[row - 1][1], base) - first);
  const best = (base: number): number =>
    Math.min(...rows.slice(1).map((_, i) => misses(base, i + 1)));
  return best(8) < best(16) ? 8 : 16;
}
