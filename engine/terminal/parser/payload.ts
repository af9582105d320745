export const MAX_PAYLOAD = 1 << 20;
/** A sixel image is one string, so more is kept for the handlers that take it. */
export const MAX_IMAGE_PAYLOAD = 16 << 20;

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** The bytes of an OSC, DCS, APC, PM or SOS string, up to a limit. */
export class Payload {
  private bytes = new Uint8Array(64);
  private length = 0;
  /** How many bytes have arrived, kept or not. */
  sent = 0;

  get overflowed(): boolean {
    return this.sent > MAX_PAYLOAD;
  }

  clear(): void {
    this.length = 0;
    this.sent = 0;
  }

  append(source: Uint8Array, from: number, to: number): void {
    const count = Math.min(to - from, MAX_IMAGE_PAYLOAD - this.length);
    this.sent += to - from;
    if (count === 0) return;
    if (this.length + count > this.bytes.length) {
      const larger = new Uint8Array(Math.min(MAX_IMAGE_PAYLOAD, (this.length + count) * 2));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    for (let n = 0; n < count; n++) this.bytes[this.length + n] = source[from + n];
    this.length += count;
  }

  view(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }

  text(from: number, to = MAX_PAYLOAD): string {
    const end = Math.min(to, this.length);
    // Most strings are a few ASCII bytes, and reading those here is quicker than the decoder.
    let text = '';
    for (let at = from; at < end; at++) {
      if (this.bytes[at] > 0x7f || at - from > 12)
        return decoder.decode(this.bytes.subarray(from, end));
      text += String.fromCharCode(this.bytes[at]);
    }
    return text;
  }

  copyFrom(other: Payload): void {
    this.clear();
    this.append(other.bytes, 0, other.length);
    this.sent = other.sent;
  }
}
