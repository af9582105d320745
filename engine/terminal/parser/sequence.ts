import { Params } from './params.ts';
import { Payload } from './payload.ts';

export type StringSyntax = 'osc' | 'dcs' | 'apc' | 'pm' | 'sos';

/** The programs that pass on a sequence to the terminal around them, if it is wrapped in a DCS. */
export type Wrapper = 'tmux' | 'screen';
export const WRAPPER_HEADERS = { tmux: 'tmux;', screen: '' };

/** No control has more intermediates than this, so further ones are not kept. */
const MAX_INTERMEDIATES = 3;

/** The parts of the sequence that the parser is reading, or has just read. */
export class Sequence {
  /** The private marker of a CSI or DCS (`?`, `>`, `=` or `<`), or 0. */
  marker = 0;
  /** The intermediate bytes, seven bits each, the latest lowest. */
  intermediates = 0;
  final = 0;
  readonly params = new Params();
  readonly payload = new Payload();
  /** Where the data begins in the payload, after an OSC's number or a DCS's header. */
  dataStart = 0;
  /** Empty for a wrapper that ends where the sequence inside it begins. */
  terminator: 'ST' | 'BEL' | '' = 'ST';

  get endedByBell(): boolean {
    return this.terminator === 'BEL';
  }

  clear(): void {
    this.marker = 0;
    this.intermediates = 0;
    this.params.clear();
  }

  addIntermediate(byte: number): void {
    if (this.intermediates >> (7 * (MAX_INTERMEDIATES - 1)) === 0) {
      this.intermediates = (this.intermediates << 7) | byte;
    }
  }

  firstIntermediate(): number {
    let first = this.intermediates;
    while (first > 0x7f) first >>= 7;
    return first;
  }

  /** The marker, the intermediates and the final byte, seven bits each: what selects a control. */
  key(): number {
    let marker = this.marker;
    for (let rest = this.intermediates; rest > 0; rest >>= 7) marker *= 128;
    return (marker + this.intermediates) * 128 + this.final;
  }

  /** The intermediates and the final byte as text, after the first `skip` of them. */
  tail(skip = 0): string {
    let text = String.fromCharCode(this.final);
    for (let rest = this.intermediates; rest >> (7 * skip) > 0; rest >>= 7) {
      text = String.fromCharCode(rest & 0x7f) + text;
    }
    return text;
  }

  data(): string {
    return this.payload.text(this.dataStart);
  }

  /** Reads what stands before a string's data, and returns what selects its control. */
  readStringHeader(syntax: StringSyntax): string {
    const bytes = this.payload.view();
    this.clear();
    this.dataStart = 0;
    if (syntax === 'dcs') return this.readDcsHeader(bytes);
    if (syntax === 'osc') {
      let at = 0;
      let number = 0;
      while (bytes[at] >= 0x30 && bytes[at] <= 0x39) number = number * 10 + bytes[at++] - 0x30;
      if (at > 0) {
        if (at < bytes.length && bytes[at] !== 0x3b) return '';
        this.dataStart = Math.min(at + 1, bytes.length);
        return String(number);
      }
    }
    this.dataStart = Math.min(1, bytes.length);
    return bytes.length > 0 ? String.fromCharCode(bytes[0]) : '';
  }

  /** What the DCS so far would be a wrapper for. */
  wrapper(): Wrapper | null {
    const head = this.payload.text(0, WRAPPER_HEADERS.tmux.length);
    return head === WRAPPER_HEADERS.tmux
      ? 'tmux'
      : head === '' || head[0] === '\x1b'
        ? 'screen'
        : null;
  }

  private readDcsHeader(bytes: Uint8Array): string {
    const wrapper = this.wrapper();
    if (wrapper) {
      this.dataStart = WRAPPER_HEADERS[wrapper].length;
      return WRAPPER_HEADERS[wrapper];
    }
    let at = 0;
    if (bytes[0] >= 0x3c && bytes[0] <= 0x3f) this.marker = bytes[at++];
    at = this.params.read(bytes, at, bytes.length);
    while (bytes[at] >= 0x20 && bytes[at] <= 0x2f) this.addIntermediate(bytes[at++]);
    if (at === bytes.length) return 'no final byte';
    this.final = bytes[at];
    this.dataStart = at + 1;
    return (this.marker ? String.fromCharCode(this.marker) : '') + this.tail();
  }

  copyFrom(other: Sequence): void {
    this.marker = other.marker;
    this.intermediates = other.intermediates;
    this.final = other.final;
    this.params.copyFrom(other.params);
  }
}
