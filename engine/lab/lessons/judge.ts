// Marks a learner's answers by running the terminal, so that any right answer passes.
import {
  evaluateCheck,
  parseScript,
  quoteBytes,
  readScript,
  runScript,
  type Check,
  type Script,
} from '../script/index.ts';
import type { Lesson, Prediction, Task } from './lesson.ts';
import { checksOf, labelOf, splitCheck } from './questions.ts';

export interface Mark {
  label: string;
  passed: boolean;
  /** As a script would write them. */
  wanted: string;
  got: string;
}

/** A guess as a check of the same kind as `answer`, if it can be read as one. */
function guessAsCheck(answer: Check, guess: string): Check | undefined {
  const { subject, value } = splitCheck(answer);
  let written = guess.trim().replace(/^(\d+)[\s,;]+(\d+)$/, '$1,$2');
  if ('sgr' in answer) written = quoteBytes(guess.trim().replace(/[\s,;]+/g, ';'));
  else if (answer.what === 'reply') written = `"${guess.trim().replaceAll('"', '\\"')}"`;
  else if (value.startsWith('"')) written = quoteBytes(guess);
  const { script, errors } = readScript(`@expect ${subject} ${written}`);
  const [event] = script.events;
  return errors.length === 0 && event?.type === 'expect' ? event.check : undefined;
}

/** One mark for each guess; `got` is what the terminal shows. */
export function judgePrediction(prediction: Prediction, guesses: string[]): Mark[] {
  const { terminal, replies } = runScript(parseScript(prediction.before + prediction.next));
  return checksOf(prediction.answers).map((answer, index) => {
    const guess = guessAsCheck(answer, guesses[index] ?? '');
    return {
      label: labelOf(answer),
      passed: guess !== undefined && evaluateCheck(guess, terminal, replies).passed,
      wanted: guess ? splitCheck(guess).value : quoteBytes(guesses[index] ?? ''),
      got: evaluateCheck(answer, terminal, replies).got,
    };
  });
}

/** The task's own goals, size and profile count, whatever the attempt says of them. */
export function judgeTask(task: Pick<Task, 'start' | 'goals'>, attempt: Script): Mark[] {
  const set = parseScript([task.start, ...task.goals].join('\n'));
  const events = [
    ...attempt.events.filter(({ type }) => type === 'resize'),
    ...set.events.filter(({ type }) => type === 'goal').map((goal) => ({ ...goal, offset: 0 })),
  ];
  return runScript({ ...set, bytes: attempt.bytes, events }).checks.map(
    ({ check, passed, wanted, got }) => ({ label: labelOf(check), passed, wanted, got }),
  );
}

/** What would keep a learner from finishing, for the lesson's author. */
export function lessonFaults({ predictions, task }: Lesson): string[] {
  const faults = predictions.flatMap(({ before, next, answers }, index) =>
    runScript(parseScript(before + next + answers.join('\n')))
      .checks.filter(({ passed }) => !passed)
      .map(({ message }) => `Prediction ${index + 1} has a wrong answer: ${message}.`),
  );
  const unmet = (text: string): Mark[] =>
    judgeTask(task, parseScript(text)).filter(({ passed }) => !passed);
  if (unmet(task.start).length === 0) faults.push('The starting script already meets every goal.');
  for (const { label, wanted, got } of task.solution ? unmet(task.solution) : []) {
    faults.push(`The solution misses a goal: ${label.toLowerCase()} is ${got}, not ${wanted}.`);
  }
  return faults;
}
