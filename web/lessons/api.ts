import { area } from '../state/worker.ts';

export const lessonsApi = area<typeof import('../../worker/lessons.area.ts')>('lessons');
export const lessonReader =
  area<typeof import('../../worker/lesson-reader.area.ts')>('lesson-reader');
