import type { Syntax } from '../types.ts';
import { Sequence, type StringSyntax, type Wrapper } from './sequence.ts';
import {
  CUT_SHORT,
  decodeWhole,
  encode,
  encodedLength,
  INVALID,
  NEEDS_MORE,
  REPLACEMENT,
  Utf8Decoder,
} from './utf8.ts';

/** How bytes are read: as ANSI, as VT52, or not at all because they go to the printer. */
export type Dialect = 'ansi' | 'vt52' | 'printer';

/** Receives what the parser finds, and acts on it. */
export interface Sink {
  dialect(): Dialect;
  /** False while each byte above 0x7F is a character of its own. */
  readsUtf8(): boolean;
  obeysC1(): boolean;
  /** A shortcut: it may print whole characters from `from` on, and returns where it stopped. */
  printRun(bytes: Uint8Array, from: number, end: number): number;
  print(code: number): void;
  /** Whether a byte that does not belong in a sequence ends it and is lost. */
  swallowsStrayBytes(): boolean;
  /** Whether a control after a colon ends its CSI and is lost. */
  colonSwallowsControls(): boolean;
  /** Whether a string that cuts off another is added to that one's data. */
  joinsCutStrings(): boolean;
  /** Whether a wrapper for tmux is one string, with the ESCs that stand in it. */
  readsTmuxWrapper(): boolean;
  /** Whether U+FFFD stands for bytes that are not UTF-8. */
  printsInvalid(): boolean;
  /** Prints a character if it is a combining mark, which xterm takes even inside a sequence. */
  printMark(code: number): boolean;
  execute(code: number): void;
  /** Returns whether the sequence is over. */
  escape(sequence: Sequence): boolean;
  csi(sequence: Sequence): void;
  string(syntax: StringSyntax, sequence: Sequence): void;
  /** Bytes that have no effect, and why. `byEscape` says that the next sequence cut them off. */
  discard(reason: string, byEscape: boolean): void;
}

export type ParserState =
  | 'ground'
  | 'escape'
  | 'escape-intermediate'
  | 'csi-entry'
  | 'csi-param'
  | 'csi-intermediate'
  | 'csi-ignore'
  | 'string'
  | 'string-escape'
  | 'vt52-row'
  | 'vt52-column';

const BEL = 0x07;
const SI = 0x0f;
const CAN = 0x18;
const SUB = 0x1a;
const ESC = 0x1b;
const DEL = 0x7f;
const QUESTION_MARK = 0x3f;
const VT52_ADDRESS = 0x59;
const LEFT_BRACKET = 0x5b;
const BACKSLASH = 0x5c;

const KNOWN_INTERMEDIATES = [...' !"#$\'*'].map((byte) => byte.charCodeAt(0));
const ONE_ESC = Uint8Array.of(ESC);
const ONE_CHARACTER = new Uint8Array(4);
const PRINTER_OFF = [ESC, LEFT_BRACKET, 0x34, 0x69];

/** The kind of string that this byte begins after an ESC. */
function stringOpenedBy(byte: number): StringSyntax | null {
  if (byte === 0x5d) return 'osc';
  if (byte === 0x50) return 'dcs';
  if (byte === 0x5f) return 'apc';
  if (byte === 0x5e) return 'pm';
  return byte === 0x58 ? 'sos' : null;
}

/** The DEC state machine. It knows syntax alone, and keeps its place between calls. */
export class Parser {
  state: ParserState = 'ground';
  /** What the last call of `advance` read. */
  syntax: Syntax = 'incomplete';
  stringSyntax: StringSyntax = 'osc';
  readonly sequence = new Sequence();
  readonly utf8 = new Utf8Decoder();
  /** How many bytes of the sequence that ends printer controller mode have arrived. */
  private printerMatch = 0;
  private bellEndsString = false;
  /** Inside a wrapper for tmux whose content is obeyed, where each ESC is doubled. */
  private escapesAreDoubled = false;

  constructor(private readonly sink: Sink) {}

  /** Whether the next byte begins a step. */
  isIdle(): boolean {
    return this.state === 'ground' && this.utf8.remaining === 0;
  }

  /** Reads one sequence, one control or one run of text, and returns where it ended. */
  advance(bytes: Uint8Array, from: number, end: number): number {
    if (!this.isIdle()) return this.resume(bytes, from, end);
    const dialect = this.sink.dialect();
    if (dialect === 'printer') return this.passToPrinter(bytes, from, end);

    const byte = bytes[from];
    if (byte >= 0x20 && byte !== DEL) return this.readText(bytes, from, end);
    if (byte !== ESC) {
      this.syntax = 'control';
      this.sink.execute(byte);
      return from + 1;
    }
    this.sequence.clear();
    if (from + 1 < end && bytes[from + 1] === LEFT_BRACKET && dialect === 'ansi') {
      this.state = 'csi-entry';
      return this.readCsi(bytes, from, from + 2, end);
    }
    this.state = 'escape';
    return this.readEscape(bytes, from, end);
  }

