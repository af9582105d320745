// The one pane of a session, which fills its display.
import { randomUUID } from 'node:crypto';
import type { CellPlace } from '../../../engine/lab/dump/index.ts';
import type { Cursor, Size } from '../../../engine/terminal/index.ts';
import { send } from '../inbox.ts';
import type { ProgramTty } from '../program-tty.ts';
import { cursorShapeOf } from '../reports.ts';
import { KEYS, type ZellijSession } from './session.ts';

export interface Drawing {
  text: string;
  /** Left out where zellij draws none. */
  cursor?: CellPlace & { shape: Cursor['shape'] };
}

export class Pane {
  constructor(
    private readonly session: ZellijSession,
    private readonly tty: ProgramTty,
  ) {}

  /**
   * Writes, ends whatever is unfinished, and returns what is drawn until zellij has parsed it all. A
   * title of ours marks that point, and the cursor is drawn right after it.
   */
  async write(bytes: Uint8Array | string): Promise<Drawing> {
    const { drawn } = this.session;
    const word = randomUUID();
    const drawing = drawn.until(word);
    await send(this.tty.stream, bytes);
    this.tty.stream.write(`\x18\x1b[?2026l\x1b]0;${word}\x07`);
    const text = (await drawing).replace(/\x1b\]0;[^\x07\x1b]*$/, '');
    await drawn.until('\x1b[?25');
    if (String(await drawn.take(1)) === 'l') return { text };
    const [, row, col, shape] = /(\d+);(\d+)H.*\[(\d)$/s.exec(await drawn.until(' q')) ?? [];
    if (!shape) throw new Error('it drew its cursor in an unknown way');
    return { text, cursor: { row: +row, col: +col, shape: cursorShapeOf(+shape) } };
  }

  async redraw(): Promise<Drawing> {
    await this.type(KEYS.redraw);
    return this.write('');
  }

  /** Scrolls up by a page and back. Returns what is drawn before `end`, which only that page has. */
  async pageUpTo(end: string): Promise<string> {
    this.session.press(KEYS.pageUp);
    const text = await this.session.drawn.until(end);
    // Typing scrolls back. Until then, zellij would not parse what we write.
    await this.replies();
    await this.write('');
    return text;
  }

  /** What zellij has answered since this was last called. */
  replies(): Promise<string> {
    return this.type(KEYS.word);
  }

  ask = async (queries: string): Promise<string> => {
    await this.write(queries);
    return this.replies();
  };

  resize(size: Size): Promise<void> {
    return this.session.resize(size);
  }

  /** Returns what the pane got before the word that the key makes zellij type. */
  private type(key: string): Promise<string> {
    this.session.press(key);
    return this.tty.inbox.until(this.session.word);
  }
}
