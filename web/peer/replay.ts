import type { Terminal } from '@xterm/xterm';
import {
  feedAsync,
  hasSixel,
  loadImageAddon,
  scriptAfter,
  scriptUpTo,
  Supervisor,
  xtermJsReceiver,
} from '../../engine/light.ts';
import type { Position, Script } from '../../engine/lab/script/index.ts';
import type { Size } from '../../engine/terminal/index.ts';
import type { PeerAnswer } from '../../worker/peer-answer.ts';
import type { Picture } from '../../worker/peer-picture.ts';
import type { PeerApi } from '../../worker/peer.worker.ts';
import { area } from '../state/worker.ts';

const engine = area<typeof import('../../worker/peer.area.ts')>('peer');

/** xterm.js yields to the page between writes, so this bounds each task. */
const CHUNK_BYTES = 16 * 1024;
const START: Position = { offset: 0, resizes: 0 };

interface Played {
  xterm: Terminal;
  script: Script;
  at: Position;
  showsImages: boolean;
}

/**
 * Brings xterm.js to a point in the script. It cannot rewind, so an earlier point or another script
 * takes a fresh instance. The headless one goes first: what hangs that never reaches the page's thread.
 */
export class Replay {
  readonly #headless = new Supervisor<PeerApi>({
    name: 'xterm.js',
    start: () =>
      new Worker(new URL('../../worker/peer.worker.ts', import.meta.url), { type: 'module' }),
    timeoutMs: () => 8_000,
    onLost: () => (this.#loaded = null),
  });
  #loaded: { revision: number; script: Script } | null = null;
  /** An instance that can go on from where it is. */
  #played: Played | null = null;
  #queue: Promise<unknown> = Promise.resolve();

  /** Resolves to the instance that shows the point, which may be the last one again. */
  to(
    revision: number,
    position: Position,
    signal: AbortSignal,
    create: (size: Size) => Terminal,
  ): Promise<{ xterm: Terminal; answer: PeerAnswer }> {
    const result = this.#queue.then(async () => {
      signal.throwIfAborted();
      const script = await this.#load(revision);
      const answer = await this.#compare(position, signal);
      return { answer, xterm: await this.#play(script, position, signal, create) };
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  /** The last answer again, for the picture that the instance has drawn. */
  redrawn(picture: Picture | null): Promise<PeerAnswer> {
    return this.#headless.call((remote) => remote.redrawn(picture));
  }

  /** The pane has disposed of the last instance. */
  forget(): void {
    this.#played = null;
  }

  close(): void {
    void this.#headless.close();
  }

  async #load(revision: number): Promise<Script> {
    if (this.#loaded?.revision === revision) return this.#loaded.script;
    const script = await engine.stream();
    await this.#headless.call((remote) => remote.load(script));
    this.#loaded = { revision, script };
    return script;
  }

  async #compare(position: Position, signal: AbortSignal): Promise<PeerAnswer> {
    const dump = await engine.dumpAt(position);
    signal.throwIfAborted();
    signal.onabort = () => void this.#headless.running?.cancel();
    try {
      return await this.#headless.call((remote) => remote.compare(position, dump));
    } finally {
      signal.onabort = null;
    }
  }

  async #play(
    script: Script,
    to: Position,
    signal: AbortSignal,
    create: (size: Size) => Terminal,
  ): Promise<Terminal> {
    signal.throwIfAborted();
    const last = this.#played;
    const showsImages = script === last?.script ? last.showsImages : hasSixel(script.bytes);
    const goesOn = last?.showsImages === showsImages && leadsTo(last, script, to);
    const { xterm, at } = goesOn ? last : { xterm: create(script.size), at: START };
    this.#played = null;
    const receiver = xtermJsReceiver(xterm, CHUNK_BYTES, signal);
    try {
      if (showsImages && !goesOn) await loadImageAddon(xterm);
      await feedAsync(scriptAfter(scriptUpTo(script, to), at), receiver);
      await receiver.drain();
    } catch (error) {
      if (!goesOn) xterm.dispose();
      throw error;
    }
    this.#played = { xterm, script, at: to, showsImages };
    return xterm;
  }
}

/** Whether this instance has played only a prefix of the script up to the target. */
function leadsTo({ script: played, at }: Played, script: Script, to: Position): boolean {
  if ((at.offset - to.offset || at.resizes - to.resizes) > 0) return false;
  if (played === script) return true;
  const sizes = (each: Script): string => {
    const resizes = scriptUpTo(each, at).events.map((event) => ({ ...event, line: 0 }));
    return JSON.stringify([each.size, resizes]);
  };
  let same = 0;
  while (same < at.offset && played.bytes[same] === script.bytes[same]) same++;
  return same === at.offset && sizes(played) === sizes(script);
}

export const replay = new Replay();
