import type { Size } from '../../terminal/types.ts';
import { RECORDING_FULL } from '../../protocol/light.ts';
import { readLink, type LinkView } from '../link/index.ts';
import { excerpt, parseScript, toUtf8, withSetting, type Script } from '../script/language.ts';
import { classify, type Clues } from './classify.ts';
import { readProgram } from './code/read.ts';
import { ImportError } from './errors.ts';
import type { Context, TextFormat, Written } from './formats/define.ts';
import { FORMAT_NAMES, formatNamed, formatOfFile, type ImportFormat } from './formats/index.ts';
import { markdown } from './formats/markdown.ts';
import { withoutCutLine } from './formats/script.ts';
import { joinBlocks } from './lines.ts';
import { findReproduction } from './report/reproduction.ts';
import { readShell } from './shell/read.ts';
import { Sink, type ImportWarning } from './sink.ts';
import { unpacked } from './unpack.ts';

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
  /** @internal The caller will not change the input, so the script's bytes may be a view of it. */
  ownsInput?: boolean;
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
    const { format, written } = read(input, options, sink);
    const warnings = sink.warnings.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0));
    if (written) return { ...fromWritten(written, options), format, warnings };
    const crlf = sink.lf.met ? sink.lf.translated : null;
    return { script: sink.script(), format, warnings, crlf, statesSize: sink.stated !== undefined };
  } catch (error) {
    // JavaScript has its own limits on the depth of calls and the length of a string.
    const isOverflow = error instanceof RangeError || (error as Error).name === 'InternalError';
    if (isOverflow) throw new ImportError('this is nested too deeply or too large', sink.line());
    throw error;
  }
}

/** What `importScript` would take the input for, without reading it. */
export function detectFormat(input: Uint8Array | string, name?: string): ImportFormat {
  return classify(unpacked(input), { named: formatOfFile(name) }).format.name;
}

function read(
  given: Uint8Array | string,
  options: ImportOptions,
  sink: Sink,
): { format: ImportFormat; written: Written | void } {
  const { name = '', timing, from = timing === undefined ? undefined : 'typescript' } = options;
  const named = from ? formatNamed(from) : formatOfFile(name);
  if (from && !named) {
    throw new ImportError(`"${excerpt(from)}" is no format: use one of ${FORMAT_NAMES.join(', ')}`);
  }
  // The name and `from` say what is inside a packed file, but raw bytes may start as one does.
  const staysPacked = (from === 'raw' || /\.raw$/i.test(name)) && !/\.(gz|zstd?)$/i.test(name);
  let input = staysPacked ? given : unpacked(given, sink);
  if (typeof input !== 'string' && (!named || named.name === 'vt'))
    input = withoutCutLine(input, sink);
  const isChosen = Boolean(from);
  const inReport = named === markdown ? undefined : named;
  let readAs: ImportFormat;
  const readBy = (clues: Clues): Written | void => {
    const { format, text = '', doubt, remark } = classify(input, clues);
    if (doubt) throw doubt;
    if (remark) sink.remark(remark);
    readAs = format.name;
    if ('read' in format) return format.read(text, sink, context);
    return format.readBytes(typeof input === 'string' ? toUtf8(input) : input, sink, context);
  };
  const context: Context = {
    timing,
    readShell,
    readProgram,
    readReport(text) {
      const found = findReproduction(text, sink, inReport as TextFormat<ImportFormat>);
      if (!found) return readBy({ named: inReport, isChosen, isWhole: true });
      const { format, blocks } = found;
      readAs = format.name;
      return format.read(joinBlocks(blocks), sink, { ...context, blocks });
    },
    readLink(address) {
      const link = readLink(address);
      if ('text' in link) return link;
      const text = options.preset?.(link.preset);
      if (text === undefined) throw new ImportError(`there is no preset ${link.preset}`);
      return { text, view: link.view };
    },
    readDecoded(bytes) {
      const inner = unpacked(bytes, sink);
      if (inner === bytes || inner.length === 0) return sink.send(bytes);
      return sink.nested(() => read(inner, { ...options, from: undefined, name: '' }, sink))
        .written;
    },
  };
  const written = readBy({ named, isChosen });
  if (written?.text.trimEnd().endsWith(`# ${RECORDING_FULL}`)) sink.remark(RECORDING_FULL);
  return { format: readAs!, written };
}

function fromWritten(
  written: Written,
  { size, defaultSize }: ImportOptions,
): Omit<Imported, 'format' | 'warnings'> {
  const script = parseScript(written.text);
  const statesSize = /^\ufeff?@\s*size/im.test(written.text);
  script.size = size ?? (statesSize ? script.size : (defaultSize ?? script.size));
  const text = size ? withSetting(written.text, 'size', `${size.cols}x${size.rows}`) : written.text;
  return { ...written, script, text, crlf: null, statesSize };
}
