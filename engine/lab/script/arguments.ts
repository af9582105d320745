import { checkSize } from '../../terminal/limits.ts';
import type { Size } from '../../terminal/types.ts';
import { ByteBuffer } from './byte-buffer.ts';
import { fromUtf8 } from './encoding.ts';
import { ScriptError } from './error.ts';
import { excerpt } from './escape.ts';
import { nearest } from './nearest.ts';
import { Unit } from './unescape.ts';

const SIZE = /(-?\d+)\s*[x×]\s*(-?\d+)/iy;

/** Reads `80x24`. Throws a RangeError if it is not a size or is past the limits. */
export function parseSize(text: string): Size {
  SIZE.lastIndex = 0;
  const match = SIZE.exec(text.trim());
  if (match?.[0] !== text.trim()) {
    throw new RangeError(`"${excerpt(text)}" is not a size: write COLSxROWS, as in 80x24`);
  }
  const size = { cols: Number(match[1]), rows: Number(match[2]) };
  checkSize(size.cols, size.rows);
  return size;
}

/** Reads the arguments of one directive from left to right. What is wrong throws a ScriptError. */
export class Arguments {
  /** A right form of the directive, for messages. */
  example = '';
  private at = 1;
  private start = 0;

  constructor(
    private readonly text: string,
    private readonly line: number,
  ) {}

  /** An error that points at the last thing read. */
  error(reason: string): ScriptError {
    return new ScriptError(
      reason,
      this.line,
      this.start + 1,
      Math.max(this.at, this.start + 1) + 1,
    );
  }

  /** Takes what a sticky pattern matches, if it comes next. */
  maybe(pattern: RegExp): RegExpExecArray | null {
    while (this.at < this.text.length && this.text[this.at].trim() === '') this.at++;
    this.start = pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  take(pattern: RegExp, wanted: string): RegExpExecArray {
    const match = this.maybe(pattern);
    if (match) return match;
    const found = this.maybe(/\S+/y);
    const instead = found ? `, but found ${excerpt(found[0])}` : '';
    throw this.error(`expected ${wanted}, as in ${this.example}${instead}`);
  }

  count(wanted: string): number {
    return Number(this.take(/\d{1,9}(?![\d.])/y, wanted)[0]);
  }

  /** A row or a column. */
  place(wanted: string): number {
    const value = this.count(wanted);
    if (value === 0) throw this.error('rows and columns count from 1');
    return value;
  }

  pair(first: string, second: string): [number, number] {
    const one = this.place(first);
    this.take(/[,;]/y, `a comma and ${second}`);
    return [one, this.place(second)];
  }

  cell(): { row: number; col: number } {
    const [row, col] = this.pair('a row', 'a column');
    return { row, col };
  }

  size(): Size {
    const [text] = this.take(SIZE, 'a size in columns and rows');
    try {
      return parseSize(text);
    } catch (error) {
      throw this.error((error as RangeError).message);
    }
  }

  /** One of `choices`, in any case. */
  choice<T extends string>(kind: string, choices: readonly T[]): T {
    const word = this.maybe(/[\w-]+(?:\.\w+)?/y)?.[0] ?? this.take(/\S+/y, kind)[0];
    const chosen = choices.find((choice) => choice === word.toLowerCase());
    if (chosen) return chosen;
    const close = nearest(word.toLowerCase(), choices);
    const hint = close ? `did you mean ${close}?` : `write one of ${choices.join(', ')}`;
    throw this.error(`${excerpt(word)} is not ${kind}: ${hint}`);
  }

  flag(): boolean {
    return this.take(/(on|off)\b/iy, 'on or off')[0].toLowerCase() === 'on';
  }

  bytes(): Uint8Array {
    this.take(/"/y, 'text in double quotes');
    const bytes = this.unescapeUntil(() => this.text[this.at] === '"');
    if (this.at >= this.text.length) throw this.error('the text has no closing quote: add a "');
    this.at++;
    return bytes;
  }

  /** The rest of the line with its escapes read, and without the blanks around it. */
  unquoted(): string {
    const end = this.text.trimEnd().length;
    this.maybe(/\s*/y);
    return fromUtf8(this.unescapeUntil(() => this.at >= end));
  }

  private unescapeUntil(isEnd: () => boolean): Uint8Array {
    const out = new ByteBuffer(32);
    const unit = new Unit();
    while (this.at < this.text.length && !isEnd()) {
      unit.read(this.text, this.at);
      if (unit.fault) throw new ScriptError(unit.fault, this.line, this.at + 1, unit.end + 1);
      unit.writeTo(out);
      this.at = unit.end;
    }
    return out.toBytes();
  }

  string(): string {
    return fromUtf8(this.bytes());
  }

  sgr(): string {
    const sgr = this.string();
    if (/^[\d;:]*$/.test(sgr)) return sgr;
    throw this.error(`expected SGR parameters alone, as in ${this.example}`);
  }

  rest(): string {
    return this.maybe(/.+/sy)?.[0].trimEnd() ?? '';
  }

  end(): void {
    const extra = this.rest();
    if (extra === '') return;
    const hint = extra.startsWith('#')
      ? 'a comment takes a whole line'
      : `a directive takes a whole line, as in ${this.example}`;
    throw this.error(`unexpected ${excerpt(extra)}: ${hint}`);
  }
}
