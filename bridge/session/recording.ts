// A session's output, resizes and input, in order and with their times. Its script is made of these.
import { deflateRaw, inflateRawSync } from 'node:zlib';
import { scriptEvent } from '../../engine/lab/driver/index.ts';
import type { RecordedEvent } from '../../engine/protocol/light.ts';
import { MAX_SCRIPT_BYTES, type Stretch } from '../../engine/lab/script/index.ts';
import type { Size } from '../../engine/terminal/index.ts';

const BLOCK_BYTES = 256 * 1024;
const EVENTS_IN_A_PAGE = 5000;
/** Shorter pauses add up until they reach this, so that a script is not mostly `@wait`. */
const SHORTEST_WAIT_MS = 10;
/** About what an event takes in memory. It counts towards the limit. */
const EVENT_COST = 64;

/** Output, a resize, or something typed. */
export type Change = Buffer | Size | { input: Uint8Array };

export class Recording {
  readonly events: RecordedEvent[] = [];
  length = 0;
  /** Nothing is added after this has become true. */
  full = false;
  /** Called when something is added, or would be if there were room. */
  onGrowth = (): void => {};
  /** A block is deflated once it is filled, so that a few floods do not fill the memory. */
  readonly #blocks: { bytes: Buffer; deflated: boolean }[] = [];
  /** The last block that was read. A replay reads one again after each key in it. */
  #inflated: { from: Buffer; bytes: Buffer } | undefined;
  #room = MAX_SCRIPT_BYTES;
  #clock = performance.now();

  output(bytes: Buffer): void {
    this.#noteTime();
    if (this.full) return;
    const kept = bytes.subarray(0, this.#room);
    this.#spend(bytes.length);
    for (let at = 0; at < kept.length;) {
      const used = this.length % BLOCK_BYTES;
      if (used === 0) this.#blocks.push({ bytes: Buffer.alloc(BLOCK_BYTES), deflated: false });
      const block = this.#blocks[this.#blocks.length - 1];
      const copied = kept.copy(block.bytes, used, at);
      at += copied;
      this.length += copied;
      if (used + copied < BLOCK_BYTES) continue;
      deflateRaw(block.bytes, { level: 1 }, (error, bytes) => {
        if (!error) Object.assign(block, { bytes: Buffer.from(bytes), deflated: true });
      });
    }
  }

  resize({ cols, rows }: Size): void {
    this.#noteTime();
    this.#add({ type: 'resize', offset: this.length, cols, rows });
  }

  input(bytes: Uint8Array): void {
    this.#noteTime();
    const base64 = Buffer.from(bytes).toString('base64');
    this.#add({ type: 'input', offset: this.length, base64 }, base64.length);
  }

  /** Some bytes from `offset` on, and some events from the one with this index on. */
  page(offset: number, event: number): { base64: string; events: RecordedEvent[] } {
    return {
      base64: this.#run(offset, this.length).toString('base64'),
      events: this.events.slice(event, event + EVENTS_IN_A_PAGE),
    };
  }

  /** All the bytes from `offset` on, and all the events from the one with this index on. */
  since(offset: number, event: number): Stretch {
    const bytes = Buffer.alloc(this.length - offset);
    for (let at = 0; at < bytes.length;) at += this.#run(offset + at, this.length).copy(bytes, at);
    const events = this.events
      .slice(event)
      .map((each) => scriptEvent({ ...each, offset: each.offset - offset }));
    return { bytes, events };
  }

  /** The output, the resizes and the input, in order. */
  *replay(): Generator<Change> {
    let at = 0;
    for (const event of [...this.events.filter((each) => each.type !== 'wait'), null]) {
      const end = event?.offset ?? this.length;
      while (at < end) {
        const bytes = this.#run(at, end);
        at += bytes.length;
        yield bytes;
      }
      if (event?.type === 'resize') yield { cols: event.cols, rows: event.rows };
      else if (event) yield { input: Buffer.from(event.base64, 'base64') };
    }
  }

  /** The bytes from `from` up to `to`, or to the end of their block if that comes first. */
  #run(from: number, to: number): Buffer {
    if (from >= to) return Buffer.alloc(0);
    const start = from % BLOCK_BYTES;
    const { bytes, deflated } = this.#blocks[(from - start) / BLOCK_BYTES];
    if (deflated && this.#inflated?.from !== bytes)
      this.#inflated = { from: bytes, bytes: inflateRawSync(bytes) };
    return (deflated ? this.#inflated!.bytes : bytes).subarray(start, start + to - from);
  }

  #noteTime(): void {
    const ms = Math.floor(performance.now() - this.#clock);
    if (ms < SHORTEST_WAIT_MS) return;
    this.#clock += ms;
    this.#add({ type: 'wait', offset: this.length, ms });
  }

  #add(event: RecordedEvent, extraCost: number = 0): void {
    this.#spend(EVENT_COST + extraCost);
    if (!this.full) this.events.push(event);
  }

  #spend(bytes: number): void {
    this.#room -= bytes;
    this.full ||= this.#room < 0;
    this.onGrowth();
  }
}
