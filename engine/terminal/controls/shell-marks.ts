// Where a shell says that its prompts, commands and their output are.
import type { Machine } from '../machine.ts';
import type { ShellMark } from '../types.ts';
import { quote } from '../words.ts';
import { type Control, family, string } from './define.ts';

const KINDS: Record<string, [kind: ShellMark['kind'], words: string] | undefined> = {
  A: ['prompt', 'the start of a prompt'],
  B: ['command', 'the start of a command line'],
  C: ['output', 'the start of a command’s output'],
  D: ['end', 'the end of a command'],
};

function statusOf([letter, status]: string[]): number | undefined {
  return letter === 'D' && /^-?\d{1,10}$/.test(status) ? Number(status) : undefined;
}

function mark(term: Machine, data: string): void {
  const fields = data.split(';', 2);
  const [kind] = (fields[0].length === 1 && KINDS[fields[0]]) || [];
  if (!kind) return;
  const { line, col } = term;
  const status = statusOf(fields);
  if (kind === 'prompt') term.device.redrawsPrompt = !data.split(';').includes('redraw=0');
  // A shell that draws its prompt again sends its marks again.
  const others = (line.marks ?? []).filter((each) => each.kind !== kind);
  line.marks = [...others, { col, kind, ...(status !== undefined && { status }) }];
}

function explain(data: string): string {
  const fields = data.split(';', 2);
  const [, words] = (fields[0].length === 1 && KINDS[fields[0]]) || [];
  const status = statusOf(fields);
  if (words) return `mark ${words}${status === undefined ? '' : `, with exit status ${status}`}`;
  return fields[0] === 'E'
    ? `tell the terminal the command line: ${quote(fields[1] ?? '')}`
    : `tell the terminal ${quote(data)}`;
}

function marking(code: number, name: string, source: string): Control {
  return string('osc', code, {
    id: `OSC-${code}`,
    mnemonic: `OSC ${code}`,
    name,
    summary:
      'Mark where a prompt (A), a command line (B) and its output (C) begin, and where the command ends (D).',
    source,
    example: `\x1b]${code};A\x07$ \x1b]${code};B\x07`,
    data: 'mark',
    explain: (_, data) => explain(data),
    run: mark,
  });
}

export const shellMarkControls = family('osc', [
  marking(133, 'Prompt Mark', 'FinalTerm’s semantic prompts'),
  marking(633, 'Shell Integration (VS Code)', 'VS Code’s shell integration'),
]);
