// The pieces of code in a report, each with the words that lead to it.
import type { Code, Html, InlineCode, Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { ImportError } from '../errors.ts';
import { FENCE } from '../formats/markdown.ts';
import { lineFinder } from '../lines.ts';
import { COMMAND, MENTIONS_COMMAND } from '../prompts.ts';
import { isProse, MARKERS } from '../prose.ts';

export interface Piece {
  /** Bare code has no markup, and `prose` is a command that is lost among words or HTML. */
  kind: 'fenced' | 'indented' | 'span' | 'bare' | 'prose';
  code: string;
  line: number;
  /** The word after the opening fence. */
  tag: string;
  /** The sentence before it, or for a span the one around it. */
  lead: string;
  heading: string;
}

interface Found extends Pick<Piece, 'kind' | 'code'> {
  start: number;
  end: number;
  tag?: string;
  /** How many lines come before the code. */
  below?: number;
}

/** None of these can hold or hide code, and they take the longest to parse. */
const PASSED_OVER = ['attention', 'labelStartImage', 'labelStartLink', 'labelEnd', 'definition'];
const STARTS_COMMAND = new RegExp(String.raw`^\s*(?:\$ )?(?:${COMMAND})`);
const AFTER_WORDS = new RegExp(
  String.raw`^([\p{L} ,'’*]*(?::\**|\b(?:[rR]un|[tT]ype|[tT]ry|[eE]xecute|[eE]nter)) +)((?:\$ )?(?:${COMMAND}).*['"])\s*$`,
  'u',
);

/** Also gives the first line of prose, if there is any. */
export function piecesOf(source: string): { pieces: Piece[]; prose?: number } {
  // People leave out the blank line that would let GitHub see a fence after these tags.
  const text = source.replace(/^ *<\/?(details|summary|p)\b[^`\n]*>$/gim, (tags) =>
    ' '.repeat(tags.length),
  );
  // The parser's time grows with the square of each.
  if (/^(?:[ \t]*(?:>|[-*+] |\d+[.)] )){50}/m.test(text) || text.split(/`+/, 4002).length > 4001)
    throw new ImportError(
      'a report is past the limits of 2,000 pieces of code and 50 nested lists',
    );
  const tree = fromMarkdown(text, { extensions: [{ disable: { null: PASSED_OVER } }] });
  const marked = codeNodes(tree).map((node) => fromNode(node, text));
  const bare = bareCode(text, marked);
  const isInBare = ({ start }: Found): boolean =>
    bare.some((run) => run.kind === 'bare' && start >= run.start && start < run.end);
  const found = [...marked.filter((one) => !isInBare(one)), ...bare];
  found.sort((a, b) => a.start - b.start);

  const prose = masked(text, found);
  const lineOf = lineFinder(text);
  const headings = [...prose.matchAll(/^(?:#+ .*|\*\*.*\*\*:?)$/gm)];
  const pieces = found.map(({ kind, code, start, end, tag = '', below = 0 }) => {
    const before = prose.slice(Math.max(start - 400, 0), start).replace(/[\s>]+$/, '');
    const after = kind === 'span' ? /^.*?(?=[.!?]\s|$)/m.exec(prose.slice(end, end + 200))![0] : '';
    const lead = `${before.split(/[.!?] +(?=\S)|\n/).at(-1)}\x01${after}`;
    const heading = headings.findLast(({ index }) => index < start)?.[0] ?? '';
    return { kind, code, line: lineOf(start) + below, tag: tag.toLowerCase(), lead, heading };
  });
  const firstWord = prose.search(/\p{L}/u);
  return {
    pieces: pieces.filter(({ code }) => code.trim() !== ''),
    prose: firstWord < 0 ? undefined : lineOf(firstWord),
  };
}

function codeNodes(node: Nodes): (Code | InlineCode | Html)[] {
  if (node.type === 'code' || node.type === 'inlineCode' || node.type === 'html') return [node];
  return 'children' in node ? node.children.flatMap(codeNodes) : [];
}

function fromNode(node: Code | InlineCode | Html, text: string): Found {
  const place = { start: node.position!.start.offset!, end: node.position!.end.offset! };
  const { value } = node;
  if (node.type === 'html') {
    const shown = value.replace(/<!--[^]*?(-->|$)/g, '');
    const pre = /^<pre>(?:<code>)?([^]*?)(?:<\/code>)?<\/pre>\s*$/.exec(shown)?.[1];
    if (pre && !/&#?\w+;|<\//.test(pre)) return { ...place, kind: 'fenced', code: pre };
    const hasCode = /<pre\b/i.test(shown) || MENTIONS_COMMAND.test(shown);
    return { ...place, kind: 'prose', code: hasCode ? shown : '' };
  }
  if (node.type === 'inlineCode') {
    // GitHub shows a line break as a space, but before a command it was meant as one.
    const lines = value.trim().split('\n');
    const code = lines.reduce((all, line) => all + (STARTS_COMMAND.test(line) ? '\n' : ' ') + line);
    return { ...place, kind: 'span', code };
  }
  if (!FENCE.test(text.slice(place.start, place.start + 3)))
    return { ...place, kind: 'indented', code: value };
  // Code often starts on the line of one fence, or ends on the line of the other.
  const info = /^[`~]+(.*)/.exec(text.slice(place.start, place.end))![1];
  const code = value.replace(/(?<=[^\s`]) ?```\s*$/, '');
  if (/['"\\]/.test(info) && !/\w=['"]/.test(info))
    return { ...place, kind: 'fenced', code: `${info}\n${code}` };
  return { ...place, kind: 'fenced', code, tag: node.lang ?? '', below: 1 };
}

/** The text with NUL in place of each character of code. */
function masked(text: string, found: Found[]): string {
  let at = 0;
  let result = '';
  for (const { start, end } of found) {
    if (start < at) continue;
    result += text.slice(at, start) + text.slice(start, end).replace(/./g, '\0');
    at = end;
  }
  return result + text.slice(at);
}

/** Runs of lines that are neither prose nor marked as code. A run takes in whatever it has left open. */
function bareCode(text: string, marked: Found[]): Found[] {
  const lines = text.split('\n');
  const shown = masked(text, marked).split('\n');
  const runs: Found[] = [];
  let run: Found | undefined;
  let margin = '';
  for (let at = 0, start = 0; at < lines.length; start += lines[at++].length + 1) {
    const line = lines[at];
    const end = start + line.length;
    const isAside = /^[\s>]*([#<]|[-=*_]{3}|\|.*\|\s*$|$)/.test(line);
    const isItem = /^\s*([-*+]|\d+[.)]) /.test(line);
    const goesOn = run && !isItem && !FENCE.test(line) && (/^\s/.test(line) || !isProse(shown[at]));
    if (run && ((goesOn && !/^##|^<|^\|.*\|$/.test(line)) || isOpen(run.code))) {
      run.code += `\n${line.startsWith(margin) ? line.slice(margin.length) : line}`;
      run.end = end;
      continue;
    }
    run = undefined;
    const [markers] = MARKERS.exec(shown[at])!;
    const rest = shown[at].slice(markers.length);
    if (isAside || /^\0*\s*$/.test(rest)) continue;
    const [, words, command] = AFTER_WORDS.exec(line.slice(markers.length)) ?? [];
    if (command && !rest.includes('\0')) {
      runs.push({ kind: 'bare', code: command, start: start + markers.length + words.length, end });
    } else if (!isProse(shown[at]) && (!rest.includes('\0') || ownsBackticks(rest))) {
      margin = markers.replace(/[^>]/g, ' ');
      const code = line.slice(markers.length);
      runs.push((run = { kind: 'bare', code, start: start + markers.length, end }));
    } else if (MENTIONS_COMMAND.test(rest))
      runs.push({ kind: 'prose', code: rest, start, end: start });
  }
  return runs;
}

/** Whether code ends inside a here-document, a string or a comment, or in a backslash. */
function isOpen(code: string): boolean {
  if (code.length > 20_000 || !/^(?:.*[ (=])?['"]|<<|\/\*|\\$/m.test(code)) return false;
  const rest = code.replace(
    /<<-?\s*['"\\]?(\w+)[^]*?\n\s*\1$|\\[^]|(?<!\S)(?:#|\/\/).*|\/\*[^]*?\*\/|\p{L}'\p{L}|(?<!<<-? ?)'[^']*'|(?<!<<-?)"(?:[^"\\]|\\[^])*"/gmu,
    '',
  );
  return /(?<!<)<<-?['"\\]?[A-Za-z]|(?<!\S)\/\*|['"]|\\$/.test(rest);
}

const ownsBackticks = (line: string): boolean =>
  STARTS_COMMAND.test(line) || /(\w\(|= ?)\0/.test(line);
