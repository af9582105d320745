// The engine for a live session. It has a worker of its own, so that a flood holds up nothing else.
// It answers no queries: the bridge's engine does.
import { expose } from 'comlink';
import type { Setup } from '../engine/protocol/light.ts';
import { dumpOf, RowCache, type DumpCache, type ScreenDump } from '../engine/lab/dump/index.ts';
import { terminalOptions } from '../engine/lab/script/index.ts';
import { Terminal } from '../engine/terminal/index.ts';
import * as debuggerArea from './debugger.area.ts';
import type { LabDocument } from './document.ts';
import { frameOf, repliesUpTo, type Frame } from './frame.ts';
import { type LivePiece, LiveSteps } from './live-steps.ts';
import { answerOf, type PeerAnswer } from './peer-answer.ts';
import type { Picture } from './peer-picture.ts';

/** The steps that the trace can list. */
export interface StepWindow {
  stepCount: number;
  /** Earlier output is not among them. */
  isCut: boolean;
  replies: Frame['replies'];
}

type TraceCall = (document: Pick<LabDocument, 'timeline'>, ...args: unknown[]) => unknown;

let terminal = new Terminal();
let steps = new LiveSteps(terminal);
/** What the page's trace has last heard of, which it goes on showing through a restart. */
let listed = steps;
let rows: DumpCache = new RowCache();
let sides: [engine: ScreenDump, peer: ScreenDump];

const api = {
  restart(setup: Setup): void {
    terminal = new Terminal(terminalOptions(setup));
    steps = new LiveSteps(terminal);
    rows = new RowCache();
  },

  take(pieces: LivePiece[]): void {
    for (const piece of pieces) steps.take(piece);
  },

  /** `peerJson` is a dump of an xterm.js that has taken the same pieces, no more and no fewer. */
  view(withScrollback: boolean, peerJson?: string): { frame: Frame; answer: PeerAnswer | null } {
    const frame = frameOf(terminal, { withScrollback });
    if (!peerJson) return { frame, answer: null };
    sides = [dumpOf(terminal, {}, rows), JSON.parse(peerJson) as ScreenDump];
    return { frame, answer: answerOf(...sides, null) };
  },

  /** The last answer again, for the picture that the browser has drawn. */
  redrawn(picture: Picture | null): PeerAnswer {
    return answerOf(...sides, picture);
  },

  async catchUp(): Promise<StepWindow> {
    const current = steps;
    await current.catchUp();
    const { timeline, isCut } = (listed = current);
    return { stepCount: timeline.length, isCut, replies: repliesUpTo(timeline, timeline.length) };
  },

  /** Calls one of the debugger's functions for the trace, which need a timeline and no text. */
  trace(name: string, args: unknown[]): unknown {
    return (debuggerArea as unknown as Record<string, TraceCall>)[name](listed, ...args);
  },
};

export type LiveApi = typeof api;

expose(api);
