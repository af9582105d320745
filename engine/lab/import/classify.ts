// Tells which format an input is in, and gives it in the form that the format reads.
import { TOO_BIG, toUtf8 } from '../script/language.ts';
import { readText } from '../script/text-file.ts';
import { ImportError } from './errors.ts';
import { findCode, type Code } from './find-code.ts';
import { HEAD_LENGTH, type Format } from './formats/define.ts';
import { fileLimit, FORMATS, formatOfText, type ImportFormat } from './formats/index.ts';
import { plainText, raw } from './formats/plain.ts';
import { hasDirectives, script } from './formats/script.ts';
import { looksLikeTiming } from './formats/typescript.ts';

interface Classified {
  format: Format<ImportFormat>;
  /** Left out for a format that reads bytes. */
  text?: string;
  /** The blocks to read, if the text is Markdown around them. */
  code?: Code;
}

/** `named` is the format that the user or the file's name has said, if any. */
export function classify(input: Uint8Array | string, named?: Format<ImportFormat>): Classified {
  const isFile = typeof input !== 'string';
  if (named && 'readBytes' in named) return { format: named };
  if (!named) {
    const bytes = isFile ? input : toUtf8(input.slice(0, HEAD_LENGTH));
    const format = FORMATS.find((each) => 'readBytes' in each && each.recognisesBytes?.(bytes));
    if (format) return { format };
    if (isFile && looksLikeTiming(input)) {
      throw new ImportError('this is the timing of a typescript: give it together with that file');
    }
    if (isFile && isOutput(input)) return { format: raw };
  }
  if (input.length > fileLimit(named)) throw new ImportError(TOO_BIG);

  const { text: written, fault } = isFile
    ? readText(input)
    : { text: input.replace(/^\ufeff/, '') };
  if (named?.isVerbatim && !fault) return { format: named, text: written };
  // Without its NULs, UTF-16 that lacks a BOM is recognised, and so is refused rather than drawn.
  const text = (fault ? written.replaceAll('\0', '') : written).replace(/\r\n?/g, '\n');
  const whole = named ?? formatOfText(text);
  const code = whole?.holdsNoMarkdown ? undefined : findCode(text, named);
  const format = code?.format ?? whole;
  if (!format) return isFile ? { format: raw } : { format: plainText, text: written };
  // A recording of a shell session may look like a paste, but with ESC and invalid bytes it is output.
  if (fault && !named && text.includes('\x1b') && format !== script) return { format: raw };
  if (fault && !(format.mayBeCutOff && endsAt(text, fault))) throw fault;
  return { format, text: code?.text ?? text, code };
}

/** Whether a file is plainly what a program wrote, so that the rest of it need not be decoded. */
function isOutput(bytes: Uint8Array): boolean {
  const { text } = readText(bytes.subarray(0, Math.max(HEAD_LENGTH, bytes.indexOf(0x1b) + 2)));
  const head = text.slice(0, HEAD_LENGTH).replaceAll('\r', '');
  if (!text.includes('\x1b') || hasDirectives(head)) return false;
  return !head.includes('\x1b') || !formatOfText(head);
}

function endsAt(text: string, { line, column }: { line: number; column: number }): boolean {
  const lines = text.split('\n');
  return line === lines.length && column === lines[line - 1].length;
}
