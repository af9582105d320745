// Decodes input that arrives in pieces.
import { decodeInput, type InputEvent } from '../../engine/terminal/index.ts';

/** The start of a sequence, a mouse report, a string, a paste or a character, up to the end. */
const UNFINISHED = new RegExp(
  `(?:${[
    '\\x1b{1,2}(?:\\[[0-?]*[ -/]*|O\\d?)?',
    '\\x1b\\[M[^]{0,2}',
    '\\x1b[\\]P_][^\\x03\\x07\\x1b]*\\x1b?',
    '\\x1b?(?:[\\xc2-\\xf4]|[\\xe0-\\xf4][\\x80-\\xbf]|[\\xf0-\\xf4][\\x80-\\xbf]{2})',
  ].join('|')})$`,
  'y',
);
const PASTE_END = '\x1b[201~';

export type Heard = InputEvent & { bytes: Buffer };

export class InputReader {
  /** One character for each byte. */
  #held = '';
  #offset = 0;

  /** How many bytes wait for their rest. */
  get waiting(): number {
    return this.#held.length;
  }

  /** The events that these bytes complete. It takes one character for each byte. */
  read(input: string): Heard[] {
    this.#held += input;
    return this.#take(({ kind, offset, length }) => {
      if (kind === 'paste') return !this.#held.endsWith(PASTE_END, offset + length);
      UNFINISHED.lastIndex = offset;
      return UNFINISHED.test(this.#held);
    });
  }

  /** Takes what waits as it is, since no more is coming: a lone ESC is the Escape key. */
  flush(): Heard[] {
    return this.#take(() => false);
  }

  #take(isUnfinished: (event: InputEvent) => boolean): Heard[] {
    const bytes = Buffer.from(this.#held, 'latin1');
    const events = decodeInput(bytes);
    const end = events.find(isUnfinished)?.offset ?? bytes.length;
    const start = this.#offset;
    this.#held = this.#held.slice(end);
    this.#offset += end;
    return events
      .filter(({ offset }) => offset < end)
      .map((event) => ({
        ...event,
        offset: start + event.offset,
        bytes: bytes.subarray(event.offset, event.offset + event.length),
      }));
  }
}
