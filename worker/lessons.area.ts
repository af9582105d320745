import {
  judgePrediction,
  judgeTask,
  lessonFaults,
  parseLesson,
  questionsOf,
  type Lesson,
  type Mark,
  type Prediction,
  type Question,
  type Task,
} from '../engine/lab/lessons/index.ts';
import { ScriptError } from '../engine/lab/script/index.ts';
import type { LabDocument } from './document.ts';

export interface OpenLesson extends Lesson {
  /** Those of each prediction. */
  questions: Question[][];
}

export function read(_: LabDocument, source: string): OpenLesson {
  const lesson = parseLesson(source);
  return { ...lesson, questions: lesson.predictions.map(questionsOf) };
}

export function markPrediction(_: LabDocument, prediction: Prediction, guesses: string[]): Mark[] {
  return judgePrediction(prediction, guesses);
}

/** Without a task, the script's own goals count. */
export function markTask({ script, text }: LabDocument, task?: Task): Mark[] {
  return judgeTask(task ?? { start: text, goals: [] }, script);
}

/** What is wrong with the lesson that is being written in the editor. */
export function faults({ text }: LabDocument): string[] {
  try {
    return lessonFaults(parseLesson(text));
  } catch (error) {
    if (error instanceof ScriptError) return [`Line ${error.line}: ${error.reason}.`];
    throw error;
  }
}
