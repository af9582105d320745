import { untrack } from 'svelte';
import { isLesson } from '../../engine/lab/lessons/lesson.ts';
import type { OpenLesson } from '../../worker/lessons.area.ts';
import { lab } from '../state/lab.svelte.ts';
import { attempt } from '../state/notices.svelte.ts';
import { Setting } from '../state/setting.svelte.ts';
import { ui } from '../state/ui.svelte.ts';
import { area } from '../state/worker.ts';

export const lessonsApi = area<typeof import('../../worker/lessons.area.ts')>('lessons');

/** Every part of a lesson begins with its `@title` line. */
const firstLine = (text: string): string => text.split('\n', 1)[0];

/** The lesson that is being taken. The editor holds only the part that the learner is to see. */
class Session {
  lesson = $state.raw<OpenLesson | null>(null);

  // Stored, so that a reload finds the lesson that a draft belongs to.
  readonly #source = new Setting<string>('lesson-source', '');
  readonly #address = new Setting<string>('lesson-address', '');
  readonly #title = new Setting<string>('lesson-title', '');
  readonly #stage = new Setting<number>('lesson-stage', 0);

  /** The whole file, with its answers. */
  get source(): string {
    return this.#source.value;
  }

  /** The number of a prediction, from 0; the task comes after the last. */
  get stage(): number {
    return this.#stage.value;
  }

  /** Takes the lesson that is in the editor. */
  async start(): Promise<void> {
    const source = lab.text;
    const lesson = await lessonsApi.read(source);
    if (lab.text !== source) return;
    const stage = source === this.source ? this.stage : 0;
    this.#source.value = source;
    this.#address.value = location.hash;
    this.#title.value = firstLine(lesson.task.start);
    this.#open(lesson);
    this.goTo(stage);
  }

  goTo(stage: number): void {
    if (!this.lesson) return;
    const { predictions, task } = this.lesson;
    this.#stage.value = Math.min(stage, predictions.length);
    this.show(predictions[stage]?.before ?? task.start);
  }

  /** What the learner had typed stays behind as a draft. */
  show(text: string): void {
    lab.load(text, { inPlace: true, link: this.#address.value });
  }

  /** Ends the lesson, and leaves this text in the editor as a draft. */
  leave(text: string): void {
    this.#title.value = '';
    this.#open(null);
    if (text !== lab.text || location.hash) lab.load(text, { inPlace: true });
  }

  /** A lesson that arrives by link starts at once; one from a file or a draft is being written. */
  async follow(): Promise<void> {
    const { text } = lab;
    this.#open(null);
    if (isLesson(text)) {
      if (location.hash) await this.start();
    } else if (this.#title.value && firstLine(text) === this.#title.value) {
      const lesson = await lessonsApi.read(this.source);
      if (lab.text === text) this.#open(lesson);
    }
  }

  #open(lesson: OpenLesson | null): void {
    this.lesson = lesson;
    ui.lesson = lesson !== null;
  }
}

export const session = new Session();

export function followLoads(): void {
  $effect.root(() => {
    $effect(() => {
      if (lab.source.loads > 0) untrack(() => void attempt(() => session.follow()));
    });
  });
}
