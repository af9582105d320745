// Reads one paste or file. It has a worker to itself, so that it can be cancelled and its memory freed.
import { expose } from 'comlink';
import { fileLimit, formatOfFile } from '../engine/lab/import/formats/index.ts';
import {
  detectFormat,
  ImportError,
  importScript,
  type Imported,
  type ImportOptions,
} from '../engine/lab/import/index.ts';
import { decodeText, formatScript, ScriptError, TOO_BIG } from '../engine/lab/script/index.ts';

export type Reading = Pick<Imported, 'format' | 'warnings' | 'crlf' | 'statesSize' | 'view'> & {
  text: string;
};

/** An input that gives no script, with the format that would take it as it is, if any. */
export type Refusal = Partial<Pick<Reading, 'format' | 'warnings'>> & {
  failure: string;
  otherwise?: Reading['format'];
};

async function read(source: File | string, options: ImportOptions): Promise<Reading | Refusal> {
  const name = typeof source === 'string' ? undefined : source.name;
  const limit = fileLimit(formatOfFile(name));
  if (typeof source !== 'string' && source.size > limit) throw new Error(TOO_BIG);
  const input = typeof source === 'string' ? source : new Uint8Array(await source.arrayBuffer());
  const asWritten = (format: Reading['format']): Reading => {
    const text = typeof input === 'string' ? input : decodeText(input);
    return { text, format, warnings: [], crlf: null, statesSize: false };
  };
  try {
    const { script, text, format, warnings, crlf, statesSize, view } = importScript(input, {
      ...options,
      name,
    });
    if (script.bytes.length === 0 && warnings.some(({ unread }) => unread))
      return { failure: 'None of it gives bytes that vtlab can work out', format, warnings };
    return { text: text ?? formatScript(script), format, warnings, crlf, statesSize, view };
  } catch (error) {
    if (error instanceof ImportError && error.otherwise)
      return { failure: error.message, otherwise: error.otherwise };
    // A script with a mistake opens all the same: the editor is the place to mend it.
    const isMistake = error instanceof ScriptError && error.reason !== TOO_BIG;
    if (isMistake && (options.from ?? detectFormat(input, name)) === 'vt') return asWritten('vt');
    throw error;
  }
}

const api = { read };
export type ImportApi = typeof api;
expose(api);
