// Each lesson has a key of its own, so that two tabs never write over each other's progress.
import { createSubscriber } from 'svelte/reactivity';
import { on } from 'svelte/events';
import { browserStore } from '../state/storage.ts';
import { course } from './course.ts';

interface Progress {
  finished?: boolean;
  /** The part that was last open. */
  stage?: number;
}

const START = 'lesson:';
/** The first release kept the titles of finished lessons here, one to a line. */
const TITLES = 'lessons-finished';

let changes = $state(0);
const followOtherTabs = createSubscriber((update) => on(window, 'storage', update));

export function progressOf(id: string): Progress {
  followOtherTabs();
  void changes;
  return browserStore.get<Progress>(START + id) ?? {};
}

export function noteProgress(id: string, progress: Progress): void {
  browserStore.set(START + id, { ...browserStore.get<Progress>(START + id), ...progress });
  changes++;
}

/** What the learner has typed into the fields of a prediction. */
export function guessesOf(id: string, stage: number): string[] {
  const guesses = browserStore.get<unknown>(`${START}${id}:${stage}`);
  return Array.isArray(guesses)
    ? guesses.map((guess: unknown) => (typeof guess === 'string' ? guess : ''))
    : [];
}

export function noteGuesses(id: string, stage: number, guesses: string[]): void {
  browserStore.set(`${START}${id}:${stage}`, guesses);
}

export function forgetProgress(): void {
  for (const key of [...browserStore.keys(START), TITLES]) browserStore.set(key, undefined);
  changes++;
}

/** Migrates a lesson that is in TITLES. One outside the course is migrated when it is opened. */
export function adoptFinishedTitle(id: string, title: string): void {
  const titles = browserStore.get<string>(TITLES)?.split('\n') ?? [];
  if (!titles.includes(title)) return;
  noteProgress(id, { finished: true });
  browserStore.set(TITLES, titles.filter((each) => each !== title).join('\n') || undefined);
}

for (const { id, title } of course) adoptFinishedTitle(id, title);
