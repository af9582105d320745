// The table of formats. Detection, `--from`, MCP and the page all read it.
import { MAX_SCRIPT_BYTES } from '../../script/script.ts';
import { guessLanguage } from '../guess-language.ts';
import { ansiArt } from './ansi-art.ts';
import { asciicast } from './asciicast.ts';
import { caret } from './caret.ts';
import { LANGUAGES } from './code.ts';
import { HEAD_LENGTH, type Format, type Sample, type TextFormat } from './define.ts';
import { dump } from './dump.ts';
import { base64, hex } from './encoded.ts';
import { libvterm } from './libvterm.ts';
import { FENCE, markdown } from './markdown.ts';
import { page } from './page.ts';
import { plainText, raw } from './plain.ts';
import { link, script } from './script.ts';
import { spec } from './spec.ts';
import { strace } from './strace.ts';
import { ttyrec } from './ttyrec.ts';
import { typescript } from './typescript.ts';

/** The most certain comes first: an input is in the first format that recognises it. */
const TABLE = [
  typescript,
  ansiArt,
  ttyrec,
  link,
  page,
  asciicast,
  script,
  dump,
  strace,
  libvterm,
  markdown,
  caret,
  ...LANGUAGES,
  spec,
  hex,
  base64,
  plainText,
  raw,
];

export const FORMAT_NAMES = TABLE.map(({ name }) => name);
export type ImportFormat = (typeof FORMAT_NAMES)[number];
export const FORMATS: Format<ImportFormat>[] = TABLE;

/** The format that a word means, as `--from` or a Markdown fence gives it. */
export function formatNamed(word: string): Format<ImportFormat> | undefined {
  const lower = word.toLowerCase();
  return FORMATS.find(({ name, aliases = [], extensions = [] }) =>
    [name, ...aliases, ...extensions].includes(lower),
  );
}

export function formatOfFile(name: string = ''): Format<ImportFormat> | undefined {
  const extension = /\.(\w+?)(?:\.gz|\.zstd?)?$/.exec(name.toLowerCase())?.[1] ?? '';
  return FORMATS.find(({ extensions }) => extensions?.includes(extension));
}

/** How large a file may be. The limit is on the bytes that it sends, and JSON takes six for an ESC. */
export function fileLimit(format?: Format): number {
  return format?.fileLimit ?? 7 * MAX_SCRIPT_BYTES;
}

/** The format of a text with LF line breaks, or `undefined` if it is in none. */
export function formatOfText(text: string, except?: Format): TextFormat<ImportFormat> | undefined {
  const start = Math.max(text.search(/[^\n]/), 0);
  // Runs of blank lines say nothing, and would make the patterns slow.
  const whole = text.slice(start, start + HEAD_LENGTH).replace(/\n(?:[^\S\n]*\n)+/g, '\n');
  const hasEsc = whole.includes('\x1b');
  // What stands in a fence says nothing about the text around it.
  const head = hasEsc || except === markdown ? whole : whole.split(FENCE, 1)[0];
  let guess: { language?: string } | undefined;
  const language = (): string | undefined => (guess ??= { language: guessLanguage(head) }).language;
  const sample: Sample = { text, head, language };
  const formats = FORMATS.filter((each) => 'read' in each).filter(
    (each) => each !== except && (each.mayHoldEsc || !hasEsc),
  );
  return (
    formats.find((format) => format.recognises?.(sample)) ??
    formats.find((format) => format.resembles?.(sample))
  );
}
