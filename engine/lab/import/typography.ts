// What a web page or a word processor does to code.
import { lineFinder } from './lines.ts';
import type { Sink } from './sink.ts';

const QUOTED = String.raw`\\.|(?<!\p{L}{2})'[^']*'|"(?:[^"\\]|\\[^])*"`;
const NO_BREAK = /[\u00a0\u2007\u202f]/g;

/** No page shows more than this, and a recording may have such spaces of its own. */
const LONGEST = 1_000_000;

function replaceUnquoted(text: string, wanted: RegExp, change: (found: string) => string): string {
  const pattern = new RegExp(`${QUOTED}|(${wanted.source})`, 'gu');
  return text.replace(pattern, (all, found?: string) => (found ? change(found) : all));
}

/** Inside quotes a no-break space may be meant, unless the page left no plain space at all. */
export function withPlainSpaces(text: string): string {
  if (text.length > LONGEST || text.search(NO_BREAK) < 0) return text;
  const hasPlain = text.includes(' ');
  if (hasPlain && /<<|"""|\$\{.*`/.test(text)) return text;
  const outside = replaceUnquoted(text, NO_BREAK, () => ' ');
  return hasPlain || outside === text ? outside : text.replace(NO_BREAK, ' ');
}

/** For shell: curly quotes where straight ones would open a word, and a long dash in echo's option. */
export function withPlainMarks(text: string, sink: Sink): string {
  if (text.length > LONGEST || !/[“„‘–—−]/.test(text)) return text;
  const heredoc = text.includes('<<') ? text.indexOf('<<') : text.length;
  let code = text.slice(0, heredoc);
  const say = (changed: string, remark: string): void => {
    if (changed === code) return;
    sink.remark(remark, lineFinder(code)(code.split('').findIndex((c, at) => c !== changed[at])));
    code = changed;
  };
  const straight = (found: string): string => found.replace(/[“”„]/g, '"').replace(/[‘’]/g, "'");
  say(
    replaceUnquoted(code, /(?<=[ =$])(?:[“„][^”“]*[”“"]|‘[^’]*[’'])(?:[^\s;'"]*[”’])?/, straight),
    'curly quotes were read as straight ones',
  );
  say(
    replaceUnquoted(code, /(?<=\becho(?: +\S[neE]+)* +)[–—−](?=[neE]+ )/, () => '-'),
    "a long dash was read as an option's hyphen",
  );
  return code + text.slice(heredoc);
}
