import type { Terminal as XtermTerminal } from '@xterm/xterm';
import type { Size } from '../../engine/terminal/index.ts';
import type { Frame } from '../../worker/frame.ts';
import type { PeerAnswer } from '../../worker/peer-answer.ts';
import type { Picture } from '../../worker/peer-picture.ts';
import type { LiveTrace } from '../live/trace.svelte.ts';

/** A running program that drives the panels in place of the script. */
export interface LiveProgram {
  readonly frame: Frame | null;
  /** How xterm.js differs from `frame`, at the same byte. `null` while that is not known. */
  readonly answer: PeerAnswer | null;
  readonly trace: LiveTrace;
  /** Like `answer`, but about the picture that xterm.js has drawn. */
  answerFor(picture: Picture | null): Promise<PeerAnswer>;
  /** Asks for `frame` again, since the view needs more of it. */
  paint(): void;
  resize(size: Size): void;
  /** Takes over a fresh xterm.js, and returns the function that lets go of it. */
  attach(xterm: XtermTerminal): () => void;
}

class Live {
  program = $state.raw<LiveProgram | null>(null);
}

export const live = new Live();
