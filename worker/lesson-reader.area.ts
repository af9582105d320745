// Apart from judging, which needs the importers: a lesson's first screen waits only for this.
import {
  parseLesson,
  questionsOf,
  type Lesson,
  type Question,
} from '../engine/lab/lessons/index.ts';
import { ScriptError } from '../engine/lab/script/index.ts';
import type { LabDocument } from './document.ts';

export interface OpenLesson extends Lesson {
  /** Those of each prediction. */
  questions: Question[][];
}

/** Only the line of a fault is told, since its reason may quote an answer. */
export function read(_: LabDocument, source: string): OpenLesson | { faultyLine: number } {
  try {
    const lesson = parseLesson(source);
    return { ...lesson, questions: lesson.predictions.map(questionsOf) };
  } catch (error) {
    if (error instanceof ScriptError) return { faultyLine: error.line };
    throw error;
  }
}
