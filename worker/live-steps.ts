// The latest steps of a live program. Output is only queued as it comes; it is cut into steps when
// the page asks, so a flood costs what the page has time to list and no more.
import { deliver, makeScript, scriptOfParts, type Part } from '../engine/lab/script/index.ts';
import { Timeline } from '../engine/lab/timeline/index.ts';
import type { Terminal } from '../engine/terminal/index.ts';

/** Between one and two stretches are kept. */
const STRETCH_BYTES = 256 * 1024;
/** What a piece costs beyond its bytes, so that a flood of tiny ones is bounded too. */
const PIECE_COST = 16;
/** The longest that indexing for the trace may delay new output. */
const SLICE_MS = 6;

interface Stretch {
  start: Terminal;
  pieces: Part[];
  cost: number;
}

export class LiveSteps {
  /** As the last `catchUp` left it. */
  timeline = new Timeline(makeScript());
  /** Whether steps before the first of `timeline` have been dropped. */
  isCut = false;

  #stretches: Stretch[];
  #hasDropped = false;
  /** The stretch at which `timeline` begins, and how many pieces it has. */
  #indexed: { from: Stretch; count: number } | null = null;

  constructor(private readonly terminal: Terminal) {
    this.#stretches = [this.#newStretch()];
  }

  /** Plays a piece into the terminal. */
  take(piece: Part): void {
    if (this.#stretches.at(-1)!.cost >= STRETCH_BYTES) {
      this.#hasDropped = this.#stretches.length > 1;
      this.#stretches = [this.#stretches.at(-1)!, this.#newStretch()];
    }
    const stretch = this.#stretches.at(-1)!;
    stretch.pieces.push(piece);
    stretch.cost += PIECE_COST + (piece instanceof Uint8Array ? piece.length : 0);
    deliver(piece, this.terminal);
  }

  /** Brings `timeline` up to this call. Calls must not overlap. */
  async catchUp(): Promise<void> {
    const [from] = this.#stretches;
    const pieces = this.#stretches.flatMap((stretch) => stretch.pieces);
    const known = this.#indexed?.from === from ? this.#indexed.count : null;
    const timeline = known === null ? Timeline.after(from.start, makeScript()) : this.timeline;
    const isCut = this.#hasDropped;
    const { bytes, events } = scriptOfParts(this.terminal, pieces.slice(known ?? 0));
    timeline.append(bytes, events);
    await timeline.build({ sliceMs: SLICE_MS });
    [this.timeline, this.isCut, this.#indexed] = [timeline, isCut, { from, count: pieces.length }];
  }

  #newStretch(): Stretch {
    return { start: this.terminal.clone(), pieces: [], cost: 0 };
  }
}
