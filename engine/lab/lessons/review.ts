// Checks a lesson's text for its author.
import type { Runner } from '../compare/backend.ts';
import { ScriptError, withFullStop } from '../script/error.ts';
import { judgeInPeers, lessonFaults, solutionFaults } from './judge.ts';
import { missingColons, parseLesson } from './lesson.ts';

/** A sentence for each fault. `run` is for the rules that name another terminal. */
export async function reviewLesson(text: string, run: Runner): Promise<string[]> {
  try {
    const lesson = parseLesson(text);
    const { task } = lesson;
    const inPeers = task.solution ? await judgeInPeers(task, task.solution, run) : [];
    return [...missingColons(text), ...lessonFaults(lesson), ...solutionFaults(inPeers)];
  } catch (error) {
    if (error instanceof ScriptError) return [`Line ${error.line}: ${withFullStop(error.reason)}`];
    throw error;
  }
}
