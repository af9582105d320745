// During a synchronized update (mode 2026) a terminal goes on showing the last whole frame.
import type { Terminal } from '../../engine/terminal/index.ts';

/** An update that has not ended by then is shown as it is, so that it cannot hang a wait. */
const LONGEST_UPDATE_MS = 2000;
const SWITCH = /\x1b\[\?(?:\d*;)*2026(?:;\d*)*[hl]|\x1bP=[12]s\x1b\\/g;
/** How many bytes of the last write are kept, to find a mode switch that spans two writes. */
const TAIL = 40;

/** Writes to a terminal, and keeps the frame from before an update while that is open. */
export class Updates {
  /** How many updates have ended. */
  ended = 0;
  #held: { frame: Terminal; until: number } | null = null;
  #tail = '';

  constructor(private readonly terminal: Terminal) {}

  /** When the open update will be shown unfinished; `null` if none is held back. */
  get heldUntil(): number | null {
    return this.#held && performance.now() < this.#held.until ? this.#held.until : null;
  }

  get shown(): Terminal {
    return this.heldUntil === null ? this.terminal : this.#held!.frame;
  }

  /** Shows the open update now, as after a resize or the program's end. */
  release(): void {
    if (this.#held) this.#held.until = 0;
  }

  write(bytes: Buffer): void {
    // Most writes hold no switch. Only their first bytes matter: they may complete an earlier one.
    const mayHaveSwitch = bytes.includes('2026') || bytes.includes('\x1bP=');
    const text = this.#tail + bytes.toString('latin1', 0, mayHaveSwitch ? bytes.length : TAIL);
    const switches = [...text.matchAll(SWITCH)];
    // Only the last update can stay open, so a flood of frames costs one copy for each write.
    const last = switches.findLastIndex(([sequence]) => /l$|=2s/.test(sequence));
    const ends = switches
      .slice(Math.max(last, 0), last + 2)
      .map((found) => found.index + found[0].length - this.#tail.length);
    this.#tail = (this.#tail + bytes.subarray(-TAIL).toString('latin1')).slice(-TAIL);
    let at = 0;
    for (const end of [...ends, bytes.length]) {
      if (end <= at) continue;
      this.terminal.write(bytes.subarray(at, end));
      at = end;
      if (this.terminal.mode('?2026')) {
        this.#held ??= {
          frame: this.terminal.clone(),
          until: performance.now() + LONGEST_UPDATE_MS,
        };
      } else if (this.#held) {
        this.#held = null;
        this.ended++;
      }
    }
  }
}
