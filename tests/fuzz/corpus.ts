// Scripts that the fuzzer once made, each with what a real terminal showed for it. They are stored,
// so neither a change to the generator nor the moment at which xterm paints can change a verdict.
import { readFileSync, writeFileSync } from 'node:fs';
import type { Answered, Runner } from '../../engine/lab/compare/backend.ts';
import { scriptOfLine } from '../conformance/measured.ts';

export const CORPUS_TERMINALS = ['xterm', 'tmux', 'kitty', 'xterm.js'] as const;
type Terminal = (typeof CORPUS_TERMINALS)[number];

/** One line of a corpus. The number of the line names it. */
interface Entry {
  /** A size and bytes, with <COLSxROWS> for a resize. */
  script: string;
  shown: Answered;
}

const fileOf = (terminal: Terminal) => new URL(`corpus/${terminal}.jsonl`, import.meta.url);

export function readCorpus(terminal: Terminal): Entry[] {
  const lines = readFileSync(fileOf(terminal), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/** Runs the stored scripts on the real terminals again. */
export async function recordCorpus(run: Runner): Promise<void> {
  for (const terminal of CORPUS_TERMINALS) {
    const lines: string[] = [];
    for (const { script } of readCorpus(terminal)) {
      const shown = await run(terminal, scriptOfLine(script));
      if (shown.status !== 'ok') throw new Error(`${terminal} on ${script}: ${shown.reason}`);
      lines.push(`${JSON.stringify({ script, shown })}\n`);
    }
    writeFileSync(fileOf(terminal), lines.join(''));
    console.log(`tests/fuzz/corpus/${terminal}.jsonl: ${lines.length} scripts`);
  }
}
