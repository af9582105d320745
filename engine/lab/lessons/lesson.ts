// A lesson is a script whose comments carry labels. docs/lessons.md has the format.
import { hasSameLetters, nearest, parseScript, ScriptError } from '../script/language.ts';
import { readRule } from './rules.ts';
import { LABELS } from './text.ts';

export interface Prediction {
  question: string;
  /** The script that the learner sees run before answering. */
  before: string;
  /** The lines whose effect is to be predicted. */
  next: string;
  /** The `@expect` lines that hold the right answers. */
  answers: string[];
  because: string;
}

export interface Task {
  text: string;
  /** The script that the learner starts from. */
  start: string;
  /** The `@goal` lines. */
  goals: string[];
  /** The `# rule:` lines, if there are any. */
  rules?: string[];
  hints: string[];
  /** A whole script that meets the goals. */
  solution: string | null;
}

export interface Lesson {
  title: string;
  /** Paragraphs, with `code` between backticks. */
  teaching: string[];
  predictions: Prediction[];
  task: Task;
}

type Label = (typeof LABELS)[number];

const SETTING = /^@\s*(title|size|profile|quirk|theme)\b/i;
const GOAL = /^@\s*goal\b/i;
/** A rule's name has a hyphen, which tells it from prose that begins with "Rule:". */
const RULE = /^#\s*rule:\s*[a-z]+-[a-z-]+(\s+(".*|\S+))?\s*$/;
const EXPECT = /^@\s*expect\b/i;

/** A labelled comment, the comment lines that continue it, and the script lines up to the next. */
interface Section {
  label: Label | null;
  line: number;
  words: string[];
  lines: string[];
}

/** Prose may begin with a word and a colon; only a slip of the pen is taken for a wrong label. */
function labelMeantBy(word: string): string | undefined {
  const close = nearest(word, LABELS);
  if (close && word.slice(0, 3) === close.slice(0, 3)) return close;
  if (close === 'solution' && word[0] === 's') return close;
  return LABELS.find((label) => word[0] === label[0] && hasSameLetters(word, label));
}

function labelOf(comment: string, line: number): Label | undefined {
  const word = /^\s*([a-z]+)\s*:/i.exec(comment)?.[1].toLowerCase();
  const label = LABELS.find((each) => each === word);
  const meant = word && !label && labelMeantBy(word);
  if (meant) {
    throw new ScriptError(`"${word}:" is not a label: did you mean "${meant}:"?`, line, 1);
  }
  return label;
}

function splitSections(lines: string[]): Section[] {
  const sections: Section[] = [{ label: null, line: 1, words: [], lines: [] }];
  lines.forEach((line, index) => {
    if (SETTING.test(line) || GOAL.test(line) || RULE.test(line) || line === '') return;
    const section = sections[sections.length - 1];
    const comment = line.startsWith('#') ? line.replace(/^# ?/, '') : null;
    const label = comment === null ? undefined : labelOf(comment, index + 1);
    // Read as a plain comment, this would show the solution to the learner.
    if (section.label && /^\s*solution\s*[;-]?\s*$/i.test(comment ?? '')) {
      throw new ScriptError('"solution" needs a colon after it', index + 1, 1);
    }
    if (label) {
      const rest = line.slice(line.indexOf(':') + 1).trimStart();
      sections.push({ label, line: index + 1, words: rest ? [rest] : [], lines: [] });
    } else if (comment !== null && section.lines.length === 0) section.words.push(comment);
    else section.lines.push(line);
  });
  return sections;
}

const prose = (words: string[]): string => words.join(' ').replace(/\s+/g, ' ').trim();
const joinLines = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');
const withoutExpects = (lines: string[]): string[] => lines.filter((line) => !EXPECT.test(line));

function readPrediction({ words, lines, line }: Section, before: string[]): Prediction {
  const firstAnswer = lines.findIndex((each) => EXPECT.test(each));
  if (firstAnswer < 1) {
    const reason = 'a prediction needs the lines to predict, then an @expect with the answer';
    throw new ScriptError(reason, line, 1);
  }
  const rest = lines.slice(firstAnswer);
  const afterAnswers = rest.findIndex((each) => !EXPECT.test(each));
  return {
    question: prose(words),
    before: joinLines(before),
    next: joinLines(lines.slice(0, firstAnswer)),
    answers: afterAnswers < 0 ? rest : rest.slice(0, afterAnswers),
    because: '',
  };
}

/** Reads a lesson. Any script with an `@goal` is one. Throws a ScriptError at the first fault. */
export function parseLesson(text: string): Lesson {
  const { title = 'Lesson' } = parseScript(text);
  const lines = text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
  const others = lines.filter((line) => SETTING.test(line) && !/^@\s*title/i.test(line));
  const settings = [`@title ${title}`, ...others];
  const goals = lines.filter((line) => GOAL.test(line));
  if (goals.length === 0) throw new ScriptError('a lesson needs an @goal', lines.length, 1);

  const sections = splitSections(lines);
  const header = [...settings, ''];
  const predictions: Prediction[] = [];
  const task: Task = { text: '', start: '', goals, hints: [], solution: null };
  const shown: string[] = [];
  const start: string[] = [];
  let inTask = false;
  for (const section of sections) {
    const { label, words, line } = section;
    if (inTask && (label === 'predict' || label === 'task')) {
      throw new ScriptError('a lesson has one task, and it comes last', line, 1);
    }
    if (label === 'predict') predictions.push(readPrediction(section, [...header, ...shown]));
    if (label === 'because') {
      if (predictions.length === 0)
        throw new ScriptError('"because:" follows a prediction', line, 1);
      predictions[predictions.length - 1].because = prose(words);
    }
    if (label === 'task') task.text = prose(words);
    if (label === 'hint') task.hints.push(prose(words));
    if (label === 'solution') task.solution = readSolution(section, header);
    inTask ||= label === 'task';
    (inTask ? start : shown).push(...withoutExpects(section.lines));
  }
  task.start = joinLines([...header, ...(start.length > 0 ? start : shown)]);
  lines.forEach((line, index) => {
    if (!RULE.test(line)) return;
    if (readRule(line, index + 1).needsSolution && task.solution === null) {
      throw new ScriptError('this rule needs a "# solution:" to compare with', index + 1, 1);
    }
    (task.rules ??= []).push(line);
  });

  const paragraphs = sections[0].words.join('\n').split(/\n\s*\n/);
  const teaching = paragraphs.map((paragraph) => prose([paragraph])).filter(Boolean);
  return { title, teaching, predictions, task };
}

function readSolution({ words, line }: Section, header: string[]): string {
  const solution = joinLines([...header, ...words]);
  try {
    parseScript(solution);
  } catch (error) {
    throw error instanceof ScriptError
      ? new ScriptError(`in the solution, ${error.reason}`, line, 1)
      : error;
  }
  return solution;
}

/** Labels that lack their colon. The lesson can be taken, but not as its author meant. */
export function missingColons(text: string): string[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const [, label] = /^#\s*(predict|task|hint)\b(?!\s*:)\s*[-;]?\s*(?:[A-Z`]|$)/.exec(line) ?? [];
    return label ? `Line ${index + 1}: "${label}" needs a colon after it.` : [];
  });
}
