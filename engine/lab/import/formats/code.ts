// Shells and programming languages. Their readers are in ../shell and ../code.
import { readExportComments } from '../export-comments.ts';
import type { Guess } from '../guess-language.ts';
import { recordingLine } from '../recording-line.ts';
import type { TextFormat } from './define.ts';

export const LANGUAGES = [
  code('shell', 'shell (bash)', ['sh', 'bash'], ['printf', 'echo']),
  code('zsh', 'shell whose echo reads escapes (zsh, dash)', ['zsh']),
  code('python', 'Python', ['py'], ['pyte']),
  code('javascript', 'JavaScript', ['js', 'mjs', 'cjs', 'ts'], ['node', 'xterm.js']),
  code('c', 'C', ['c', 'cc', 'cpp'], ['c++']),
  code('go', 'Go', ['go'], ['golang']),
  code('rust', 'Rust', ['rs']),
  code('perl', 'Perl', ['pl']),
  code('powershell', 'PowerShell', ['ps1'], ['pwsh']),
];

const RUNNERS: Partial<Record<Guess, string>> = {
  python: 'python3 FILE',
  javascript: 'node FILE',
  go: 'go run FILE',
  perl: 'perl FILE',
  powershell: 'pwsh FILE',
};

function code<Name extends Guess>(
  name: Name,
  label: string,
  extensions: string[],
  aliases?: string[],
): TextFormat<Name> {
  return {
    name,
    label,
    extensions,
    aliases,
    isCode: true,
    mayHoldEsc: name === 'shell',
    recognises({ head, language }) {
      if (head.includes('\x1b')) return /^\s*(\$ )?(printf|echo)( -\w+)* ['"]/.test(head);
      return language() === name && !hasBareSequence(head);
    },
    read(text, sink, { blocks = [text], readShell, readProgram }) {
      readExportComments(blocks, sink);
      if (name === 'shell' || name === 'zsh') return readShell(blocks, sink, name === 'zsh');
      readProgram(text, name, sink);
      const unread = sink.warnings.findLast((warning) => warning.unread);
      const line = recordingLine(RUNNERS[name] ?? './PROGRAM', sink.stated);
      if (unread)
        unread.message += `. To run the program yourself and open what it prints: ${line}`;
    },
  };
}

/** Whether a line starts with an escape outside any quotes, as only a script's does. */
function hasBareSequence(head: string): boolean {
  const bare = head.replace(/^#.*|\\\n|<<[^]*|"(?:[^"\\]|\\[^])*"|'[^']*'|`[^`]*`/gm, '_');
  return /^\\(e|x1b|033)/im.test(bare);
}
