// Matches a caller's regular expressions against the screen, without letting one stall the bridge.
import { createContext, Script } from 'node:vm';
import { Worker } from 'node:worker_threads';
import { charWidth, type Terminal } from '../../engine/terminal/index.ts';
import { codeOf } from '../errors.ts';

/** A search that takes longer than this moves to a thread of its own, where it can be stopped. */
const INLINE_BUDGET_MS = 25;
const LEAST_THREAD_BUDGET_MS = 500;

const SEARCH = 'patterns.findIndex((pattern) => texts.some((text) => pattern.test(text)))';
const inlineSearch = new Script(SEARCH);
const inlineScope = createContext();
const THREAD_SEARCH = `import('node:worker_threads').then(({ parentPort, workerData }) => {
  const { patterns, texts } = workerData;
  parentPort.postMessage(${SEARCH});
});`;

/** The index of the first pattern that matches. It is -1 if none does, or the search is cut short. */
export async function findPattern(
  patterns: RegExp[],
  terminal: Terminal,
  ms: number,
  signal?: AbortSignal,
): Promise<number> {
  const search = { patterns, texts: views(terminal) };
  try {
    Object.assign(inlineScope, search);
    return inlineSearch.runInContext(inlineScope, { timeout: INLINE_BUDGET_MS }) as number;
  } catch (error) {
    if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
  }
  const thread = new Worker(THREAD_SEARCH, { eval: true, workerData: search, execArgv: [] });
  const stop = (): void => void thread.terminate();
  const timer = setTimeout(stop, Math.max(ms, LEAST_THREAD_BUDGET_MS));
  signal?.addEventListener('abort', stop);
  return new Promise<number>((resolve, reject) => {
    thread
      .once('message', resolve)
      .once('error', reject)
      .once('exit', () => resolve(-1));
  }).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
  });
}

/**
 * Nobody can see trailing blanks, so a pattern may assume any number of them. This gives the screen
 * three ways: without them, with those up to the cursor (for `>>> $`), and with all.
 */
function views(terminal: Terminal): string[] {
  const lines = terminal.lines();
  const cursor = terminal.cursor();
  const pad = (line: string, cols: number): string => {
    let width = 0;
    for (const char of line) width += charWidth(char.codePointAt(0) ?? 0);
    return line + ' '.repeat(Math.max(cols - width, 0));
  };
  return [
    lines,
    lines.with(cursor.row - 1, pad(lines[cursor.row - 1], cursor.col - 1)),
    lines.map((line) => pad(line, terminal.cols)),
  ].map((rows) => rows.join('\n'));
}
