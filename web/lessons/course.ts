import { openPreset, presets, type Preset } from '../presets/presets.ts';

/** The lessons that come with the lab, in the order of their files' names. */
export const course: Preset[] = presets.filter(({ topic }) => topic === 'lessons');

export function openLesson({ id }: Preset): void {
  // The lesson's own pane says what was opened.
  openPreset(id, { label: undefined });
}

/** Which lesson of the course a file is, from 0; -1 for someone's own. */
export function placeInCourse(source: string): number {
  return course.findIndex(({ text }) => text.replaceAll('\r\n', '\n') === source);
}
