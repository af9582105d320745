// Questions to the user's terminal and their answers. None is left open, or its reply would reach the shell.
import { setTimeout as sleep } from 'node:timers/promises';
import { AnswerReader, QUERY, type Answer } from '../../engine/lab/probe/index.ts';
import { onStopSignal } from '../signals.ts';
import { openTty, type Tty } from './tty.ts';

/** Also in the extended key encodings, in case the shell left one on. */
const CTRL_C = /\x03|\x1b\[(99[\d:]*;5[\d:;]*u|27;5;99~)/;

/** The user ended the probe. */
export class Stopped extends Error {
  constructor(readonly signal: NodeJS.Signals) {
    super(`stopped by ${signal}`);
  }
}

export class Line {
  readonly #reader = new AnswerReader();
  readonly #tty: Tty;
  readonly #stopListening: () => void;
  #answers: Answer[] = [];
  #hasAnswered = false;
  #stop: NodeJS.Signals | null = null;
  /** Why no more answers are awaited. */
  #lost: string | null = null;
  #timer: NodeJS.Timeout | undefined;
  #wake = (): void => {};

  private constructor(private readonly timeoutMs: number) {
    this.#stopListening = onStopSignal((signal) => (this.#stop ??= signal));
    try {
      this.#tty = openTty(
        (input) => this.#take(input),
        () => this.#lose('the terminal has gone'),
      );
    } catch (error) {
      this.#stopListening();
      throw error;
    }
  }

  /** `timeoutMs` is how long the terminal may neither answer nor take any bytes. */
  static async open(timeoutMs: number): Promise<Line> {
    const line = new Line(timeoutMs);
    // What is waiting already, such as a reply to an earlier program, is read and dropped.
    await sleep(5);
    return line;
  }

  /** After Ctrl-C or a signal it throws Stopped, but only once the answers are in. */
  async ask(questions: string[]): Promise<Answer[]> {
    const answers = await this.#exchange(questions);
    if (this.#stop) throw new Stopped(this.#stop);
    if (this.#lost) throw new Error(this.#lost);
    return answers;
  }

  /** Asks the last question, if there is one, and gives the tty back. */
  async close(last?: string): Promise<Answer | undefined> {
    try {
      if (!last) return undefined;
      if (!this.#lost) return (await this.ask([last]))[0];
      // A reply would come too late, so the query is left out.
      const bytes = Buffer.from(last.replace(QUERY.cursor, ''));
      await this.#tty.write(bytes).catch(() => 'it has gone');
    } finally {
      this.#tty.close();
      this.#stopListening();
    }
  }

  async #exchange(questions: string[]): Promise<Answer[]> {
    let unsent = Buffer.from(questions.map((question) => this.#reader.expect(question)).join(''));
    this.#answers = [];
    this.#timer = setTimeout(() => this.#lose(this.#silence()), this.timeoutMs);
    while (unsent.length > 0 && !this.#lost) {
      const count = await this.#tty.write(unsent).catch(() => this.#lose('the terminal has gone'));
      if (count) this.#timer.refresh();
      unsent = unsent.subarray(count ?? 0);
    }
    while (this.#answers.length < questions.length && !this.#lost) {
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    clearTimeout(this.#timer);
    return this.#answers;
  }

  #take(input: string): void {
    if (CTRL_C.test(input)) this.#stop ??= 'SIGINT';
    const answers = this.#reader.read(input);
    if (answers.length === 0 || this.#lost) return;
    this.#hasAnswered = true;
    this.#answers.push(...answers);
    this.#timer?.refresh();
    this.#wake();
  }

  #lose(why: string): undefined {
    this.#lost ??= why;
    this.#wake();
  }

  #silence(): string {
    const what = this.#hasAnswered ? 'stopped answering for' : 'did not answer DA1 within';
    return `the terminal ${what} ${this.timeoutMs / 1000} s. On a slow link, raise --timeout; a pager in the pipe may also take the replies`;
  }
}
