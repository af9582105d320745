// Writes asciicast version 2, which every player reads. Settings and invalid UTF-8 have no place in
// it, so they go into a header key and an event code of our own, which other players ignore.
import { feed, type Receiver } from '../script/feed.ts';
import { terminalSettings, type Stretch } from '../script/format.ts';
import {
  ByteBuffer,
  codePointAt,
  fromUtf8,
  hexByte,
  toUtf8,
  utf8Length,
  type Script,
} from '../script/language.ts';

/** Bounds the length of a line, which a player must hold at once. */
const EVENT_BYTES = 1024 * 1024;
const REPLACEMENT = 0xfffd;
const HEX = Array.from({ length: 256 }, (_, byte) => hexByte(byte));

/** JSON leaves DEL and the C1 controls as they are, and a terminal would act on them. */
function json(value: unknown): string {
  return JSON.stringify(value).replace(/[\x7f-\x9f]/g, (char) => `\\u00${HEX[char.charCodeAt(0)]}`);
}

const IN_JSON = Array.from({ length: 0xa0 }, (_, code) =>
  json(String.fromCharCode(code)).slice(1, -1),
);

export function toAsciicast(script: Script): string {
  const out = new ByteBuffer(Math.ceil(script.bytes.length * 1.3) + 256);
  const cast = new CastWriter(out);
  cast.start(script);
  cast.add(script);
  cast.end();
  return fromUtf8(out.view());
}

/** Appends whole lines to a buffer, a stretch of a script at a time. */
export class CastWriter {
  #ms = 0;
  /** A character that a split cuts in two goes whole into the later event. */
  #unfinished: Uint8Array = new Uint8Array(0);

  constructor(private readonly out: ByteBuffer) {}

  /** `terminal` says in words which terminal it was recorded in. */
  start(setup: Omit<Script, keyof Stretch>, terminal?: string): void {
    const { size, title, profile, quirks, theme } = setup;
    const hasOwn = terminal || terminalSettings(setup).length > 0;
    const vtlab = hasOwn ? { profile, quirks, theme, terminal } : undefined;
    const header = { version: 2, width: size.cols, height: size.rows, title, vtlab };
    this.out.append(toUtf8(`${json(header)}\n`));
  }

  add(stretch: Stretch): void {
    const receiver: Receiver = {
      write: (bytes) => this.#output(bytes),
      resize: (cols, rows) => this.#event('r', toUtf8(`${cols}x${rows}`)),
    };
    feed(stretch, receiver, {
      split() {},
      wait: ({ ms }) => (this.#ms += ms),
      input: ({ bytes }) => this.#event('i', bytes),
      marker: ({ label }) => this.#event('m', toUtf8(label)),
    });
  }

  /** A remark becomes a marker. */
  end(remark: string = ''): void {
    this.#event('o', this.#unfinished);
    if (remark) this.#event('m', toUtf8(remark));
  }

  #output(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length; at += EVENT_BYTES) {
      let piece = bytes.subarray(at, at + EVENT_BYTES);
      if (this.#unfinished.length > 0) {
        const joined = new ByteBuffer(piece.length + 3);
        joined.append(this.#unfinished);
        joined.append(piece);
        piece = joined.view();
      }
      const whole = endOfWholeCharacters(piece);
      this.#event('o', piece.subarray(0, whole));
      this.#unfinished = piece.subarray(whole);
    }
  }

  /**
   * JSON cannot hold invalid UTF-8, so that becomes U+FFFD. A "b" event then follows, which gives
   * the bytes behind each U+FFFD in hex. It repeats no other bytes, so that text which someone
   * edits out of the cast is really gone.
   */
  #event(code: string, bytes: Uint8Array): void {
    if (bytes.length === 0 && code !== 'm') return;
    const out = this.out;
    const time = Math.round(this.#ms * 1000) / 1e6;
    let replaced: ByteBuffer | undefined;
    let isInvalid = false;
    out.ascii(`[${time}, "${code}", "`);
    for (let at = 0; at < bytes.length;) {
      const char = codePointAt(bytes, at);
      const end = char < 0 ? endOfInvalid(bytes, at) : at + utf8Length(char);
      if (char >= 0 && char < IN_JSON.length) out.ascii(IN_JSON[char]);
      else out.codePoint(char < 0 ? REPLACEMENT : char);
      if (char < 0 || char === REPLACEMENT) {
        isInvalid ||= char < 0;
        (replaced ??= new ByteBuffer()).push(0x20);
        for (; at < end; at++) replaced.ascii(HEX[bytes[at]]);
      }
      at = end;
    }
    out.ascii('"]\n');
    if (!replaced || !isInvalid) return;
    out.ascii(`[${time}, "b", "`);
    out.append(replaced.view().subarray(1));
    out.ascii('"]\n');
  }
}

/** How many bytes a character has that starts with this one. */
function announced(lead: number): number {
  return lead < 0xc2 || lead > 0xf4 ? 1 : Math.clz32(~lead << 24);
}

function endOfInvalid(bytes: Uint8Array, start: number): number {
  let end = start + 1;
  while (end < start + announced(bytes[start]) && (bytes[end] & 0xc0) === 0x80) end++;
  return end;
}

function endOfWholeCharacters(bytes: Uint8Array): number {
  let lead = bytes.length - 1;
  while (lead > 0 && lead > bytes.length - 4 && (bytes[lead] & 0xc0) === 0x80) lead--;
  return lead + announced(bytes[lead]) > bytes.length ? lead : bytes.length;
}
