// What the page must know of a lesson's text before the worker has read it.

export const LABELS = ['predict', 'because', 'task', 'hint', 'solution'] as const;

const LABEL = new RegExp(`^#[ \\t]*(${LABELS.join('|')})[ \\t]*:`, 'gim');
const SETTING = /^@[ \t]*(title|size|profile|theme|quirk[ \t]+[\w-]+)\b.*/gim;

/**
 * Whether a script is written as a lesson, even a faulty one. Goals alone are not enough, and
 * neither are comments such as "Task:" and "Solution:", which a bug report may have.
 */
export function isLesson(text: string): boolean {
  const labels = new Set(Array.from(text.matchAll(LABEL), ([, label]) => label.toLowerCase()));
  if (labels.size === 0 || labels.size > 3) return labels.size > 0;
  const predicts = labels.has('predict') && /^[ \t]*@[ \t]*expect\b/im.test(text);
  // No other directive starts as a goal does, however that is misspelt.
  const hasGoal = /^[ \t]*@[ \t]*g/im.test(text);
  return predicts || (hasGoal && ['predict', 'task', 'solution'].some((each) => labels.has(each)));
}

/** Puts each of the lesson's settings that the learner's script lacks in front of that script. */
export function withLessonSettings(text: string, lesson: string): string {
  const nameOf = ([, name]: string[]): string => name.toLowerCase().replace(/\s+/, ' ');
  const given = new Set(Array.from(text.matchAll(SETTING), nameOf));
  const missing = [...lesson.matchAll(SETTING)].filter((setting) => !given.has(nameOf(setting)));
  return missing.map(([line]) => `${line}\n`).join('') + text;
}
