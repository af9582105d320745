// C's preprocessor, as far as #define goes.
import type { Sink } from '../sink.ts';
import { tokenize, type Token } from './tokens.ts';

interface Macro {
  parameters?: string[];
  body: Token[];
}

export function preprocess(tokens: Token[], sink: Sink): Token[] {
  const macros = new Map<string, Macro>();
  const out: Token[] = [];
  for (let at = 0; at < tokens.length;) {
    const isDirective = (index: number): boolean =>
      tokens[index].text === '#' && tokens[index].indent >= 0;
    let end = at + 1;
    while (end < tokens.length && (isDirective(at) ? tokens[end].indent < 0 : !isDirective(end)))
      end++;
    const stretch = tokens.slice(at, end);
    if (!isDirective(at)) for (const token of expand(stretch, macros, [], sink)) out.push(token);
    else if (stretch[1]?.text === 'define' && stretch[2])
      macros.set(stretch[2].text, macroOf(stretch.slice(3)));
    else if (/^(if|ifdef|else|elif)$/.test(stretch[1]?.text ?? '')) {
      sink.unread(
        'the conditions of the preprocessor are not known: every branch was read',
        stretch[0].line,
      );
    }
    at = end;
  }
  return out;
}

function macroOf(tokens: Token[]): Macro {
  if (tokens[0]?.text !== '(' || !tokens[0].joined) return { body: tokens };
  const close = tokens.findIndex(({ text }) => text === ')');
  const names = tokens.slice(1, close).filter(({ text }) => text !== ',');
  return {
    parameters: names.map(({ text }) => (text === '...' ? '__VA_ARGS__' : text)),
    body: tokens.slice(close + 1),
  };
}

function expand(
  tokens: Token[],
  macros: Map<string, Macro>,
  active: string[],
  sink: Sink,
): Token[] {
  const out: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const use = tokens[at];
    const macro =
      use.kind === 'name' && !active.includes(use.text) ? macros.get(use.text) : undefined;
    if (!macro || (macro.parameters && tokens[at + 1]?.text !== '(')) {
      out.push(use);
      continue;
    }
    const { parameters = [], body } = macro;
    const args: Token[][] = [[]];
    for (let depth = 0; macro.parameters && at + 2 < tokens.length;) {
      const { text } = tokens[++at];
      if (text === ')' && --depth === 0) break;
      if (text === ',' && depth === 1 && args.length < parameters.length) args.push([]);
      else if (text !== '(' || depth++ > 0) args[args.length - 1].push(tokens[at]);
    }
    const filled = body.flatMap((token, index) => {
      const given = args[parameters.indexOf(token.text)];
      if (token.text === '#') return [];
      if (!given || body[index - 1]?.text !== '#') return given ?? [token];
      return tokenize(JSON.stringify(given.map(({ text }) => text).join('')), 'c', sink).slice(
        0,
        1,
      );
    });
    sink.spend(10 * (filled.length + 1));
    expand(filled, macros, [...active, use.text], sink).forEach((token, index) => {
      out.push({ ...token, line: use.line, indent: index === 0 ? use.indent : -1 });
    });
  }
  return out;
}
