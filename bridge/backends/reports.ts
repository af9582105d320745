// Questions about colours and widths that more than one real terminal is asked.
import type { Cursor } from '../../engine/terminal/index.ts';

/** Sends queries, and returns all that the terminal has answered up to their end. */
export type Ask = (queries: string) => Promise<string>;

export const PALETTE_KEYS = Array.from({ length: 256 }, (_, index) => String(index));

const DYNAMIC_COLORS: Partial<Record<string, number>> = {
  foreground: 10,
  background: 11,
  cursor: 12,
};

/** False only where a script certainly sets no colour. One that asks for a colour sets none. */
export function maySetColors(text: string): boolean {
  return /\]0*(4;(?!\d+;\?[\x07\x1b])|1[0-2];(?!\?[\x07\x1b]))/.test(text);
}

/** The colours that the terminal tells, of those with these keys of a dump's `colors`. */
export async function askColors(ask: Ask, keys: string[]): Promise<[key: string, rgb: string][]> {
  // A status report follows each query, since tmux skips an unset colour and may not name the others.
  const queries = keys.map((key) => `\x1b]${DYNAMIC_COLORS[key] ?? `4;${key}`};?\x07\x1b[5n`);
  const answers = (await ask(queries.join(''))).split('0n').slice(-keys.length - 1);
  return keys.flatMap((key, index) => {
    const channels = /rgb:(\w\w)\w*\/(\w\w)\w*\/(\w\w)/.exec(answers[index]);
    return channels ? [[key, `#${channels.slice(1).join('')}`]] : [];
  });
}

/** How far each text moves the terminal's cursor. The first row must have room for five columns. */
export async function askWidths(ask: Ask, texts: Iterable<string>): Promise<Map<string, number>> {
  const asked = [...new Set(texts)].filter((text) => /[^\0-~]/.test(text));
  if (asked.length === 0) return new Map();
  // The letter gives a mark something to stand on.
  const answers = await ask(asked.map((text) => `\x1b[H\x1b[Ka${text}\x1b[6n`).join(''));
  const cols = [...answers.matchAll(/;(\d+)R/g)].map((report) => Number(report[1]));
  if (cols.length !== asked.length) throw new Error('it did not report the widths of characters');
  return new Map(asked.map((text, index) => [text, cols[index] - 2]));
}

/** The shape that a parameter of DECSCUSR stands for. */
export function cursorShapeOf(code: number): Cursor['shape'] {
  return code < 3 ? 'block' : code < 5 ? 'underline' : 'bar';
}
