// Joins the user's terminal to a session, byte for byte, and gives the terminal back afterwards.
import { QUERY } from '../../engine/lab/probe/index.ts';
import { DEFAULT_SIZE } from '../../engine/lab/script/index.ts';
import { checkSize, isValidSize, type Size } from '../../engine/terminal/index.ts';
import { Mirror } from '../play/mirror.ts';
import { openTty, watchSize, type Tty } from '../probe/tty.ts';
import type { Session } from '../session/session.ts';
import { onStopSignal } from '../signals.ts';
import { isAnswered, OwnReplies, QUESTION, type Told } from './identity.ts';

const ANSWER_WAIT_MS = 2000;
/** The program is paused while the terminal is this far behind. */
const BACKLOG_BYTES = 64 * 1024;
/** After a signal, a terminal that takes no output is waited for only this long. */
const STUCK_MS = 2000;

export class Relay {
  /** Set by a signal to vtlab, and by the loss of the terminal. */
  signal: NodeJS.Signals | null = null;
  /** The first size that the window had and a script cannot have. */
  tooLarge: Size | null = null;
  readonly #tty: Tty;
  readonly #window: ReturnType<typeof watchSize>;
  readonly #stopListening: () => void;
  readonly #replies = new OwnReplies();
  #session: Session | undefined;
  #mirror: Mirror | undefined;
  /** The input while there is no program to take it, one character for each byte. */
  #unread = '';
  #sent = Promise.resolve();
  #backlog = 0;
  #giveUpAt = Infinity;
  #wake = (): void => {};
  /** A crash leaves no time to wait. Node restores the tty's own settings. */
  readonly #onExit = (): void =>
    void this.#tty.write(Buffer.from(this.#mirror?.undoInPlace() ?? '')).catch(() => 'it has gone');

  constructor() {
    this.#tty = openTty(
      (input) => this.#read(input),
      () => this.#stop('SIGHUP'),
    );
    this.#window = watchSize((size) => this.#resize(size));
    this.#stopListening = onStopSignal((signal) => this.#stop(signal));
    process.on('exit', this.#onExit);
  }

  /** Throws for a window past the limits. */
  size(): Size {
    const size = this.#window.size();
    if (!size.cols || !size.rows) return DEFAULT_SIZE;
    checkSize(size.cols, size.rows);
    return size;
  }

  async identify(): Promise<Told> {
    await this.#ask(QUESTION);
    this.#unread = this.#replies.takeFrom(this.#unread);
    return this.#replies.told;
  }

  /** Passes bytes both ways, until the program has ended or a signal has ended it. */
  async join(session: Session): Promise<void> {
    const mirror = (this.#mirror = new Mirror(session.setup.size));
    this.#session = session;
    session.on('change', (piece) => {
      if (!Buffer.isBuffer(piece)) return;
      this.#replies.noteOutput(piece);
      this.#send(mirror.follow(piece));
    });
    this.#read(this.#unread);
    void session.pty.exited.then(() => this.#wake());
    while (session.liveness.alive && !this.signal) await this.#woken();
    await session.close();
  }

  async close(): Promise<void> {
    this.#session = undefined;
    const undo = this.#mirror?.undoInPlace();
    // What was sent under the program's modes, such as a mouse report, must not reach the shell.
    if (undo && this.#replies.told.da1 !== null) await this.#ask(undo + QUERY.da1);
    else if (undo) this.#send(Buffer.from(undo));
    await this.#sent;
    process.off('exit', this.#onExit);
    this.#window.stop();
    this.#tty.close();
    this.#stopListening();
  }

  /** Sends bytes that end with DA1, and waits for its reply. */
  async #ask(question: string): Promise<void> {
    this.#unread = '';
    this.#send(Buffer.from(question));
    await this.#sent;
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      this.#wake();
    }, ANSWER_WAIT_MS);
    while (!isLate && !isAnswered(this.#unread)) await this.#woken();
    clearTimeout(timer);
  }

  #woken(): Promise<void> {
    return new Promise((resolve) => (this.#wake = resolve));
  }

  #read(input: string): void {
    if (!this.#session) {
      this.#unread += input;
      return this.#wake();
    }
    try {
      this.#session.type(Buffer.from(this.#replies.takeFrom(input), 'latin1'));
    } catch {
      // The program reads nothing. A tty drops input too when its queue is full.
    }
  }

  #send(bytes: Buffer): void {
    this.#addBacklog(bytes.length);
    this.#sent = this.#sent.then(async () => {
      try {
        for (let rest = bytes; rest.length > 0;) {
          const count = await this.#tty.write(rest);
          if (count === 0 && performance.now() > this.#giveUpAt) break;
          rest = rest.subarray(count);
        }
      } catch {
        this.#stop('SIGHUP');
      }
      this.#addBacklog(-bytes.length);
    });
  }

  #addBacklog(bytes: number): void {
    this.#backlog += bytes;
    this.#session?.pty.device.hold(this.#backlog > BACKLOG_BYTES);
  }

  #resize(size: Size): void {
    if (!this.#session || !size.cols || !size.rows) return;
    // The program gets the true size, even one that the script cannot hold.
    this.#session.pty.device.resize(size);
    if (!isValidSize(size.cols, size.rows)) return void (this.tooLarge ??= size);
    this.#session.resize(size);
    this.#mirror?.resize(size);
  }

  #stop(signal: NodeJS.Signals): void {
    this.signal ??= signal;
    this.#giveUpAt = Math.min(this.#giveUpAt, performance.now() + STUCK_MS);
    this.#wake();
  }
}
