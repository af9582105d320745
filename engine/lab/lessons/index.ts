export {
  judgeInPeers,
  judgePrediction,
  judgeTask,
  lessonFaults,
  unreadGuesses,
  type Mark,
} from './judge.ts';
export { missingColons, parseLesson, type Lesson, type Prediction, type Task } from './lesson.ts';
export { questionsOf, type Question } from './questions.ts';
export { reviewLesson } from './review.ts';
export { isLesson, withLessonSettings } from './text.ts';
