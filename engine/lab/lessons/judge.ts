// Marks a learner's answers by running the terminal, so that any right answer passes.
import type { Style } from '../../terminal/index.ts';
import { quirksOf } from '../../terminal/profiles/index.ts';
import { wordOf } from '../../terminal/quirk-values.ts';
import type { QuirkName } from '../../terminal/quirks.ts';
import type { Runner } from '../compare/backend.ts';
import { playOnEngine } from '../compare/engine-backend.ts';
import { penOf } from '../script/evaluate.ts';
import {
  evaluateCheck,
  parseScript,
  readScript,
  runScript,
  type Check,
  type Script,
} from '../script/index.ts';
import { hintFor, readGuess } from './guess.ts';
import type { Lesson, Prediction, Task } from './lesson.ts';
import { checksOf, labelOf, splitCheck } from './questions.ts';
import { readRule, screenFault, type Rule } from './rules.ts';
import { withLessonSettings } from './text.ts';

export interface Mark {
  label: string;
  passed: boolean;
  /** Both are in script notation. A rule has no `wanted`, and its `got` says what is wrong. */
  wanted?: string;
  got: string;
  /** For a goal about the pen or a cell's style, what those two stand for. */
  styles?: { wanted: Style; got?: Style };
}

/** For each guess, a hint on how to write it, or an empty string if it can be read. */
export function unreadGuesses({ answers }: Prediction, guesses: string[]): string[] {
  return checksOf(answers).map((answer, index) =>
    readGuess(answer, guesses[index] ?? '').length > 0 ? '' : hintFor(answer),
  );
}

/** One mark for each guess; `got` is what the terminal shows. */
export function judgePrediction(prediction: Prediction, guesses: string[]): Mark[] {
  const { terminal, replies } = runScript(parseScript(prediction.before + prediction.next));
  return checksOf(prediction.answers).map((answer, index) => ({
    label: labelOf(answer),
    passed: readGuess(answer, guesses[index] ?? '').some(
      (guess) => evaluateCheck(guess, terminal, replies).passed,
    ),
    got: evaluateCheck(answer, terminal, replies).got,
  }));
}

type Goals = Pick<Task, 'start' | 'goals' | 'rules'> & Partial<Task>;

const rulesOf = ({ rules = [] }: Goals): Rule[] => rules.map((rule) => readRule(rule, 1));
const unmet = (label: string): Mark => ({ label, passed: false, got: '' });
const markOf = ({ label }: Rule, fault?: string): Mark => ({
  label,
  passed: !fault,
  got: fault ?? '',
});

function stylesOf(goal: Check, got = ''): Pick<Mark, 'styles'> {
  if (!('sgr' in goal)) return {};
  const sgr = /^"(.*)"$/.exec(got)?.[1];
  return { styles: { wanted: penOf(goal.sgr), got: sgr === undefined ? undefined : penOf(sgr) } };
}

/** A learner's text as the page runs it, or null if it has an error. */
function attemptAt({ start }: Goals, text: string): Script | null {
  const { script, errors } = readScript(withLessonSettings(text, start));
  return errors.length > 0 ? null : script;
}

/** An unmet goal for each setting that the learner has changed. */
function changedSettings(start: Script, attempt: Script): Mark[] {
  const [wanted, got] = [start, attempt].map(({ size, profile, quirks, theme = 'light' }) => {
    const resolved = quirksOf(profile, quirks);
    const flipped = Object.keys({ ...start.quirks, ...attempt.quirks }) as QuirkName[];
    return [
      ["The lesson's size", `${size.cols}x${size.rows}`],
      ["The lesson's profile", profile],
      ["The lesson's theme", theme],
      ...flipped.map((name) => [`The quirk ${name}`, wordOf(resolved[name])]),
    ];
  });
  return wanted
    .map(([label, value], index) => ({ label, passed: false, wanted: value, got: got[index][1] }))
    .filter((mark) => mark.wanted !== mark.got);
}

/**
 * Marks the screen that the learner's text makes, against the task's goals and not the text's own.
 * A text with an error meets none. `judgeInPeers` marks the rules that the engine cannot.
 */
export function judgeTask(task: Goals, text: string): Mark[] {
  const goals = checksOf(task.goals);
  const rules = rulesOf(task).filter(({ peer }) => !peer);
  const attempt = attemptAt(task, text);
  if (!attempt) {
    return [
      ...goals.map((goal) => ({
        ...unmet(labelOf(goal)),
        wanted: splitCheck(goal).value,
        ...stylesOf(goal),
      })),
      ...rules.map(({ label }) => unmet(label)),
    ];
  }
  const start = parseScript(task.start);
  const trial = { attempt, start, solution: parseScript(task.solution ?? ''), goals };
  const { terminal, replies } = runScript(attempt);
  return [
    ...changedSettings(start, attempt),
    ...goals.map((goal) => {
      const { passed, wanted, got } = evaluateCheck(goal, terminal, replies);
      return { label: labelOf(goal), passed, wanted, got, ...stylesOf(goal, got) };
    }),
    ...rules.map((rule) => markOf(rule, rule.fault?.(trial))),
  ];
}

/** The marks for the rules that name another terminal. One that gives no screen is not met. */
export function judgeInPeers(task: Goals, text: string, run: Runner): Promise<Mark[]> {
  const attempt = attemptAt(task, text);
  const rules = rulesOf(task).filter(({ peer }) => peer);
  return Promise.all(
    rules.map(async (rule) => {
      if (!attempt) return unmet(rule.label);
      const shown = await run(rule.peer!, attempt);
      if (shown.status !== 'ok') return markOf(rule, `it gave no screen: ${shown.reason}`);
      return markOf(rule, screenFault(playOnEngine(attempt).dump, shown));
    }),
  );
}

/** A sentence for the author about each mark that their solution fails. */
export function solutionFaults(marks: Mark[]): string[] {
  return marks
    .filter(({ passed }) => !passed)
    .map(({ label, wanted, got }) =>
      wanted === undefined
        ? `The solution breaks the rule “${label}”: ${got}.`
        : `The solution misses a goal: ${label.toLowerCase()} is ${got}, not ${wanted}.`,
    );
}

/** What would keep a learner from finishing, for the lesson's author. */
export function lessonFaults({ predictions, task }: Lesson): string[] {
  const faults = predictions.flatMap(({ before, next, answers }, index) =>
    runScript(parseScript(before + next + answers.join('\n')))
      .checks.filter(({ passed }) => !passed)
      .map(({ message }) => `Prediction ${index + 1} has a wrong answer: ${message}.`),
  );
  if (task.text === '') faults.push('No "# task:" tells the learner what to do.');
  if (judgeTask(task, task.start).every(({ passed }) => passed)) {
    faults.push('The starting script already meets every goal.');
  }
  return [...faults, ...solutionFaults(task.solution ? judgeTask(task, task.solution) : [])];
}
