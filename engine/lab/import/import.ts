import type { Size } from '../../terminal/types.ts';
import { inflate, isLink, readLink, type LinkView } from '../link/index.ts';
import {
  decodeText,
  fromUtf8,
  parseScript,
  TOO_BIG,
  toUtf8,
  utf16Of,
  withSetting,
  type Script,
} from '../script/language.ts';
import { checkLength } from './byte-text.ts';
import { detectNotation, hasDirectives, HEAD_LENGTH } from './detect.ts';
import { ImportError } from './errors.ts';
import { formatOfFile, type ImportFormat } from './formats.ts';
import { decodeBase64, decodeHex, isGzip } from './notations/encoded.ts';
import { findCode, readCode, type Code } from './paste.ts';
import { looksLikeTtyrec, readTtyrec } from './recordings/ttyrec.ts';
import { looksLikeTiming, looksLikeTypescript, readTypescript } from './recordings/typescript.ts';
import { Sink, type ImportWarning } from './sink.ts';

export interface ImportOptions {
  /** The file's name; its ending may tell the format. */
  name?: string;
  /** The format, instead of telling it from the name or the content. */
  from?: ImportFormat;
  /** The size at the start, instead of the one that the input states. `$COLUMNS` follows it. */
  size?: Size;
  /** The size where neither `size` nor the input gives one. */
  defaultSize?: Size;
  /** Whether LF becomes CR LF. Left out, it does in what a program prints and nowhere else. */
  crlf?: boolean;
  /** The timing file of a typescript. */
  timing?: string;
  /** Gives the text of a preset, for a `#preset=` link. */
  preset?: (id: string) => string | undefined;
}

export interface Imported {
  script: Script;
  /** What the input was taken for. */
  format: ImportFormat;
  /** In order of their lines. */
  warnings: ImportWarning[];
  /** Whether LF became CR LF; `null` if there was none to turn. */
  crlf: boolean | null;
  /** Whether the input says what size the screen has. */
  statesSize: boolean;
  /** The script as it was written, with its comments, if the input was a script or a link. */
  text?: string;
  view?: LinkView;
}

/**
 * Reads a file's bytes or a pasted text in any known format. Nothing in it is ever executed.
 * Throws an ImportError, a ScriptError or a LinkError if it cannot be opened at all.
 */
export function importScript(input: Uint8Array | string, options: ImportOptions = {}): Imported {
  const sink = new Sink(options);
  try {
    return read(input, options, sink);
  } catch (error) {
    // The engine's own limits on the depth of calls and the length of a string.
    const isOverflow = error instanceof RangeError || (error as Error).name === 'InternalError';
    if (isOverflow) throw new ImportError('this is nested too deeply or too large', sink.line());
    throw error;
  }
}

/** What `importScript` would take the input for, without reading it. */
export function detectFormat(input: Uint8Array | string, name?: string): ImportFormat {
  return classify(unpacked(input, new Sink({})), { name }).format;
}

function read(given: Uint8Array | string, options: ImportOptions, sink: Sink): Imported {
  // The name and `from` speak of what is inside a gzip, but raw bytes may start as one does.
  const keepsGzip = options.from === 'raw' || /\.raw$/i.test(options.name ?? '');
  const input = keepsGzip && !/\.gz$/i.test(options.name ?? '') ? given : unpacked(given, sink);
  const { format, text = '', code } = classify(input, options);
  if (format === 'vt' && !code) return fromScriptText(text, 'vt', options, sink);
  if (format === 'link') return fromLink(code?.blocks[0].text ?? text, options, sink);
  checkLength(input.length);

  const bytes = (): Uint8Array => (typeof input === 'string' ? toUtf8(input) : input);
  if (format === 'raw') sink.send(bytes());
  else if (format === 'text') sink.print(text);
  else if (format === 'ttyrec') readTtyrec(bytes(), sink);
  else if (format === 'typescript') readTypescript(bytes(), sink, options.timing);
  else if (format === 'vt') {
    return fromScriptText(
      code?.blocks.map((block) => block.text.trim()).join('\n') ?? '',
      'vt',
      options,
      sink,
    );
  } else if (format === 'hex' || format === 'base64') {
    const digits = code?.blocks.map((block) => block.text).join('\n') ?? text;
    const decoded = format === 'hex' ? decodeHex(digits) : decodeBase64(digits);
    const inner = unpacked(decoded, sink);
    if (inner !== decoded && inner.length > 0) {
      return {
        ...sink.nested(() => read(inner, { ...options, from: undefined, name: '' }, sink)),
        format,
      };
    }
    sink.send(decoded);
  } else readCode(code ?? { blocks: [{ text, format }], remarks: [] }, sink);

  return {
    script: sink.script(),
    format,
    warnings: sink.warnings.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)),
    crlf: sink.lf.met ? sink.lf.translated : null,
    statesSize: sink.stated !== undefined,
  };
}

