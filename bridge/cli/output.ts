// All that a command prints passes through here, so that no script can drive the user's terminal.
import { fstatSync, writeFileSync } from 'node:fs';
import { codeOf, messageOf } from '../errors.ts';

const CONTROLS = /[\x00-\x08\x0b-\x1f\x7f-\x9f]/g;
const CONTROLS_THAT_JSON_KEEPS = /[\x7f-\x9f]/g;

const SGR = { bold: 1, dim: 2, inverse: 7, red: 31, green: 32, yellow: 33, cyan: 36 } as const;

const WRITE_FAILURES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file has reached the limit on its size',
  EPIPE: 'its reader has gone',
  ENOENT: 'there is no such folder',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'permission denied',
};

export function writeFailure(error: unknown): string {
  const code = codeOf(error) ?? '';
  return code in WRITE_FAILURES ? `${WRITE_FAILURES[code]} (${code})` : messageOf(error);
}

/** Runs `write`. What it throws names the file and the cause. */
export function writing<Value>(path: string, write: () => Value): Value {
  try {
    return write();
  } catch (error) {
    throw new Error(`cannot write ${path}: ${writeFailure(error)}`, { cause: error });
  }
}

/** Node's file stream ignores a short write. This writes the rest, so a full disk gives an error. */
export function completeShortWrites(): void {
  const { stdout } = process;
  if (!fstatSync(stdout.fd).isFile()) return;
  stdout._write = (chunk: Buffer, _encoding, done): void => {
    try {
      writeFileSync(stdout.fd, chunk);
    } catch (error) {
      return done(error as Error);
    }
    done();
  };
}

function hex(char: string, digits: number): string {
  return char.charCodeAt(0).toString(16).padStart(digits, '0');
}

/** Spells out every control character but the tab and the line feed. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (char) => {
    if (char === '\x1b') return '\\e';
    return char < '\x80' ? `\\x${hex(char, 2)}` : `\\u${hex(char, 4)}`;
  });
}

export function colourEnabled(): boolean {
  return process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** Makes text printable, and colours it where standard output takes colour. See `printPainted`. */
export function paint(style: keyof typeof SGR | null, text: string): string {
  return style && colourEnabled() ? `\x1b[${SGR[style]}m${printable(text)}\x1b[m` : printable(text);
}

export function print(text: string): void {
  printPainted(printable(text));
}

/** Prints a line as it is: each of its parts must have come from `paint` or `printable`. */
export function printPainted(line: string): void {
  process.stdout.write(`${line}\n`);
}

export function printError(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** One line on standard error that is written over, if that is a terminal. No text clears it. */
export function showProgress(text: string = ''): void {
  const { isTTY, columns } = process.stderr;
  if (isTTY) process.stderr.write(`\r\x1b[K${printable(text).slice(0, (columns || 80) - 1)}`);
}

/** JSON that is safe to print. */
export function jsonText(value: unknown, indent?: number): string {
  const json = JSON.stringify(value, null, indent);
  return json.replace(CONTROLS_THAT_JSON_KEEPS, (char) => `\\u${hex(char, 4)}`);
}

/** Prints JSON: indented for a person, on one line for a pipe. */
export function printJson(value: unknown): void {
  printPainted(jsonText(value, process.stdout.isTTY ? 2 : undefined));
}
