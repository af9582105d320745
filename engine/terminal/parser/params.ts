/** xterm's limits. Past the last parameter, further digits run on into it. */
export const MAX_PARAMS = 30;
export const MAX_VALUE = 65535;
export const OMITTED = -1;

const ZERO = 0x30;
const COLON = 0x3a;
const SEMICOLON = 0x3b;

export function isDigit(byte: number): boolean {
  return (byte - ZERO) >>> 0 <= 9;
}

/** The numbers of a control sequence. One instance is filled again for each sequence. */
export class Params {
  readonly values = new Int32Array(MAX_PARAMS);
  /** At least 1: a sequence without digits has one omitted parameter. */
  length = 1;
  /** Bit n is set if a colon stands before value n. */
  colons = 0;
  /** Whether a value or the count went past its limit. */
  clamped = false;
  /** The last value that went past its limit: its index, and its low 32 bits. */
  private hugeAt = -1;
  private hugeBits = 0;

  clear(): void {
    this.values[0] = OMITTED;
    this.length = 1;
    this.colons = 0;
    this.clamped = false;
  }

  /** Takes digits and separators, and returns the offset of the first other byte. */
  read(bytes: Uint8Array, from: number, end: number): number {
    const values = this.values;
    let last = this.length - 1;
    let value = values[last];
    let at = from;
    while (at < end) {
      let byte = bytes[at];
      if (isDigit(byte)) {
        if (value < 0) value = 0;
        do {
          value = (value * 10 + byte - ZERO) | 0;
          if (value > MAX_VALUE) {
            this.overflow(last, value, byte - ZERO);
            value = MAX_VALUE;
          }
        } while (++at < end && isDigit((byte = bytes[at])));
      }
      if (byte !== SEMICOLON && byte !== COLON) break;
      at++;
      if (last === MAX_PARAMS - 1) {
        if (!this.clamped) this.hugeAt = -1;
        this.clamped = true;
      } else {
        values[last++] = value;
        value = OMITTED;
        if (byte === COLON) this.colons |= 1 << last;
      }
    }
    values[last] = value;
    this.length = last + 1;
    return at;
  }

  private overflow(at: number, value: number, digit: number): void {
    this.hugeBits =
      this.clamped && at === this.hugeAt ? (Math.imul(this.hugeBits, 10) + digit) | 0 : value;
    this.hugeAt = at;
    this.clamped = true;
  }

  /** Lets a huge value wrap around as a 32-bit integer does. Returns false if it turns negative. */
  wrapAround(): boolean {
    if (this.hugeAt < 0) return true;
    this.values[this.hugeAt] = Math.max(0, Math.min(this.hugeBits, MAX_VALUE));
    return this.hugeBits >= 0;
  }

  /** The value as sent, or `OMITTED`. */
  raw(index: number): number {
    return index < this.length ? this.values[index] : OMITTED;
  }

  /** The value, with `fallback` for zero and for one left out. */
  or(index: number, fallback: number): number {
    const value = this.raw(index);
    return value > 0 ? value : fallback;
  }

  /** How many sub-parameters follow the value at `index`. */
  subCount(index: number): number {
    let count = 0;
    while ((this.colons >> (index + count + 1)) & 1) count++;
    return count;
  }

  /** The index of the last parameter, not counting an empty one at the end. */
  lastGiven(): number {
    return this.length - (this.values[this.length - 1] === OMITTED ? 2 : 1);
  }

  dropSubParameters(): void {
    const kept = this.toArray().filter((_, at) => ((this.colons >> at) & 1) === 0);
    this.values.set(kept);
    this.length = kept.length;
    this.colons = 0;
  }

  toArray(): number[] {
    const values: number[] = [];
    for (let at = 0; at < this.length; at++) values.push(this.values[at]);
    return values;
  }

  toString(): string {
    return this.toArray()
      .map((value, index) => {
        const separator = index === 0 ? '' : (this.colons >> index) & 1 ? ':' : ';';
        return separator + (value === OMITTED ? '' : value);
      })
      .join('');
  }

  copyFrom(other: Params): void {
    this.values.set(other.values);
    this.length = other.length;
    this.colons = other.colons;
    this.clamped = other.clamped;
    this.hugeAt = other.hugeAt;
    this.hugeBits = other.hugeBits;
  }
}
