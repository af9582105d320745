import type { BlameEntry } from './blame.ts';

/** What a step did to the subject of blame: `wrote "a"`, `erased it`, `reset it`. */
export function actionWords({ action, value }: BlameEntry): string {
  if (action === 'set' && (value === 'set' || value === 'reset')) return `${value} it`;
  return `${action} ${action === 'erased' && value === 'blank' ? 'it' : value}`;
}
