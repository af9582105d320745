// The SDK's transport stops reading for good at a message that is too long, so none may reach it.

export const LONGEST_MESSAGE = 10 * 1024 * 1024;
const LONGEST_ENVELOPE = 4096;
const [NEWLINE, QUOTE, BACKSLASH] = Buffer.from('\n"\\');
const [OPEN_OBJECT, CLOSE_OBJECT, OPEN_LIST, CLOSE_LIST] = Buffer.from('{}[]');

export interface Envelope {
  id?: unknown;
  method?: unknown;
}

/** Yields each line that is within the limit. Of a longer one, it keeps only the envelope. */
export async function* messagesIn(
  input: AsyncIterable<Buffer>,
  onTooLong: (envelope: Envelope) => void,
): AsyncGenerator<Buffer> {
  let parts: Buffer[] = [];
  let length = 0;
  let reader: EnvelopeReader | undefined;
  for await (let chunk of input) {
    while (chunk.length > 0) {
      const part = chunk.subarray(0, chunk.indexOf(NEWLINE) + 1 || chunk.length);
      chunk = chunk.subarray(part.length);
      parts.push(part);
      length += part.length;
      if (length > LONGEST_MESSAGE) {
        reader ??= new EnvelopeReader();
        for (const each of parts.splice(0)) reader.read(each);
      }
      if (part.at(-1) !== NEWLINE) continue;
      if (reader) onTooLong(reader.envelope);
      else yield Buffer.concat(parts);
      [parts, length, reader] = [[], 0, undefined];
    }
  }
}

/** Reads JSON without what its nested objects and lists hold. The id may come before or after them. */
class EnvelopeReader {
  readonly #kept: number[] = [];
  #depth = 0;
  #inString = false;
  #escaped = false;

  read(bytes: Buffer): void {
    for (const byte of bytes) {
      const before = this.#depth;
      if (this.#escaped) this.#escaped = false;
      else if (byte === QUOTE) this.#inString = !this.#inString;
      else if (this.#inString) this.#escaped = byte === BACKSLASH;
      else if (byte === OPEN_OBJECT || byte === OPEN_LIST) this.#depth++;
      else if (byte === CLOSE_OBJECT || byte === CLOSE_LIST) this.#depth--;
      const isOuter = before < 2 || this.#depth < 2;
      if (isOuter && this.#kept.length < LONGEST_ENVELOPE) this.#kept.push(byte);
    }
  }

  get envelope(): Envelope {
    try {
      return (JSON.parse(Buffer.from(this.#kept).toString()) as Envelope | null) ?? {};
    } catch {
      return {};
    }
  }
}
