import { untrack } from 'svelte';
import { isLesson } from '../../engine/light.ts';
import type { OpenLesson } from '../../worker/lesson-reader.area.ts';
import { listDrafts, type LessonPart } from '../drafts/drafts.ts';
import type { Preset } from '../presets/preset.ts';
import { openDraft, requestScript } from '../share/open.ts';
import { attempt } from '../state/notices.svelte.ts';
import { plainText } from '../state/open-script.svelte.ts';
import { scripts } from '../state/scripts.svelte.ts';
import { ui } from '../state/ui.svelte.ts';
import { lessonReader } from './api.ts';
import { lessonId, type LessonSource, sourceOf } from './course.ts';
import { adoptFinishedTitle, noteProgress, progressOf } from './progress.svelte.ts';

/** A longer text is not searched for a lesson's labels at each key. */
const LONGEST_LESSON = 1_000_000;

/** A lesson that is being taken. */
export interface Taken extends OpenLesson, LessonSource {
  id: string;
}

/** A lesson that cannot be read. */
interface Faulty extends LessonSource {
  id: string;
  faultyLine: number;
}

interface TakeOptions {
  /** Replaces the current entry of the browser's history. */
  replace?: boolean;
  /** Checked after the lesson has been read, in case the user has opened something else since. */
  isWanted: () => boolean;
}

async function read(part: LessonSource): Promise<Taken | Faulty> {
  const [id, source] = [lessonId(part), sourceOf(part)];
  const lesson = await lessonReader.read(source);
  if ('title' in lesson && !ui.embed) adoptFinishedTitle(id, lesson.title);
  return { ...lesson, id, source, link: part.link };
}

/**
 * The lesson that the open script is a part of. Each part is a script of its own, which holds only
 * what the learner is to see, and keeps what they have typed in it.
 */
class Session {
  #read = $state.raw<Taken | Faulty | null>(null);

  get lesson(): Taken | null {
    return this.#read && 'task' in this.#read ? this.#read : null;
  }

  get faulty(): Faulty | null {
    return this.#read && 'faultyLine' in this.#read ? this.#read : null;
  }

  /** The number of a prediction, from 0; the task comes after the last. */
  get stage(): number {
    return Math.min(scripts.current.lesson?.stage ?? 0, this.lesson?.predictions.length ?? 0);
  }

  /** Opens a lesson at the part where the learner left it. An embed shows its first part. */
  async take(
    { source, link }: LessonSource,
    { replace = false, isWanted }: TakeOptions,
  ): Promise<void> {
    const lesson = await read({ source: plainText(source), link });
    if (!isWanted()) return;
    ui.offerView(null);
    if ('faultyLine' in lesson) {
      const text = `@title A faulty lesson\n@size 40x2\nThe lesson has a fault in line ${lesson.faultyLine}.\n`;
      scripts.open(text, { lesson: { source: lesson.source, link, stage: 0 }, link, replace });
    } else if (ui.embed) scripts.open(lesson.predictions[0]?.before ?? lesson.task.start, { link });
    else await this.#openPart(lesson, progressOf(lesson.id).stage ?? 0, replace);
  }

  async goTo(stage: number): Promise<void> {
    if (this.lesson) await this.#openPart(this.lesson, stage, true);
  }

  /** Shows another text in this part. What the learner had typed stays behind as a draft. */
  show(text: string): void {
    const { lesson } = scripts.current;
    if (lesson) scripts.open(text, { lesson, link: lesson.link, replace: true });
  }

  /** Ends the lesson, and leaves a copy of its part in the editor as a script like any other. */
  leave(): void {
    scripts.open(scripts.current.standalone, { link: '' });
  }

  /** Reads the lesson that the open script is a part of. */
  async follow(): Promise<void> {
    const script = scripts.current;
    const part = script.lesson;
    if (part && lessonId(part) === this.#read?.id) return;
    this.#read = null;
    const lesson = part && (await read(part));
    if (lesson && script === scripts.current) this.#read = lesson;
  }

  async #openPart(lesson: Taken, wanted: number, replace: boolean): Promise<void> {
    const { id, source, link, predictions, task } = lesson;
    const stage = Math.max(0, Math.min(wanted, predictions.length));
    const isIt = (part?: LessonPart): boolean => part?.stage === stage && lessonId(part) === id;
    const typedHere = scripts.find((script) => script.draftId !== undefined && isIt(script.lesson));
    const draft = listDrafts().find((each) => isIt(each.lesson));
    noteProgress(id, { stage });
    if (typedHere) scripts.show(typedHere, { replace });
    else if (draft) await openDraft(draft, { replace, label: undefined });
    else {
      const text = predictions[stage]?.before ?? task.start;
      scripts.open(text, { lesson: { source, link, stage }, link, replace });
    }
  }
}

export const session = new Session();

export function takeLesson(lesson: LessonSource): void {
  const isWanted = requestScript();
  void attempt(() => session.take(lesson, { isWanted }));
}

export function openLesson({ id, text }: Preset): void {
  takeLesson({ source: text, link: `#preset=${id}` });
}

export function followScripts(): void {
  $effect.root(() => {
    $effect(() => {
      void scripts.current;
      untrack(() => void attempt(() => session.follow()));
    });
    $effect(() => {
      const { lesson, text } = scripts.current;
      ui.lesson = lesson !== undefined || (text.length < LONGEST_LESSON && isLesson(text));
    });
  });
}
