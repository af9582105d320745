const LONG = 8 * 2 ** 20;

/** Bytes that grow at the end. Hot loops may `reserve` and then write to `data` themselves. */
export class ByteBuffer {
  data: Uint8Array;
  length = 0;

  constructor(capacity: number = 256) {
    this.data = new Uint8Array(capacity);
  }

  reserve(count: number): void {
    if (this.length + count <= this.data.length) return;
    const larger = new Uint8Array(Math.max(this.length + count, this.data.length * 2));
    larger.set(this.data.subarray(0, this.length));
    this.data = larger;
  }

  push(byte: number): void {
    if (this.length === this.data.length) this.reserve(1);
    this.data[this.length++] = byte;
  }

  append(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.data.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Starts with these bytes in place of a copy. It never writes to them, since they leave no room. */
  adopt(bytes: Uint8Array): void {
    this.data = new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
    this.length = bytes.length;
  }

  /** Appends text whose characters are all below 256, a byte for each. */
  ascii(text: string): void {
    this.reserve(text.length);
    for (let i = 0; i < text.length; i++) this.data[this.length++] = text.charCodeAt(i);
  }

  /** Appends a character as UTF-8. */
  codePoint(code: number): void {
    if (code < 0x80) return this.push(code);
    const length = utf8Length(code);
    this.push(((0xf00 >> length) & 0xff) | (code >> (6 * (length - 1))));
    for (let shift = 6 * (length - 2); shift >= 0; shift -= 6) {
      this.push(0x80 | ((code >> shift) & 0x3f));
    }
  }

  /** The bytes so far, without a copy. */
  view(): Uint8Array {
    return this.data.subarray(0, this.length);
  }

  /** Call it last. A long recording is not copied, since that would double its memory. */
  toBytes(): Uint8Array {
    const isLong = this.length >= LONG && this.length * 2 >= this.data.length;
    return isLong ? this.view() : this.data.slice(0, this.length);
  }
}

export function utf8Length(code: number): number {
  return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}
