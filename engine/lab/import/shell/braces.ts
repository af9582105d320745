// Brace expansion works on the text of a word, before anything else.
import type { Sink } from '../sink.ts';

const QUOTED =
  /\\.|\$'(?:[^'\\]|\\.)*'|'[^']*'|"(?:[^"\\]|\\.)*"|\$\{[^}]*\}|\$\([^)]*\)+|`[^`]*`/gs;

export function expandBraces(text: string, sink: Sink): string[] {
  const bare = text.replace(QUOTED, (quoted) => '_'.repeat(quoted.length));
  for (let open = bare.indexOf('{'); open >= 0; open = bare.indexOf('{', open + 1)) {
    const cuts = commasAndEnd(bare, open);
    if (!cuts) continue;
    const close = cuts[cuts.length - 1];
    const choices =
      cuts.length === 1
        ? range(text.slice(open + 1, close), sink)
        : cuts.flatMap((cut, i) => expandBraces(text.slice((cuts[i - 1] ?? open) + 1, cut), sink));
    if (!choices) continue;
    const head = text.slice(0, open);
    const tails = expandBraces(text.slice(close + 1), sink);
    sink.spend((choices.length * tails.length * (1 + (text.length >> 6))) / 2);
    if (tails.length === 1) return choices.map((choice) => head + choice + tails[0]);
    return choices.flatMap((choice) => tails.map((tail) => head + choice + tail));
  }
  return [text];
}

function commasAndEnd(bare: string, open: number): number[] | null {
  const cuts: number[] = [];
  for (let at = open, depth = 0; at < bare.length; at++) {
    if (bare[at] === '{') depth++;
    else if (bare[at] === ',' && depth === 1) cuts.push(at);
    else if (bare[at] === '}' && --depth === 0) return [...cuts, at];
  }
  return null;
}

function range(body: string, sink: Sink): string[] | null {
  const match = /^(?:(-?\d+)\.\.(-?\d+)|([a-z])\.\.([a-z]))(?:\.\.-?(\d+))?$/i.exec(body);
  if (!match) return null;
  const [, from, to, fromLetter, toLetter, stride] = match;
  const first = fromLetter ? fromLetter.charCodeAt(0) : Number(from);
  const last = toLetter ? toLetter.charCodeAt(0) : Number(to);
  const step = (Number(stride) || 1) * (last < first ? -1 : 1);
  const length = Math.floor((last - first) / step) + 1;
  sink.spend(length / 2);
  // Joining them to the rest of the word costs as much again.
  sink.foresee(length / 2);
  const isPadded = [from, to].some((end) => /^-?0\d/.test(end ?? ''));
  const width = isPadded ? Math.max(from.length, to.length) : 0;
  const items = new Array<string>(length);
  for (let at = 0; at < length; at++) {
    const value = first + at * step;
    items[at] = fromLetter ? String.fromCharCode(value) : zeroPadded(String(value), width);
  }
  return items;
}

export function zeroPadded(number: string, width: number): string {
  return number[0] === '-'
    ? `-${number.slice(1).padStart(width - 1, '0')}`
    : number.padStart(width, '0');
}
