import type { Style } from '../types.ts';
import { DEFAULT_COLOR, EMPTY_NOTE, type Note, PROTECTED, unpackStyle } from './cell.ts';

/** The style that the next character gets, packed as in a cell. */
export class Pen {
  flags = 0;
  fg = DEFAULT_COLOR;
  bg = DEFAULT_COLOR;
  note: Note | undefined = undefined;

  /** SGR 0. Protection and the hyperlink are not renditions, so they stay. */
  resetRendition(): void {
    this.flags &= PROTECTED;
    this.fg = DEFAULT_COLOR;
    this.bg = DEFAULT_COLOR;
    const fancy = this.note && (this.note.underlineColor || this.note.underlineShape);
    if (fancy) this.annotate({ underlineColor: DEFAULT_COLOR, underlineShape: null });
  }

  annotate(change: Partial<Note>): void {
    const note = { ...(this.note ?? EMPTY_NOTE), ...change };
    this.note = note.link || note.underlineColor || note.underlineShape ? note : undefined;
  }

  /** Takes over a saved pen. An open hyperlink is no part of what is saved. */
  restore(saved: Pen): void {
    const link = this.note?.link ?? null;
    this.copyFrom(saved);
    if (link || this.note) this.annotate({ link });
  }

  clone(): Pen {
    return new Pen().copyFrom(this);
  }

  private copyFrom({ flags, fg, bg, note }: Pen): this {
    this.flags = flags;
    this.fg = fg;
    this.bg = bg;
    this.note = note;
    return this;
  }

  style(): Style {
    return unpackStyle(this.flags, this.fg, this.bg, this.note);
  }
}
