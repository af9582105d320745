import type { Readable } from 'node:stream';

/** What a terminal has sent so far, one character for each byte. */
export class Inbox {
  text = '';
  private wake = (): void => {};

  static of(stream: Readable): Inbox {
    const inbox = new Inbox();
    stream.on('data', (bytes: Buffer) => inbox.add(bytes.toString('latin1')));
    return inbox;
  }

  add(text: string): void {
    this.text += text;
    this.wake();
  }

  /** Waits for a marker, removes it and all before it, and returns what came before it. */
  async until(marker: string): Promise<string> {
    let searched = '';
    for (;;) {
      const at = this.text.indexOf(marker);
      if (at >= 0) return searched + this.remove(at + marker.length).slice(0, at);
      searched += this.remove(Math.max(0, this.text.length - marker.length));
      await this.more();
    }
  }

  /** Waits for a number of bytes and removes them. */
  async take(length: number): Promise<Buffer> {
    while (this.text.length < length) await this.more();
    return Buffer.from(this.remove(length), 'latin1');
  }

  private remove(length: number): string {
    const head = this.text.slice(0, length);
    this.text = this.text.slice(length);
    return head;
  }

  private more(): Promise<void> {
    return new Promise((resolve) => (this.wake = resolve));
  }
}

/** Resolves once the system has taken the bytes. */
export function send(stream: NodeJS.WritableStream, data: Uint8Array | string): Promise<void> {
  // After an error this never resolves: the caller learns why from the program's end.
  return new Promise((resolve) => stream.write(data, (error) => error || resolve()));
}
