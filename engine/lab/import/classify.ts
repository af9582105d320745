// Tells which format an input is in, and gives it in the form that the format reads.
import { TOO_BIG, toUtf8 } from '../script/language.ts';
import { readText } from '../script/text-file.ts';
import { textOf } from './byte-text.ts';
import { doubtAbout } from './doubts.ts';
import { ImportError } from './errors.ts';
import { HEAD_LENGTH, type Format } from './formats/define.ts';
import { refuseAnimation, refuseForeign } from './formats/foreign.ts';
import { fileLimit, FORMATS, formatOfText, type ImportFormat } from './formats/index.ts';
import { markdown } from './formats/markdown.ts';
import { hasBareLines, NOT_IN_LOGS, plainText, raw } from './formats/plain.ts';
import { hasDirectives, script } from './formats/script.ts';
import { looksLikeTiming } from './formats/typescript.ts';
import { withPlainSpaces } from './typography.ts';

interface Classified {
  format: Format<ImportFormat>;
  /** Left out for a format that reads bytes. */
  text?: string;
  /** Why the format would probably draw something that was not meant to be drawn. */
  doubt?: ImportError;
  remark?: string;
}

export interface Clues {
  /** The format that the user or the file's name has said. */
  named?: Format<ImportFormat>;
  /** Whether it was the user. */
  isChosen?: boolean;
  /** Set once the text has turned out to be no Markdown. */
  isWhole?: boolean;
}

export function classify(input: Uint8Array | string, clues: Clues = {}): Classified {
  const { named, isChosen, isWhole } = clues;
  const isFile = typeof input !== 'string';
  if (isFile && named !== raw) refuseForeign(input);
  if (isFile && named === script && !isChosen) refuseAnimation(input);
  if (named && 'readBytes' in named) return { format: named };
  if (!named) {
    const bytes = isFile ? input : toUtf8(input.slice(0, HEAD_LENGTH));
    const format = FORMATS.find((each) => 'readBytes' in each && each.recognisesBytes?.(bytes));
    if (format) return { format };
    if (isFile && looksLikeTiming(input)) {
      throw new ImportError('this is the timing of a typescript: give it together with that file');
    }
    if (isFile && isOutput(input)) return asOutput(input);
  }
  if (input.length > fileLimit(named)) throw new ImportError(TOO_BIG);

  const { text: written, fault } = isFile
    ? readText(input)
    : { text: input.replace(/^\ufeff/, '') };
  if (named?.isVerbatim && !fault) return { format: named, text: written };
  if (named === plainText && isFile && written.includes('\x1b')) return asLines(input);
  // Without its NULs, UTF-16 that lacks a BOM is recognised, and so is refused rather than drawn.
  const lines = (fault ? written.replaceAll('\0', '') : written).replace(/\r\n?/g, '\n');
  const spaced = withPlainSpaces(lines);
  const found = formatOfText(spaced, isWhole ? markdown : undefined);
  // A format that was named may still stand in a report's code blocks.
  const format = found === markdown && /`|~~~/.test(lines) ? found : (named ?? found);
  const doubt = named || (format && !format.drawsTheRest) ? undefined : doubtAbout(spaced, format);
  if (!format)
    return { ...(isFile ? asOutput(input) : { format: plainText, text: written }), doubt };
  // A recording of a shell session may look like a paste, but with ESC and invalid bytes it is output.
  if (isFile && fault && !named && lines.includes('\x1b') && format !== script)
    return asOutput(input);
  if (fault && !(format.mayBeCutOff && endsAt(lines, fault))) throw fault;
  if (format.isVerbatim || spaced === lines) return { format, text: lines, doubt };
  return { format, text: spaced, doubt, remark: 'no-break spaces were read as spaces' };
}

/** Whether a file is plainly what a program wrote, so that the rest of it need not be decoded. */
function isOutput(bytes: Uint8Array): boolean {
  const { text } = readText(bytes.subarray(0, Math.max(HEAD_LENGTH, bytes.indexOf(0x1b) + 2)));
  const head = text.slice(0, HEAD_LENGTH).replaceAll('\r', '');
  if (!text.includes('\x1b') || hasDirectives(head)) return false;
  return !head.includes('\x1b') || !formatOfText(head);
}

/** A file in no format is a log or a capture. Only a capture has been through a tty. */
function asOutput(bytes: Uint8Array): Classified {
  const hasBom = /^(239,187,191|255,254|254,255)\b/.test(bytes.subarray(0, 3).join());
  if (hasBom ? readText(bytes).fault : !hasBareLines(bytes)) return { format: raw };
  const log = asLines(bytes);
  const [sign] = NOT_IN_LOGS.exec(log.text) ?? [];
  if (!sign) return log;
  const remark = 'its LFs have no CR and were kept so; with CR LF it shows as cat would show it';
  return { format: raw, remark: sign[0] === '\x1b' && !hasBom ? remark : undefined };
}

/** A program's lines need not be valid text. */
function asLines(bytes: Uint8Array): Classified & { text: string } {
  const { text, fault } = readText(bytes);
  return { format: plainText, text: fault ? textOf(bytes) : text };
}

function endsAt(text: string, { line, column }: { line: number; column: number }): boolean {
  const lines = text.split('\n');
  return line === lines.length && column === lines[line - 1].length;
}
