// Headless xterm.js has a worker of its own: it can be slow or hang, and must not hold up the engine.
import { expose } from 'comlink';
import { scriptUpTo } from '../engine/lab/script/feed.ts';
import type { ScreenDump } from '../engine/lab/dump/index.ts';
import { makeScript, type Position, type Script } from '../engine/lab/script/script.ts';
import { openPeer } from '../engine/peers/index.ts';
import { answerOf, type PeerAnswer } from './peer-answer.ts';
import type { Picture } from './peer-picture.ts';

const xtermJs = openPeer('xterm.js');
let script = makeScript();
let sides: [engine: ScreenDump, peer: ScreenDump];
let running = new AbortController();

const api = {
  load(loaded: Script): void {
    script = loaded;
  },

  /** How xterm.js differs from the engine's screen at a position. */
  async compare(position: Position, engineJson: string): Promise<PeerAnswer> {
    running = new AbortController();
    const { signal } = running;
    const dump = await (await xtermJs).show(scriptUpTo(script, position), { signal });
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

  ping(): void {},
};

export type PeerApi = typeof api;

expose(api);
