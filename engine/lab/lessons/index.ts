export { judgePrediction, judgeTask, lessonFaults, type Mark } from './judge.ts';
export { isLesson, parseLesson, type Lesson, type Prediction, type Task } from './lesson.ts';
export { questionsOf, type Question } from './questions.ts';
