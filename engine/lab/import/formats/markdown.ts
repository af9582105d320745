// A bug report: Markdown, or prose around bare code. The reader is in ../report.
import { guessLanguage } from '../guess-language.ts';
import { MENTIONS_COMMAND } from '../prompts.ts';
import { isProse, MARKERS } from '../prose.ts';
import type { TextFormat } from './define.ts';

export const FENCE = /^[ \t>]*(?:[-*+] |\d+[.)] )?(?:```|~~~)/m;

/** A report is short; a long text with a fence in it is some program's output. */
const LONGEST = 300_000;

export const markdown: TextFormat<'markdown'> = {
  name: 'markdown',
  label: 'a report in Markdown',
  extensions: ['md'],
  recognises({ text, head, language }) {
    if (text.length > LONGEST || /^\s*#!|^\s*\\/.test(head)) return false;
    // Whether a fence belongs to a program, as in a here-document, is for the parser to say.
    if (FENCE.test(text)) return true;
    const lines = head.split('\n').filter((line) => !/^\s*(#|<|$)/.test(line));
    if (lines.length === 0) return false;
    // A title, a name or a version may stand before the first sentence.
    const before = lines.slice(0, lines.findIndex(isProse)).join('\n');
    if (lines.some(isProse) && !/['"`\\{=$]/.test(before) && !guessLanguage(before)) {
      const hasCode = language() !== undefined || MENTIONS_COMMAND.test(head);
      return hasCode || /`|:\**\n|^( {4}|\t)/m.test(head);
    }
    // Without prose or markup, a > is a prompt and no quote.
    if (/^> /.test(head) && !head.includes('`') && !lines.some(isProse)) return false;
    const isListed = /^\s*([-*+>]|\d+[.)]) /.test(lines[0]);
    if (isListed) return MENTIONS_COMMAND.test(head.replace(MARKERS, '')) || head.includes('`');
    return language() === 'shell' ? lines.some(isProse) : /^\s*`/.test(lines[0]);
  },
  read: (text, _, { readReport }) => readReport(text),
};
