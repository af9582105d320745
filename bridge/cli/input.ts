// Reads the FILE argument of any command. Scripts and links are read without loading the importers.
import { createReadStream, existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import type {
  Imported,
  ImportFormat,
  ImportOptions,
  ImportWarning,
} from '../../engine/lab/import/index.ts';
import type { LinkView } from '../../engine/lab/link/index.ts';
import {
  decodeText,
  excerpt,
  fromUtf8,
  isRecording,
  MAX_SCRIPT_BYTES,
  MAX_TEXT_BYTES,
  parseScript,
  parseSize,
  TOO_BIG,
  withSetting,
  type Script,
} from '../../engine/lab/script/index.ts';
import { wordOf, type Size } from '../../engine/terminal/index.ts';
import { codeOf, messageOf } from '../errors.ts';
import { presetsFolder } from '../paths.ts';
import { printError } from './output.ts';
import { addProfileOptions, type ProfileOptions } from './profile-options.ts';

export interface InputOptions extends ProfileOptions {
  from?: ImportFormat;
  size?: Size;
  crlf?: boolean;
  timing?: string;
  partial?: boolean;
}

export interface Input {
  script: Script;
  /** What messages call it. */
  name: string;
  /** The script as it was written, if FILE was a script or a link. */
  text?: string;
  view?: LinkView;
  /** What was left out, or read in a way that the user might not expect. */
  warnings?: ImportWarning[];
}

const FAILURES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission denied',
};

/** Adds FILE and the options that say how to read it. */
export function addInput(command: Command): Command {
  return addProfileOptions(command)
    .argument('<file>', 'a script, recording or reproduction; a link; or - for standard input')
    .option('--from <format>', 'read it as')
    .option('--size <COLSxROWS>', 'the size of the screen at the start', sizeOption)
    .option('--crlf', 'turn every LF into CR LF, as a tty would')
    .option('--no-crlf', "leave a program's LF as it is")
    .option('--timing <file>', 'the timing file of a script(1) typescript')
    .option('--partial', 'go on without the parts of a reproduction that cannot be read');
}

