import type { Draft } from './drafts.ts';

/** When a draft was saved, its kind, and its end, since many drafts start with the same preset. */
export function describeDraft({ savedAt, tried, lesson, text }: Draft): string {
  const lines = text?.slice(-400).split('\n');
  return [
    new Date(savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' }),
    tried && 'only settings changed',
    lesson && `part ${lesson.stage + 1} of a lesson`,
    lines ? lines.findLast((line) => /^[^@#]/.test(line)) : 'a long script',
  ]
    .filter(Boolean)
    .join(' · ');
}
