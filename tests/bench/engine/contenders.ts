import unicode from '@xterm/addon-unicode11';
import headless from '@xterm/headless';
import { XTERM_JS_OPTIONS, XTERM_JS_UNICODE } from '../../../engine/peers/xterm-js-options.ts';
import { openLibghostty } from './libghostty.ts';
import { vtlab } from './streams.ts';
import { size } from './workloads.ts';

/** A slow contender is stopped after this long and judged by how far it came. */
const TIMEOUT_MS = 1000;
const BETWEEN_LOOKS = 65536;

/** Each makes a fresh terminal and returns its synchronous `write`. */
export const CONTENDERS = {
  vtlab() {
    const terminal = new vtlab.Terminal({ ...size, scrollback: 1000 });
    return (bytes) => terminal.write(bytes);
  },
  'xterm.js'() {
    const terminal = new headless.Terminal({ ...XTERM_JS_OPTIONS, ...size });
    terminal.loadAddon(new unicode.Unicode11Addon());
    terminal.unicode.activeVersion = XTERM_JS_UNICODE;
    // Its public `write` yields to timers, which would count against it.
    return (bytes) => terminal._core.writeSync(bytes);
  },
  libghostty: () => openLibghostty(size, 1000),
  'bare loop'() {
    const cells = new Int32Array(1 << 16);
    return (bytes) => {
      for (let at = 0; at < bytes.length; at++) cells[at] = bytes[at];
    };
  },
};

/** While one of its terminals lives, a collection does not throw a contender's compiled code away. */
const lastTerminal = new Map();
let cut = { bytes: null, writeSize: 0, writes: [] };

/** The writes are cut beforehand, so that making them is not timed. */
function writesOf(bytes, writeSize) {
  if (cut.bytes !== bytes || cut.writeSize !== writeSize) {
    const writes = [];
    for (let at = 0; at < bytes.length; at += writeSize)
      writes.push(bytes.subarray(at, at + writeSize));
    cut = { bytes, writeSize, writes };
  }
  return cut.writes;
}

/** MB/s, or 0 if it crashed. */
export async function time(contender, bytes, writeSize) {
  const writes = writesOf(bytes, writeSize);
  try {
    const write = await contender();
    lastTerminal.set(contender, write);
    const start = performance.now();
    let done = 0;
    for (let n = 0; n < writes.length; n++) {
      write(writes[n]);
      done += writes[n].length;
      if (done % BETWEEN_LOOKS === 0 && performance.now() - start > TIMEOUT_MS) break;
    }
    return done / 1000 / (performance.now() - start);
  } catch {
    return 0;
  }
}

export function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The time to build a timeline, over that of a plain run. Both keep the replies. */
export function timeTimeline(bytes) {
  const script = { size, profile: 'default', quirks: {}, bytes, events: [] };
  const plain = milliseconds(() => vtlab.runScript(script));
  return milliseconds(() => vtlab.Timeline.of(script)) / plain;
}
