// Listens to the user's terminal until they quit, and gives it back as it was.
import { QUERY } from '../../engine/lab/probe/index.ts';
import { openTty, type Tty } from '../probe/tty.ts';
import { onStopSignal } from '../signals.ts';
import { InputReader, type Heard } from './reader.ts';
import { questionFor, switchesFor, type Wanted } from './switches.ts';

export const HOW_TO_QUIT = 'Quit with Ctrl+C, or Space three times.';

/** How long ESC, or ESC and one byte, waits to become a sequence. Either is a key too. */
const ESCAPE_WAIT_MS = 50;
/** How long anything longer waits for its rest. */
const REST_WAIT_MS = 1000;
const ANSWER_WAIT_MS = 3000;

export interface Listener {
  /** The modes are on. */
  onReady(doubt?: string): void;
  onEvent(event: Heard): void;
}

/** Resolves when the user quits, or with the signal that stopped it. */
export function listen(wanted: Wanted, listener: Listener): Promise<NodeJS.Signals | null> {
  return new Listening(listener).run(wanted);
}

class Listening {
  readonly #reader = new InputReader();
  readonly #isQuit = quitKeys();
  #tty!: Tty;
  #timer: NodeJS.Timeout | undefined;
  /** While a question is open, it gets the replies. */
  #onReply: ((reply: Heard | null) => void) | null = null;
  /** What was pressed before the modes were on. It is null from then on. */
  #early: Heard[] | null = [];
  #isStopped = false;
  #stop!: (signal: NodeJS.Signals | null) => void;
  readonly #stopped = new Promise<NodeJS.Signals | null>((resolve) => {
    this.#stop = (signal): void => {
      this.#isStopped = true;
      resolve(signal);
    };
  });

  constructor(private readonly listener: Listener) {}

  async run(wanted: Wanted): Promise<NodeJS.Signals | null> {
    const onGone = (): void => {
      this.#stop('SIGHUP');
      this.#onReply?.(null);
    };
    this.#tty = openTty((input) => this.#read(input), onGone, { forText: true });
    const stopListening = onStopSignal(this.#stop);
    let off = '';
    // A crash or a closed pipe ends the process with no time to wait. Node restores the tty itself.
    const onExit = (): void => void this.#send(off);
    process.on('exit', onExit);
    try {
      const question = questionFor(wanted);
      const switches = switchesFor(wanted, question && (await this.#ask(question)));
      off = switches.off;
      await this.#send(switches.on);
      this.listener.onReady(switches.doubt);
      const early = this.#early!;
      this.#early = null;
      this.#hear(early);
      return await this.#stopped;
    } finally {
      this.#isStopped = true;
      process.off('exit', onExit);
      // What was sent under the modes, such as the release of Ctrl+C, must not reach the shell.
      if (off) await this.#ask(off);
      clearTimeout(this.#timer);
      this.#tty.close();
      stopListening();
    }
  }

  /** Sends these bytes, and gives the replies up to that to DA1, which every terminal answers. */
  async #ask(bytes: string): Promise<string> {
    let replies = '';
    await new Promise<void>((resolve) => {
      const timer = setTimeout(() => this.#onReply?.(null), ANSWER_WAIT_MS);
      this.#onReply = (reply): void => {
        replies += reply?.bytes.toString('latin1') ?? '';
        if (reply?.kind === 'reply' && reply.query !== 'DA1') return;
        clearTimeout(timer);
        this.#onReply = null;
        resolve();
      };
      void this.#send(bytes + QUERY.da1);
    });
    return replies;
  }

  async #send(text: string): Promise<void> {
    try {
      for (let rest = Buffer.from(text); rest.length > 0;)
        rest = rest.subarray(await this.#tty.write(rest));
    } catch {
      this.#stop('SIGHUP');
      this.#onReply?.(null);
    }
  }

  #read(input: string): void {
    clearTimeout(this.#timer);
    this.#hear(this.#reader.read(input));
    const { waiting } = this.#reader;
    if (waiting === 0) return;
    const ms = waiting <= 2 && !this.#onReply ? ESCAPE_WAIT_MS : REST_WAIT_MS;
    this.#timer = setTimeout(() => this.#hear(this.#reader.flush()), ms);
  }

  #hear(events: Heard[]): void {
    for (const event of events) {
      if (event.kind === 'reply' && this.#onReply) this.#onReply(event);
      else if (this.#early) this.#early.push(event);
      else if (!this.#isStopped) {
        this.listener.onEvent(event);
        if (this.#isQuit(event)) this.#stop(null);
      }
    }
  }
}

/** Space is there for layouts that have no C, where kitty's protocol reports another letter. */
function quitKeys(): (event: Heard) => boolean {
  let spaces = 0;
  return (event) => {
    if (event.kind === 'key' && event.type !== 'press') return false;
    const key = event.kind === 'key' ? event.key.replace(/(Caps|Num)Lock-/g, '') : '';
    const text = event.kind === 'text' ? event.text : key.replace(/^Space$/, ' ');
    spaces = /^ +$/.test(text) ? spaces + text.length : 0;
    const isBaseC = event.kind === 'key' && event.base === 'c' && /^C-.$/u.test(key);
    // With Caps Lock, modifyOtherKeys reports a capital.
    return key === 'C-c' || key === 'C-C' || isBaseC || spaces >= 3;
  };
}