export function sizeOption(text: string): Size {
  try {
    return parseSize(text);
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}

/** Adds the formats to the help on `--from`. Their table would slow the start of every command. */
export async function listFormats(command: Command): Promise<void> {
  const from = command.options.find(({ long }) => long === '--from');
  if (from) from.description += `: ${(await formats()).FORMAT_NAMES.join(', ')}`;
}

const formats = (): Promise<typeof import('../../engine/lab/import/formats/index.ts')> =>
  import('../../engine/lab/import/formats/index.ts');

/** Reads FILE and prints its warnings. What it throws names the file. */
export async function loadInput(file: string, options: InputOptions = {}): Promise<Input> {
  const isLink = /#(.*&)?(v\d+|script|preset)=|^https?:\/\//i.test(file) && !existsSync(file);
  const name = isLink ? 'the link' : file === '-' ? 'standard input' : file;
  let input: Omit<Input, 'name'>;
  try {
    input = isLink ? await readAddress(file) : await readFile(file, name, options);
  } catch (error) {
    const reason = FAILURES[codeOf(error) ?? ''] ?? messageOf(error);
    throw new Error(isLink && !/^line/.test(reason) ? reason : `${name}: ${reason}`, {
      cause: error,
    });
  }
  return { ...input, ...withOptions(input, options), name };
}

/** The input with the size, profile and quirks of the options in place of its own. */
export function withOptions(
  { script, text, view }: Omit<Input, 'name'>,
  { size, profile, quirk = {} }: InputOptions,
): Omit<Input, 'name'> {
  if (size) text &&= withSetting(text, 'size', `${size.cols}x${size.rows}`);
  if (profile) text &&= withSetting(text, 'profile', profile);
  for (const [name, value] of Object.entries(quirk)) {
    text &&= withSetting(text, `quirk ${name}`, wordOf(value));
  }
  const quirks = { ...script.quirks, ...quirk };
  return {
    script: { ...script, ...(size && { size }), ...(profile && { profile }), quirks },
    text,
    view,
  };
}

async function readAddress(address: string): Promise<Omit<Input, 'name'>> {
  const link = (await import('../../engine/lab/link/index.ts')).readLink(address);
  const text = 'text' in link ? link.text : presetText(link.preset);
  if (text === undefined) throw new Error(`there is no preset ${'preset' in link && link.preset}`);
  return { script: parseScript(text), text, view: link.view };
}

export function presetText(id: string): string | undefined {
  const path = join(presetsFolder(), `${id}.vt`);
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}

async function readFile(
  file: string,
  name: string,
  options: InputOptions,
): Promise<Omit<Input, 'name'>> {
  const isScript = options.from ? options.from === 'vt' : /\.vt$/i.test(file);
  const bytes = await readBytes(file, isScript ? MAX_TEXT_BYTES : (await formats()).fileLimit());
  // The importer unpacks, mends a recording that was cut short, and knows raw output named .vt.
  const isPlain = bytes[0] !== 0x1f && bytes[1] !== 0xb5 && !bytes.includes(0x1b);
  if (isScript && isPlain && !isRecording(fromUtf8(bytes.subarray(0, 40)))) {
    const text = decodeText(bytes);
    return { script: parseScript(text), text };
  }
  const timing = options.timing === undefined ? undefined : await readTiming(options.timing);
  const imported = await importInput(
    bytes,
    { ...options, name: file, timing, ownsInput: true },
    '--from',
  );
  const unread = imported.warnings.filter((warning) => warning.unread);
  if (unread.length > 0 && !options.partial) {
    const list = unread.map((warning) => `\n  ${describe(warning)}`).join('');
    const label = (await formats()).formatNamed(imported.format)?.label;
    const advice =
      imported.script.bytes.length > 0 ? '--partial to go on without that, or --from' : '--from';
    throw new Error(
      `read as ${label}, not all of it can be read:${list}\nAdd ${advice} to read it another way.`,
    );
  }
  for (const warning of imported.warnings) printError(`warning: ${name}: ${describe(warning)}`);
  return imported;
}

/** If the input is unclear, the error says how to take it as it is. `option` is the user's word. */
export async function importInput(
  input: Uint8Array | string,
  options: ImportOptions,
  option: string,
): Promise<Imported> {
  const { importScript, ImportError } = await import('../../engine/lab/import/index.ts');
  try {
    return importScript(input, { ...options, preset: presetText });
  } catch (error) {
    if (!(error instanceof ImportError && error.otherwise)) throw error;
    const advice = `To draw it as it is, add ${option} ${error.otherwise}.`;
    throw new Error(`${error.message}\n${advice}`, { cause: error });
  }
}

export function describe({ line, message }: ImportWarning): string {
  return line === undefined ? message : `line ${line}: ${message}`;
}

async function readTiming(file: string): Promise<string> {
  try {
    return decodeText(await readBytes(file, MAX_SCRIPT_BYTES));
  } catch (error) {
    const reason = FAILURES[codeOf(error) ?? ''] ?? messageOf(error);
    throw new Error(`its timing ${excerpt(file, 200)}: ${reason}`, { cause: error });
  }
}

async function readBytes(file: string, limit: number): Promise<Uint8Array> {
  const stats = file === '-' ? undefined : statSync(file);
  if (stats && stats.size > limit) throw new Error(TOO_BIG);
  if (stats?.isFile()) return readFileSync(file);
  // A pipe or a device may never end.
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stats ? createReadStream(file) : process.stdin) {
    chunks.push(chunk as Buffer);
    length += (chunk as Buffer).length;
    if (length > limit) throw new Error(TOO_BIG);
  }
  return Buffer.concat(chunks);
}
