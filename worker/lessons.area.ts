import type { Runner } from '../engine/lab/compare/index.ts';
import {
  judgeInPeers,
  judgePrediction,
  judgeTask,
  reviewLesson,
  unreadGuesses,
  type Mark,
  type Prediction,
  type Task,
} from '../engine/lab/lessons/index.ts';
import { formatCheck, readScript } from '../engine/lab/script/index.ts';
import type { LabDocument } from './document.ts';

export function unread(_: LabDocument, prediction: Prediction, guesses: string[]): string[] {
  return unreadGuesses(prediction, guesses);
}

export function markPrediction(_: LabDocument, prediction: Prediction, guesses: string[]): Mark[] {
  return judgePrediction(prediction, guesses);
}

/** Few lessons name another terminal, so the code that runs one loads late. */
const runPeer: Runner = async (...args) => {
  const { pageRunner } = await import('./compare-backends.ts');
  return pageRunner(() => Promise.resolve(null))(...args);
};

/** Without a task, the text's own goals count. */
export async function markTask(_: LabDocument, text: string, task?: Task): Promise<Mark[]> {
  if (task) return [...judgeTask(task, text), ...(await judgeInPeers(task, text, runPeer))];
  const goals = readScript(text).script.events.flatMap((event) =>
    event.type === 'goal' ? `@goal ${formatCheck(event.check)}` : [],
  );
  return judgeTask({ start: text, goals }, text);
}

/** What is wrong with a lesson, for its author. */
export function faults(_: LabDocument, text: string): Promise<string[]> {
  return reviewLesson(text, runPeer);
}
