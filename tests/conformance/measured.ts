// The files in scripts/ hold cases of three lines: what the case shows, a size with the bytes (as in
// a .vt script, and <COLSxROWS> for a resize), and what the real terminal that names the file showed.
import { readdirSync, readFileSync } from 'node:fs';
import { escapeBytes, parseScript } from '../../engine/lab/script/index.ts';

const FOLDER = new URL('./scripts/', import.meta.url);

export function scriptOfLine(line) {
  const [, size, body] = /^(\d+x\d+) (.*)$/.exec(line);
  const parts = body.split(/<(\d+x\d+)>/);
  const lines = parts.map((part, n) => (n % 2 ? `@resize ${part}` : part.replace(/^[#@]/, '\\$&')));
  return parseScript([`@size ${size}`, ...lines].join('\n'));
}

/** The third line of a case. */
export function outcome({ cols, lines, cursor, replies }) {
  const answers = replies ? `, replies ${escapeBytes(Buffer.from(replies, 'latin1'))}` : '';
  return `[${lines.join('|')}] of ${cols} columns, cursor ${cursor.row},${cursor.col}${answers}`;
}

export const MEASURED = readdirSync(FOLDER).map((file) => ({
  file,
  terminal: /^[a-z]+/.exec(file)[0],
  cases: readFileSync(new URL(file, FOLDER), 'utf8')
    .trim()
    .split(/\r?\n\r?\n/)
    .map((block) => block.split(/\r?\n/))
    .map(([title, line, shown]) => ({ title, script: scriptOfLine(line), shown })),
}));
