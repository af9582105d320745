// A script's bytes as a line of shell or a small program that writes them.
import { terminalSettings } from '../script/format.ts';
import { DEFAULT_SIZE, firstInvalidUtf8, type Script } from '../script/language.ts';
import { spell } from './literals.ts';

/** Linux lets one argument of a program have 128 KiB. */
const LONGEST_FORMAT = 100_000;

/** A large script gets longer lines, because the importer limits the number of statements. */
function widthFor({ bytes }: Script): number {
  return Math.max(80, Math.ceil(bytes.length / 2000));
}

export function hasBareLf({ bytes }: Script): boolean {
  for (let at = bytes.indexOf(0x0a); at >= 0; at = bytes.indexOf(0x0a, at + 1)) {
    if (bytes[at - 1] !== 0x0d) return true;
  }
  return false;
}

/** The comment that says the profile, quirks and theme, followed by `end`. Empty if there are none. */
export function settingsComment(script: Script, opening: string, end: string = '\n'): string {
  const settings = terminalSettings(script).join(', ');
  return settings && `${opening} vtlab: ${settings}${end}`;
}

/**
 * Says the settings and the size, and tells the importer not to pass the bytes through a tty a
 * second time. It has plain words only, since an interactive zsh takes a comment for more arguments.
 */
function mark(script: Script, opening: string, between: string = '\n'): string {
  const { size, bytes } = script;
  const lf = bytes.includes(0x0a) ? ', LF stays LF as under stty -onlcr' : '';
  return `${settingsComment(script, opening, between)}${opening} vtlab: ${size.cols}x${size.rows}${lf}`;
}

function printfCalls(bytes: Uint8Array): string {
  // A leading dash would be an option, and ^[ would look like an ESC.
  return spell(bytes, 'printf', LONGEST_FORMAT)
    .map((format) => `printf '${format.replace(/^-/, '\\055').replaceAll('^[', '\\136[')}'`)
    .join('; ');
}

/** For a script that holds in any window. It names no size, unless its line feeds need that comment. */
export function toPrintfAtPrompt(script: Script): string {
  if (hasBareLf(script)) return toPrintf(script);
  return `${printfCalls(script.bytes)}${settingsComment(script, ' #', '')}\n`;
}

export function toPrintf(script: Script): string {
  const { size, bytes } = script;
  const line = printfCalls(bytes);
  const isUsual =
    size.cols === DEFAULT_SIZE.cols &&
    size.rows === DEFAULT_SIZE.rows &&
    terminalSettings(script).length === 0;
  const comment = isUsual && !bytes.includes(0x0a) ? '' : ` ${mark(script, '#', ' ')}`;
  // After a CR, the CR that a tty adds changes nothing on the screen.
  if (!hasBareLf(script)) return `${line}${comment}\n`;
  return `stty -onlcr 2>/dev/null; ${line}; stty onlcr 2>/dev/null || true${comment}\n`;
}

/** One literal on the line of the call, or several under it. */
function argument(literals: string[], indent: string, joiner: string): string {
  if (literals.length === 1) return literals[0];
  return `\n${indent}${literals.join(`${joiner}\n${indent}`)}\n`;
}

export function pythonBytes(script: Script, bytes: Uint8Array, indent: string): string {
  const literals = spell(bytes, 'bytes', widthFor(script)).map((line) => `b"${line}"`);
  return argument(literals, `${indent}    `, '') + (literals.length > 1 ? indent : '');
}

/** A string where the bytes are UTF-8, and a Buffer where they are not. */
export function javascriptData(script: Script, bytes: Uint8Array, indent: string): string {
  const isText = firstInvalidUtf8(bytes) < 0;
  const literals = spell(bytes, isText ? 'javascript' : 'latin1', widthFor(script)).map(
    (line) => `'${line}'`,
  );
  const string =
    literals.length === 1
      ? literals[0]
      : `[${argument(literals, `${indent}  `, ',')}${indent}].join('')`;
  return isText ? string : `Buffer.from(${string}, 'latin1')`;
}

export function toPython(script: Script): string {
  return `${mark(script, '#')}\nimport sys\n\nsys.stdout.buffer.write(${pythonBytes(script, script.bytes, '')})\n`;
}

export function toJavascript(script: Script): string {
  return `${mark(script, '//')}\nprocess.stdout.write(${javascriptData(script, script.bytes, '')});\n`;
}

export function toC(script: Script): string {
  const literals = spell(script.bytes, 'c', widthFor(script)).map((line) => `"${line}"`);
  return `${mark(script, '//')}
#include <stdio.h>

int main(void) {
  static const char bytes[] =${literals.length > 1 ? '\n    ' : ' '}${literals.join('\n    ')};
  fwrite(bytes, 1, sizeof bytes - 1, stdout);
  return 0;
}
`;
}

export function toGo(script: Script): string {
  const writes = spell(script.bytes, 'go', widthFor(script)).map(
    (line) => `\tos.Stdout.WriteString("${line}")\n`,
  );
  return `${mark(script, '//')}\npackage main\n\nimport "os"\n\nfunc main() {\n${writes.join('')}}\n`;
}

export function toRust(script: Script): string {
  // A backslash at the end of a line also takes the spaces that start the next.
  const lines = spell(script.bytes, 'bytes', widthFor(script)).map((line) =>
    line.replace(/^ /, '\\x20'),
  );
  return `${mark(script, '//')}
use std::io::{self, Write};

fn main() -> io::Result<()> {
    let bytes = b"${lines.join('\\\n        ')}";
    io::stdout().write_all(bytes)?;
    io::stdout().flush()
}
`;
}
