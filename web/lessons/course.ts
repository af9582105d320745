import type { LessonPart } from '../drafts/drafts.ts';
import { type Preset, presetsOf } from '../presets/preset.ts';

/** A whole lesson: its text and its link. */
export type LessonSource = Omit<LessonPart, 'stage'>;

/** The lessons that come with the lab, in the order of their files' names. */
export const course: Preset[] = presetsOf(
  import.meta.glob<string>('../../presets/lessons/*.vt', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
);

/** Finds a lesson in the course. Its link identifies it even after its text has been corrected. */
export function inCourse({ source, link }: LessonSource): Preset | undefined {
  const named = new URLSearchParams(link.slice(1)).get('preset');
  return course.find(({ id, text }) => id === named || text.replaceAll('\r\n', '\n') === source);
}

/** A lesson's text. For a lesson of the course, that is the current version. */
export function sourceOf(lesson: LessonSource): string {
  return inCourse(lesson)?.text ?? lesson.source;
}

/** A lesson of the course goes by its path, and any other by a hash of its text. */
export function lessonId(lesson: LessonSource): string {
  const hash = (sum: number, char: string): number =>
    Math.imul(sum ^ char.codePointAt(0)!, 16777619);
  const { source } = lesson;
  return inCourse(lesson)?.id ?? `${source.length}-${[...source].reduce(hash, 1) >>> 0}`;
}
