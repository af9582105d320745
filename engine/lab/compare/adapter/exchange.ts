// An adapter's protocol: one line of JSON each way for each script. docs/emulators.md describes it.
import { toBase64 } from '@exodus/bytes/base64.js';
import { partsOf, sizesOf } from '../../script/feed.ts';
import { excerpt } from '../../script/language.ts';
import type { Script } from '../../script/script.ts';
import { CannotShow } from '../backend.ts';
import type { Answer } from './answer.ts';

export function requestFor(script: Script): string {
  const steps = [...partsOf(script)].map((part) =>
    'cols' in part ? { resize: [part.cols, part.rows] } : { write: toBase64(part) },
  );
  return JSON.stringify({ cols: script.size.cols, rows: script.size.rows, steps });
}

/** `number` counts the lines that the adapter has printed. */
export async function answerIn(line: string, number: number, script: Script): Promise<Answer> {
  // Only an adapter needs the schemas, which are large.
  const { readAnswer } = await import('./answer.ts');
  try {
    return readAnswer(JSON.parse(line), sizesOf(script).at(-1)!);
  } catch (error) {
    if (error instanceof CannotShow) throw error;
    const fault =
      error instanceof SyntaxError
        ? `is not JSON: ${excerpt(line, 60)} (a log belongs on standard error)`
        : `is wrong: ${(error as Error).message}`;
    throw new Error(`line ${number} of its output ${fault}`, { cause: error });
  }
}
