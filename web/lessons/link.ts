import { notify } from '../state/notices.svelte.ts';
import { copyText } from '../ui/save.ts';
import { linkTo } from '../share/link.ts';
import { course, placeInCourse } from './course.ts';

/** Copies a link to a whole lesson: by its name if it comes with the lab, or else with its text. */
export async function copyLessonLink(source: string): Promise<void> {
  const preset = course[placeInCourse(source)]?.id;
  const { url, notes } = await linkTo(preset ? { preset } : { text: source });
  await copyText(url, 'a link to this lesson');
  for (const { message } of notes) notify({ text: message, tone: 'warning' });
}