function unpacked(input: Uint8Array | string, sink: Sink): Uint8Array | string {
  if (typeof input === 'string' || !isGzip(input)) return input;
  const { bytes, fault } = inflate(input, 'gzip');
  if (fault === 'too-big') throw new ImportError(`unpacked, ${TOO_BIG}`);
  if (fault === 'damaged') throw new ImportError('the gzip data is damaged');
  if (fault) sink.remark('the gzip data is cut off, and opens up to there');
  return bytes;
}

interface Classified {
  format: ImportFormat;
  text?: string;
  /** The blocks to read, if the text is Markdown around them. */
  code?: Code;
}

function classify(input: Uint8Array | string, options: ImportOptions): Classified {
  const isFile = typeof input !== 'string';
  const timed = options.timing === undefined ? undefined : 'typescript';
  const named = options.from ?? timed ?? formatOfFile(options.name ?? '');
  if (named === 'raw' || named === 'ttyrec' || named === 'typescript') return { format: named };
  if (!named) {
    const head = isFile ? input : toUtf8(input.slice(0, HEAD_LENGTH));
    if (looksLikeTypescript(head)) return { format: 'typescript' };
    if (isFile && looksLikeTtyrec(input)) return { format: 'ttyrec' };
    if (isFile && looksLikeTiming(input)) {
      throw new ImportError('this is the timing of a typescript: give it together with that file');
    }
    if (isFile && isOutput(input)) return { format: 'raw' };
  }
  if (named !== 'vt') checkLength(input.length / 5);

  const decoded = isFile ? textOfFile(input, named) : input.replace(/^\ufeff/, '');
  if (decoded === null) return { format: 'raw' };
  if (named === 'vt') return { format: named, text: decoded };
  const text = decoded.replace(/\r\n?/g, '\n');
  if (named === 'text') return { format: named, text: decoded.replaceAll('\r\n', '\n') };
  if (named === 'link' || (!named && isLink(text))) return { format: 'link', text };
  const code = findCode(text, named);
  const format = code?.blocks[0].format ?? named ?? detectNotation(text);
  if (format) return { format, text, code };
  return isFile ? { format: 'raw' } : { format: 'text', text: decoded.replaceAll('\r\n', '\n') };
}

/** Whether a file is plainly what a program wrote, so that it need not be decoded to know. */
function isOutput(bytes: Uint8Array): boolean {
  const head = fromUtf8(bytes.subarray(0, HEAD_LENGTH))
    .replace(/^\ufeff/, '')
    .replaceAll('\r', '');
  return head.includes('\x1b') && !utf16Of(bytes) && !hasDirectives(head) && !detectNotation(head);
}

/** `null` for a file that is not text and is not said to be. */
function textOfFile(bytes: Uint8Array, named: ImportFormat | undefined): string | null {
  try {
    return decodeText(bytes);
  } catch (error) {
    // A recording may be cut off inside a character.
    const loose = new TextDecoder(utf16Of(bytes) ?? 'utf-8').decode(bytes);
    const format = named ?? detectNotation(loose);
    if (format === 'cast' && !loose.slice(0, -1).includes('\ufffd')) return loose;
    if (named || hasDirectives(loose.slice(0, HEAD_LENGTH))) throw error;
    return null;
  }
}

function fromLink(address: string, options: ImportOptions, sink: Sink): Imported {
  const link = readLink(address);
  const text = 'text' in link ? link.text : options.preset?.(link.preset);
  if (text === undefined)
    throw new ImportError(`there is no preset ${'preset' in link && link.preset}`);
  return { ...fromScriptText(text, 'link', options, sink), view: link.view };
}

function fromScriptText(
  written: string,
  format: ImportFormat,
  { size, defaultSize }: ImportOptions,
  sink: Sink,
): Imported {
  const script = parseScript(written);
  const statesSize = /^\ufeff?@\s*size/im.test(written);
  script.size = size ?? (statesSize ? script.size : (defaultSize ?? script.size));
  const text = size ? withSetting(written, 'size', `${size.cols}x${size.rows}`) : written;
  return { script, format, warnings: sink.warnings, crlf: null, statesSize, text };
}
