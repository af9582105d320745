// A peer can be slow or hang, so each runs in a worker of its own. The xterm.js pane starts one of
// these, and the Compare view starts one for each peer.
import { expose } from 'comlink';
import { hostBackend } from '../engine/lab/compare/index.ts';
import { makeScript, scriptUpTo, type Position, type Script } from '../engine/lab/script/index.ts';
import type { ScreenDump } from '../engine/lab/dump/index.ts';
import { openPeer } from '../engine/peers/index.ts';
import { answerOf, type PeerAnswer } from './peer-answer.ts';
import type { Picture } from './peer-picture.ts';

// Ghostty logs each sequence that it does not know.
console.log = (): void => {};

const host = hostBackend(openPeer);
let script = makeScript();
let sides: [engine: ScreenDump, peer: ScreenDump];
let running = new AbortController();

const api = {
  ...host,

  load(loaded: Script): void {
    script = loaded;
  },

  /** How xterm.js differs from the engine's screen at a position. */
  async compare(position: Position, engineJson: string): Promise<PeerAnswer> {
    running = new AbortController();
    const { signal } = running;
    const dump = await host.show('xterm.js', scriptUpTo(script, position), { signal });
    if (typeof dump === 'string') throw new Error(dump);
    sides = [JSON.parse(engineJson) as ScreenDump, dump];
    return answerOf(...sides, null);
  },

  /** The last answer again, for the picture that the browser has drawn. */
  redrawn(picture: Picture | null): PeerAnswer {
    return answerOf(...sides, picture);
  },

  cancel(): void {
    running.abort();
  },
};

export type PeerApi = typeof api;

expose(api);