  copyFrom(other: Parser): void {
    this.state = other.state;
    this.stringSyntax = other.stringSyntax;
    this.printerMatch = other.printerMatch;
    this.bellEndsString = other.bellEndsString;
    this.escapesAreDoubled = other.escapesAreDoubled;
    this.sequence.copyFrom(other.sequence);
    if (other.inString()) this.sequence.payload.copyFrom(other.sequence.payload);
    Object.assign(this.utf8, other.utf8);
  }

  /** Whether it will read the next bytes as a new parser would. */
  isAtRest(): boolean {
    return this.isIdle() && this.printerMatch === 0 && !this.escapesAreDoubled;
  }

  inString(): boolean {
    return this.state === 'string' || this.state === 'string-escape';
  }

  private resume(bytes: Uint8Array, from: number, end: number): number {
    const inParams = this.state === 'csi-param' || this.state === 'csi-entry';
    if (inParams && this.utf8.remaining === 0) return this.readCsi(bytes, from, from, end);
    if (this.inString()) return this.readString(bytes, from, from, end);
    return this.readCodes(bytes, from, from, end);
  }

  private readText(bytes: Uint8Array, from: number, end: number): number {
    const sink = this.sink;
    let at = from;
    while (at < end) {
      at = sink.printRun(bytes, at, end);
      if (at === end) break;
      const byte = bytes[at];
      if (byte < 0x20 || byte === DEL) break;
      const decodes = byte >= 0x80 && sink.readsUtf8();
      const code = decodes ? decodeWhole(bytes, at, end) : byte;
      if (byte >= 0x80 && code < 0xa0) break;
      sink.print(code);
      at += decodes ? encodedLength(code) : 1;
    }
    if (at === from) return this.readCodes(bytes, from, from, end);
    this.syntax = 'text';
    return at;
  }

  /** The fast path of `readCodes`, for parameters that a final byte follows. */
  private readCsi(bytes: Uint8Array, start: number, from: number, end: number): number {
    const isPrivate = this.state === 'csi-entry' && from < end && bytes[from] === QUESTION_MARK;
    if (isPrivate) this.sequence.marker = QUESTION_MARK;
    const at = this.sequence.params.read(bytes, isPrivate ? from + 1 : from, end);
    if (at < end && bytes[at] >= 0x40 && bytes[at] < DEL) {
      this.endCsi(bytes[at]);
      return at + 1;
    }
    if (at > from) this.state = 'csi-param';
    return this.readCodes(bytes, start, at, end);
  }

  /** The fast path of `readCodes`, for an ESC that a final byte follows, or one intermediate first. */
  private readEscape(bytes: Uint8Array, start: number, end: number): number {
    const at = start + 2 < end && bytes[start + 1] >> 4 === 2 ? start + 2 : start + 1;
    if (at === end || bytes[at] < 0x30 || bytes[at] >= DEL)
      return this.readCodes(bytes, start, start + 1, end);
    if (at > start + 1) this.takeEscape(bytes[start + 1]);
    if (this.takeEscape(bytes[at])) return at + 1;
    return this.inString()
      ? this.readString(bytes, start, at + 1, end)
      : this.readCodes(bytes, start, at + 1, end);
  }

  /** Goes on with the step that began at `start`, a character at a time. */
  private readCodes(bytes: Uint8Array, start: number, from: number, end: number): number {
    for (let at = from; at < end; at++) {
      let code = bytes[at];
      if (this.isStray(code) && this.sink.swallowsStrayBytes()) {
        this.drop('a byte that does not belong in it ended it');
        return at + 1;
      }
      if (this.utf8.remaining > 0 || (code >= 0x80 && this.sink.readsUtf8())) {
        code = this.utf8.push(code);
        if (code === NEEDS_MORE) continue;
        if (code === CUT_SHORT) {
          this.take(INVALID);
          return at;
        }
      }
      if (this.isControlAfterColon(code) && this.sink.colonSwallowsControls()) {
        this.drop('a control after a colon ended it, and is lost');
        return at + 1;
      }
      const isDoubled = this.escapesAreDoubled && this.state === 'escape';
      if (code === ESC && at > start && !isDoubled && !this.inVt52Address()) {
        this.drop('ESC cut it off', true);
        return at;
      }
      if (this.take(code)) return at + 1;
      if (this.state === 'string') return this.readString(bytes, start, at + 1, end);
      if (this.state === 'csi-param') at = this.sequence.params.read(bytes, at + 1, end) - 1;
    }
    this.syntax = 'incomplete';
    return end;
  }

