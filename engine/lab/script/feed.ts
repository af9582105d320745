import type { Size } from '../../terminal/types.ts';
import type { Position, Script } from './script.ts';

/** What a terminal receives: a write or a resize. */
export type Feed = Uint8Array | Size;

/** A script's writes and resizes. Splits are left out, since a tty would not keep them. */
export function feedOf(script: Script): Feed[] {
  return feedWithStops(script, []).filter((part) => part !== STOP);
}

export const STOP = 'stop';

/** A script's writes and resizes, with a STOP at each of the positions, which must be in order. */
export function feedWithStops(script: Script, stops: Position[]): (Feed | typeof STOP)[] {
  const feed: (Feed | typeof STOP)[] = [];
  let at: Position = { offset: 0, resizes: 0 };
  let next = 0;
  const sendUpTo = (offset: number): void => {
    if (offset <= at.offset) return;
    feed.push(script.bytes.subarray(at.offset, offset));
    at = { offset, resizes: 0 };
  };
  const goTo = (offset: number): void => {
    for (; next < stops.length && stops[next].offset <= offset; next++) {
      sendUpTo(stops[next].offset);
      if (at.offset === offset && stops[next].resizes > at.resizes) break;
      feed.push(STOP);
    }
    sendUpTo(offset);
  };
  for (const event of script.events) {
    if (event.type !== 'resize') continue;
    goTo(event.offset);
    feed.push({ cols: event.cols, rows: event.rows });
    at.resizes++;
  }
  goTo(script.bytes.length);
  return feed;
}

/** The script of a size and a feed. Neighbouring writes are joined. */
export function scriptOfFeed(size: Size, feed: (Feed | string)[]): Script {
  const encoder = new TextEncoder();
  const parts = feed.map((part) => (typeof part === 'string' ? encoder.encode(part) : part));
  const length = parts.reduce((sum, part) => sum + ('cols' in part ? 0 : part.length), 0);
  const bytes = new Uint8Array(length);
  const script: Script = { size, profile: 'default', quirks: {}, bytes, events: [] };
  let offset = 0;
  for (const part of parts) {
    if ('cols' in part) {
      script.events.push({ type: 'resize', offset, cols: part.cols, rows: part.rows });
    } else {
      bytes.set(part, offset);
      offset += part.length;
    }
  }
  return script;
}

/** The part of a script up to a position, with the checks that stand at that very point. */
export function scriptUpTo(script: Script, { offset, resizes }: Position): Script {
  let taken = 0;
  const end = script.events.findIndex(
    (event) =>
      event.offset > offset ||
      (event.offset === offset && event.type === 'resize' && taken++ >= resizes),
  );
  const events = end < 0 ? script.events : script.events.slice(0, end);
  return { ...script, bytes: script.bytes.subarray(0, offset), events };
}

/** Every size that a script gives the screen, in order. */
export function sizesOf(script: Script): Size[] {
  return [script.size, ...script.events.filter((event) => event.type === 'resize')];
}
