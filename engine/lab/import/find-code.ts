// Finds the code in a paste that is Markdown.
import { HEAD_LENGTH, type TextFormat } from './formats/define.ts';
import { formatNamed, formatOfText, type ImportFormat } from './formats/index.ts';
import { hasDirectives } from './formats/script.ts';
import { SHELL_COMMAND } from './guess-language.ts';
import { codeSpans, fencedBlocks, type Block } from './markdown.ts';

type Format = TextFormat<ImportFormat>;

export interface Code {
  format: Format;
  /** At least one. */
  blocks: string[];
  /** The blocks as one text, since a later one may use the variables of an earlier one. */
  text: string;
  remarks: { line: number; message: string }[];
}

/** A report is short; a long text with a fence in it is some program's output. */
const MAX_MARKDOWN = 4_000_000;

/** Too much looks like bash, or is tagged as bash, for that to say anything about a text. */
const isLanguage = (format?: Format): boolean =>
  Boolean(format?.isCode) && format?.name !== 'shell';

/** The code of a text that is Markdown; `undefined` if it is not. */
export function findCode(text: string, named?: Format): Code | undefined {
  if (text.length > MAX_MARKDOWN || !/`|~~~/.test(text)) return undefined;
  let { blocks, prose } = fencedBlocks(text);
  const isFenced = blocks.length > 0;
  // Backticks in a program belong to the program.
  const lead = text.slice(0, isFenced ? text.search(/^[ \t>]*(```|~~~)/m) : text.indexOf('`'));
  const mayBeSpans = /^[^\n]*``|^\s*`[^`]*`\s*$/.test(text) || /^[\w ,:]+$/.test(lead);
  if (startsAsCode(lead) || (!isFenced && !mayBeSpans && isLanguage(formatOfText(text))))
    return undefined;
  if (!isFenced) ({ blocks, prose } = codeSpans(text));
  if (blocks.length > 200) return undefined;

  const found = blocks.map((block) => ({ ...block, format: formatOf(block, isFenced, named) }));
  // vtlab's own report begins with a line for any window. Its link or its script is the exact case.
  const exact = named
    ? undefined
    : (found.find((block) => block.format?.name === 'link') ??
      found.find((block) => block.format && block.language === 'vt'));
  const format = (exact ?? found.find((block) => block.format))?.format;
  if (!format) return undefined;
  const remarks = found
    .filter((block) => block.format !== format && isFenced)
    .map(({ line }) => ({ line, message: 'this block is no part of the code, and was left out' }));
  if (prose) remarks.push({ line: prose, message: 'the text around the code was left out' });
  const chosen = found.filter((block) => block.format === format).map((block) => block.text);
  // Each block keeps its line numbers, so that a warning names the line of the report.
  const joined = chosen.reduce(
    (all, block) => all + block.slice(all.split('\n').length - 1).replace(/^(?!\n)/, '\n'),
  );
  return { format, blocks: chosen, text: joined, remarks };
}

function startsAsCode(lead: string): boolean {
  const head = lead.slice(0, HEAD_LENGTH);
  if (head.includes('\x1b') || hasDirectives(head) || /^\s*(#!|\{\s*")/.test(head)) return true;
  const name = formatOfText(head)?.name;
  if (name === 'dump' || name === 'strace') return true;
  return (name === 'shell' && !/[.:]\s*$/.test(head)) || /^\s*\w+=|^\s*for |^\S*\\e/m.test(head);
}

function formatOf(block: Block, isFenced: boolean, named?: Format): Format | undefined {
  const detected = formatOfText(block.text);
  if (detected?.name === 'link') return detected;
  // A screen that a report shows may hold anything.
  if (block.language === 'screen') return undefined;
  const tagged = formatNamed(block.language.replace(/^typescript$/, 'ts'));
  if (named) return detected || tagged || !block.language ? named : undefined;
  const isShell = detected?.name === 'shell';
  if (!isFenced) {
    const isCommand = SHELL_COMMAND.test(block.text) && /\S \S/.test(block.text);
    return isShell && !isCommand ? undefined : detected;
  }
  // People tag any block as bash, or as their project's language, so the content comes first.
  if (!tagged || !('read' in tagged)) return detected;
  if (detected) return isShell && tagged.name === 'zsh' ? tagged : detected;
  const isBash = tagged.name === 'shell' && /^\s*(\w+=|\w+ ?\(\) ?\{)/.test(block.text);
  return isBash || isLanguage(tagged) || tagged.name === 'vt' ? tagged : undefined;
}