  /** xterm forgets the colon at an intermediate that it knows, so after one a control works again. */
  private isControlAfterColon(code: number): boolean {
    const { params, intermediates } = this.sequence;
    if (params.colons === 0 || !this.state.startsWith('csi')) return false;
    const isControl = (code >= 0 && code < 0x20) || (code >= DEL && code < 0xa0);
    return (
      isControl &&
      !(intermediates && KNOWN_INTERMEDIATES.includes(this.sequence.firstIntermediate()))
    );
  }

  /** Whether only a forgiving parser would go on after this byte. */
  private isStray(byte: number): boolean {
    const { state } = this;
    if (state === 'ground' || this.inVt52Address()) return false;
    if (byte >= DEL) return true;
    if (byte < 0x20)
      return byte < BEL || byte > SI || state === 'escape' || state === 'escape-intermediate';
    if (state === 'escape-intermediate') return byte < 0x30;
    return state === 'csi-intermediate'
      ? byte < 0x40
      : state === 'csi-param' && byte >= 0x3c && byte < 0x40;
  }

  /** Takes one character, and returns whether it ended the step. */
  private take(code: number): boolean {
    if (this.inVt52Address()) return this.takeVt52Address(code);
    if (code >= 0x80 && code < 0xa0) return this.takeC1(code);
    if (this.state === 'ground') {
      this.syntax = code === INVALID ? 'invalid' : 'text';
      if (code !== INVALID) this.printDecoded(code);
      else if (this.sink.printsInvalid()) this.printDecoded(REPLACEMENT);
      return true;
    }
    if (code > 0xff && this.sink.printMark(code)) return false;
    if (code === INVALID || code > 0xff) return this.drop('a character outside ASCII cut it off');
    if (code === CAN || code === SUB)
      return this.drop(`${code === CAN ? 'CAN' : 'SUB'} cut it off`);
    if (code === ESC) {
      this.sequence.clear();
      this.state = 'escape';
      return false;
    }
    if (code < 0x20) {
      this.syntax = 'control';
      this.sink.execute(code);
      return true;
    }
    // A VT220 reads the right half of the code table as the left half inside a sequence.
    const byte = code & 0x7f;
    if (byte === DEL) return false;
    const inEscape = this.state === 'escape' || this.state === 'escape-intermediate';
    return inEscape ? this.takeEscape(byte) : this.takeCsi(byte);
  }

  /** Tries the sink's `printRun` on a character that was decoded byte by byte. */
  private printDecoded(code: number): void {
    const length = encode(code, ONE_CHARACTER);
    if (this.sink.printRun(ONE_CHARACTER, 0, length) === 0) this.sink.print(code);
  }

  private takeC1(code: number): boolean {
    if (this.sink.dialect() === 'ansi' && this.sink.obeysC1()) {
      this.sequence.clear();
      this.state = 'escape';
      return this.takeEscape(code - 0x40);
    }
    if (this.state !== 'ground') return false;
    this.syntax = 'control';
    this.sink.execute(code);
    return true;
  }

  private takeEscape(byte: number): boolean {
    if (byte < 0x30) {
      this.sequence.addIntermediate(byte);
      this.state = 'escape-intermediate';
      return false;
    }
    this.sequence.final = byte;
    if (this.state === 'escape' && this.opensLongerSequence(byte)) return false;
    return this.endEscape();
  }

  private opensLongerSequence(byte: number): boolean {
    const stringSyntax = stringOpenedBy(byte);
    if (this.sink.dialect() === 'vt52') {
      if (byte === VT52_ADDRESS) this.state = 'vt52-row';
    } else if (byte === LEFT_BRACKET) {
      this.state = 'csi-entry';
    } else if (stringSyntax) {
      this.stringSyntax = stringSyntax;
      this.bellEndsString = stringSyntax === 'osc';
      this.sequence.payload.clear();
      this.state = 'string';
    }
    return this.state !== 'escape';
  }

  private takeCsi(byte: number): boolean {
    if (byte >= 0x40) {
      if (this.state === 'csi-ignore') return this.drop('its bytes are not in the order of a CSI');
      this.endCsi(byte);
      return true;
    }
    if (this.state === 'csi-ignore') return false;
    if (byte < 0x30) {
      this.sequence.addIntermediate(byte);
      this.state = 'csi-intermediate';
    } else if (byte >= 0x3c) {
      this.sequence.marker = byte;
      this.state = this.state === 'csi-entry' ? 'csi-param' : 'csi-ignore';
    } else if (this.state === 'csi-intermediate') {
      this.state = 'csi-ignore';
    } else {
      this.sequence.params.read(Uint8Array.of(byte), 0, 1);
      this.state = 'csi-param';
    }
    return false;
  }

