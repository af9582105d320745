import { INPUT_LEFT_OUT } from '../../engine/light.ts';
import { notify } from '../state/notices.svelte.ts';
import { copyText } from '../ui/save.ts';
import { linkToLesson } from '../share/link.ts';

/** Copies a link to a whole lesson: by its name if it comes with the lab, or else with its text. */
export async function copyLessonLink(source: string, withInput = false): Promise<void> {
  const { url, notes } = await linkToLesson(source, 'preset', { withInput });
  await copyText(url, 'a link to this lesson');
  const again = { label: 'Include the typed input', run: () => copyLessonLink(source, true) };
  for (const { message } of notes) {
    const actions = message.includes(INPUT_LEFT_OUT) ? [again] : undefined;
    notify({ text: message, tone: 'warning', actions });
  }
}
