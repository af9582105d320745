// The latest steps of a live program. Output is only queued as it comes; it is cut into steps when
// the page asks, so a flood costs what the page has time to list and no more.
import {
  ByteBuffer,
  deliver,
  makeScript,
  type Part,
  type ScriptEvent,
} from '../engine/lab/script/index.ts';
import { Timeline } from '../engine/lab/timeline/index.ts';
import type { Terminal } from '../engine/terminal/index.ts';

/** Between one and two stretches are kept. */
const STRETCH_BYTES = 256 * 1024;
/** What a piece costs beyond its bytes, so that a flood of tiny ones is bounded too. */
const PIECE_COST = 16;
/** The longest that indexing for the trace may delay new output. */
const SLICE_MS = 6;

/** What was typed is only listed here. Whether it is stored is up to the bridge's recording. */
export type LivePiece = Part | { input: Uint8Array };

interface Stretch {
  start: Terminal;
  pieces: LivePiece[];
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
  take(piece: LivePiece): void {
    if (this.#stretches.at(-1)!.cost >= STRETCH_BYTES) {
      this.#hasDropped = this.#stretches.length > 1;
      this.#stretches = [this.#stretches.at(-1)!, this.#newStretch()];
    }
    const stretch = this.#stretches.at(-1)!;
    stretch.pieces.push(piece);
    const bytes = 'input' in piece ? piece.input : piece;
    stretch.cost += PIECE_COST + (bytes instanceof Uint8Array ? bytes.length : 0);
    if (!('input' in piece)) deliver(piece, this.terminal);
  }

  /** Brings `timeline` up to this call. Calls must not overlap. */
  async catchUp(): Promise<void> {
    const [from] = this.#stretches;
    const pieces = this.#stretches.flatMap((stretch) => stretch.pieces);
    const known = this.#indexed?.from === from ? this.#indexed.count : null;
    const timeline = known === null ? Timeline.after(from.start, makeScript()) : this.timeline;
    const isCut = this.#hasDropped;
    timeline.append(...bytesAndEvents(pieces.slice(known ?? 0)));
    await timeline.build({ sliceMs: SLICE_MS });
    [this.timeline, this.isCut, this.#indexed] = [timeline, isCut, { from, count: pieces.length }];
  }

  #newStretch(): Stretch {
    return { start: this.terminal.clone(), pieces: [], cost: 0 };
  }
}

function bytesAndEvents(pieces: LivePiece[]): [Uint8Array, ScriptEvent[]] {
  const out = new ByteBuffer();
  const events: ScriptEvent[] = [];
  for (const piece of pieces) {
    if ('input' in piece) events.push({ type: 'input', offset: out.length, bytes: piece.input });
    else if ('cols' in piece) events.push({ type: 'resize', offset: out.length, ...piece });
    else out.append(piece);
  }
  return [out.toBytes(), events];
}
