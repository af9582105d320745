import { Setting } from '../state/setting.svelte.ts';

/** The titles of the finished lessons, one to a line. A title outlives a lesson's corrections. */
const finished = new Setting<string>('lessons-finished', '');

export function isFinished(title: string): boolean {
  return finished.value.split('\n').includes(title);
}

export function markFinished(title: string): void {
  if (!isFinished(title)) finished.value += `${title}\n`;
}

export function forgetProgress(): void {
  finished.value = '';
}