  private inVt52Address(): boolean {
    return this.state === 'vt52-row' || this.state === 'vt52-column';
  }

  private takeVt52Address(code: number): boolean {
    const { params } = this.sequence;
    const index = this.state === 'vt52-row' ? 0 : 1;
    params.values[index] = Math.max(1, ((code === INVALID ? REPLACEMENT : code) & 0x7f) - 0x1f);
    params.length = index + 1;
    this.state = 'vt52-column';
    return index === 1 && this.endEscape();
  }

  private readString(bytes: Uint8Array, start: number, from: number, end: number): number {
    for (let at = from; at < end;) {
      if (this.state === 'string') {
        const first = at;
        while (at < end && (bytes[at] > ESC || !this.stopsString(bytes[at]))) at++;
        this.sequence.payload.append(bytes, first, at);
        if (at === end) break;
        if (bytes[at] === BEL) return this.endString(at + 1, 'BEL');
        if (bytes[at] !== ESC) {
          this.take(bytes[at]);
          return at + 1;
        }
        this.state = 'string-escape';
        at++;
      } else if (bytes[at] === BACKSLASH) {
        return this.endString(at + 1, 'ST');
      } else if (this.sink.swallowsStrayBytes()) {
        this.sequence.payload.append(ONE_ESC, 0, 1);
        this.state = 'string';
      } else if (this.goesOnAfterEscape(bytes[at])) {
        at++;
      } else {
        this.escapesAreDoubled ||= this.wrapper() === 'tmux';
        if (at > from) return this.cutString(at - 1);
        this.sequence.clear();
        this.state = 'escape';
        return this.readCodes(bytes, start, from, end);
      }
    }
    this.syntax = 'incomplete';
    return end;
  }

  private stopsString(byte: number): boolean {
    if (byte === BEL) return this.bellEndsString || this.sink.swallowsStrayBytes();
    return byte === ESC || ((byte === CAN || byte === SUB) && !this.sink.swallowsStrayBytes());
  }

  /** What the string is a wrapper for, now that an ESC has come in it. */
  private wrapper(): Wrapper | null {
    return this.stringSyntax === 'dcs' ? this.sequence.wrapper() : null;
  }

  /** Takes the byte after an ESC in a string, unless the string ends before that ESC. */
  private goesOnAfterEscape(byte: number): boolean {
    const { payload } = this.sequence;
    const wrapper = this.wrapper();
    if (wrapper === 'tmux' && this.sink.readsTmuxWrapper()) {
      payload.append(Uint8Array.of(ESC, byte), 0, 2);
      this.state = 'string';
      return true;
    }
    if (byte === ESC) return true;
    const opened = stringOpenedBy(byte);
    if (!opened || !this.sink.joinsCutStrings()) return false;
    // No control is selected by a wrapper's data, so it is kept as it was sent, to be explained.
    payload.append(Uint8Array.of(ESC, byte), 0, wrapper ? 2 : 1);
    if (!wrapper) this.stringSyntax = opened;
    this.bellEndsString = opened === 'osc';
    this.state = 'string';
    return true;
  }

  private cutString(at: number): number {
    if (this.wrapper()) return this.endString(at, '');
    this.drop('another sequence began before its terminator', true);
    return at;
  }

  private passToPrinter(bytes: Uint8Array, from: number, end: number): number {
    for (let at = from; at < end; at++) {
      if (bytes[at] === PRINTER_OFF[this.printerMatch]) this.printerMatch++;
      else this.printerMatch = bytes[at] === ESC ? 1 : 0;
      if (this.printerMatch < PRINTER_OFF.length) continue;
      this.printerMatch = 0;
      this.sequence.clear();
      this.sequence.params.values[0] = 4;
      this.endCsi(bytes[at]);
      return at + 1;
    }
    this.syntax = 'incomplete';
    return end;
  }

  private endEscape(): true {
    this.syntax = 'esc';
    if (this.sequence.final === BACKSLASH) this.escapesAreDoubled = false;
    this.state = this.sink.escape(this.sequence) ? 'ground' : 'escape-intermediate';
    return true;
  }

  private endCsi(final: number): void {
    this.state = 'ground';
    this.syntax = 'csi';
    this.sequence.final = final;
    this.sink.csi(this.sequence);
  }

  private endString(after: number, terminator: Sequence['terminator']): number {
    this.state = 'ground';
    this.syntax = this.stringSyntax;
    this.sequence.terminator = terminator;
    this.sink.string(this.stringSyntax, this.sequence);
    return after;
  }

  private drop(reason: string, byEscape = false): true {
    this.state = 'ground';
    this.syntax = 'malformed';
    this.sink.discard(reason, byEscape);
    return true;
  }
}
