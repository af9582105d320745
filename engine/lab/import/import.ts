import type { Size } from '../../terminal/types.ts';
import { RECORDING_FULL } from '../../protocol/light.ts';
import { inflate, readLink, type LinkView } from '../link/index.ts';
import {
  fromUtf8,
  MAX_SCRIPT_BYTES,
  parseScript,
  TOO_BIG,
  toUtf8,
  withSetting,
  type Script,
} from '../script/language.ts';
import { classify } from './classify.ts';
import { detectNotation, HEAD_LENGTH } from './detect.ts';
import { ImportError } from './errors.ts';
import { fileLimit, formatOfFile, type ImportFormat } from './formats.ts';
import { decodeBase64, decodeHex, isGzip } from './notations/encoded.ts';
import { readCode } from './paste.ts';
import { withoutCutLine } from './recordings/script.ts';
import { readTtyrec } from './recordings/ttyrec.ts';
import { readTypescript } from './recordings/typescript.ts';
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

/** The comment in which an export says its profile, quirks and theme. One with the size may follow. */
const SETTINGS =
  /(?:#|\/\/) vtlab: ((?:profile|quirk|theme) [\w .,-]{1,9999}?)(?: # vtlab: [\w ,-]+)?$/m;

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
  let input = keepsGzip && !/\.gz$/i.test(options.name ?? '') ? given : unpacked(given, sink);
  const mayBeScript = (options.from ?? formatOfFile(options.name ?? '') ?? 'vt') === 'vt';
  if (typeof input !== 'string' && mayBeScript) input = withoutCutLine(input, sink);
  const { format, text = '', code } = classify(input, options);
  if (format === 'vt' && !code) return fromScriptText(text, 'vt', options, sink);
  if (format === 'link') return fromLink(code?.blocks[0].text ?? text, options, sink);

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
  } else {
    const pasted = code ?? { blocks: [{ text, format }], remarks: [] };
    for (const block of format === 'cast' ? [] : pasted.blocks) {
      for (const setting of SETTINGS.exec(block.text)?.[1].split(', ') ?? []) sink.set(setting);
    }
    readCode(pasted, sink);
  }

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
  const { bytes, fault } = inflate(input, 'gzip', (start) => {
    const format = detectNotation(fromUtf8(start.subarray(0, HEAD_LENGTH)));
    // What is in no notation sends itself, but for the frames of a ttyrec.
    return format ? fileLimit(format) : 1.5 * MAX_SCRIPT_BYTES;
  });
  if (fault === 'too-big') throw new ImportError(`unpacked, ${TOO_BIG}`);
  if (fault === 'damaged') throw new ImportError('the gzip data is damaged');
  if (fault) sink.remark('the gzip data is cut off, and opens up to there');
  return bytes;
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
  if (written.trimEnd().endsWith(`# ${RECORDING_FULL}`)) sink.remark(RECORDING_FULL);
  const statesSize = /^\ufeff?@\s*size/im.test(written);
  script.size = size ?? (statesSize ? script.size : (defaultSize ?? script.size));
  const text = size ? withSetting(written, 'size', `${size.cols}x${size.rows}`) : written;
  return { script, format, warnings: sink.warnings, crlf: null, statesSize, text };
}
