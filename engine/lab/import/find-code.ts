// Finds the code in a paste that is Markdown.
import { isLink } from '../link/index.ts';
import { detectNotation, hasDirectives, HEAD_LENGTH, SHELL_COMMAND } from './detect.ts';
import { formatNamed, type ImportFormat } from './formats.ts';
import { codeSpans, fencedBlocks, type Block } from './markdown.ts';

export interface Code {
  /** All in one format, and at least one. */
  blocks: { text: string; format: ImportFormat }[];
  remarks: { line: number; message: string }[];
}

const LANGUAGES = ['zsh', 'python', 'javascript', 'c', 'go', 'rust', 'powershell', 'vt'];

/** A report is short; a long text with a fence in it is some program's output. */
const MAX_MARKDOWN = 4_000_000;

/** The code of a text that is Markdown; `undefined` if it is not. */
export function findCode(text: string, named?: ImportFormat): Code | undefined {
  if (text.length > MAX_MARKDOWN || !/`|~~~/.test(text)) return undefined;
  let { blocks, prose } = fencedBlocks(text);
  const isFenced = blocks.length > 0;
  // Backticks in code are the code's own.
  const lead = text.slice(0, isFenced ? text.search(/^[ \t>]*(```|~~~)/m) : text.indexOf('`'));
  const whole = isFenced ? undefined : detectNotation(text);
  if (
    startsAsCode(lead) ||
    (whole &&
      LANGUAGES.includes(whole) &&
      whole !== 'vt' &&
      !/^[^\n]*``|^\s*`[^`]*`\s*$/.test(text) &&
      !/^[\w ,:]+$/.test(lead))
  )
    return undefined;
  if (!isFenced) ({ blocks, prose } = codeSpans(text));
  if (blocks.length > 200) return undefined;

  const found = blocks.map((block) => ({ ...block, format: formatOf(block, isFenced, named) }));
  const format = found.find((block) => block.format)?.format;
  if (!format) return undefined;
  const remarks = found
    .filter((block) => block.format !== format && isFenced)
    .map(({ line }) => ({ line, message: 'this block is no part of the code, and was left out' }));
  if (prose) remarks.push({ line: prose, message: 'the text around the code was left out' });
  const chosen = found.filter((block) => block.format === format);
  return { blocks: chosen.map(({ text }) => ({ text, format })), remarks };
}

function startsAsCode(lead: string): boolean {
  const head = lead.slice(0, HEAD_LENGTH);
  if (head.includes('\x1b') || hasDirectives(head) || /^\s*(#!|\{\s*")/.test(head)) return true;
  const format = detectNotation(head);
  if (format === 'dump' || format === 'strace') return true;
  return (format === 'shell' && !/[.:]\s*$/.test(head)) || /^\s*\w+=|^\s*for |^\S*\\e/m.test(head);
}

function formatOf(block: Block, isFenced: boolean, named?: ImportFormat): ImportFormat | undefined {
  if (isLink(block.text)) return 'link';
  // A screen that a report shows may hold anything.
  if (block.language === 'screen') return undefined;
  const detected = detectNotation(block.text);
  const tagged = formatNamed(block.language.replace(/^typescript$/, 'ts'));
  if (named) return detected || tagged || !block.language ? named : undefined;
  if (!isFenced)
    return detected === 'shell' && !(SHELL_COMMAND.test(block.text) && /\S \S/.test(block.text))
      ? undefined
      : detected;
  // People tag any block as bash, or as their project's language, so the content comes first.
  if (!detected && tagged === 'shell' && /^\s*(\w+=|\w+ ?\(\) ?\{)/.test(block.text)) return tagged;
  const isWeak = detected === undefined || (tagged === 'zsh' && detected === 'shell');
  return tagged && LANGUAGES.includes(tagged) && isWeak ? tagged : detected;
}
