// Plays a script's writes and resizes into anything that takes them.
import type { Size } from '../../terminal/types.ts';
import { ByteBuffer } from './byte-buffer.ts';
import { toUtf8 } from './encoding.ts';
import type { Stretch } from './format.ts';
import { makeScript, type Position, type Script, type ScriptEvent } from './script.ts';

/** What a terminal receives: a write or a resize. */
export type Part = Uint8Array | Size;

export interface Receiver {
  write(bytes: Uint8Array): unknown;
  resize(cols: number, rows: number): unknown;
}

type OtherType = Exclude<ScriptEvent['type'], 'resize'>;
type EventOf<Type> = ScriptEvent & { type: Type };

/** What to do at other events. A write is cut only at a resize and at the events named here. */
export type Handlers = { [Type in OtherType]?: (event: EventOf<Type>) => unknown };

export function feed(script: Stretch, receiver: Receiver, on: Handlers = {}): void {
  for (const part of partsOf(script, typesOf(on))) deliver(part, receiver, on);
}

/** Like `feed`, and waits for each call before it makes the next. */
export async function feedAsync(
  script: Stretch,
  receiver: Receiver,
  on: Handlers = {},
): Promise<void> {
  for (const part of partsOf(script, typesOf(on))) await deliver(part, receiver, on);
}

/** Makes the one call that a part stands for. */
export function deliver(part: Part | ScriptEvent, receiver: Receiver, on: Handlers = {}): unknown {
  if ('cols' in part) return receiver.resize(part.cols, part.rows);
  if ('type' in part) return on[part.type]?.(part as never);
  return receiver.write(part);
}

function typesOf(on: Handlers): OtherType[] {
  return Object.keys(on) as OtherType[];
}

/** The writes and resizes in order, with the events of these other types between them. */
export function* partsOf<Type extends OtherType = never>(
  { bytes, events }: Stretch,
  types: Type[] = [],
): Generator<Uint8Array | EventOf<Type | 'resize'>> {
  let at = 0;
  for (const event of events) {
    if (event.type !== 'resize' && !types.includes(event.type as Type)) continue;
    if (event.offset > at) yield bytes.subarray(at, event.offset);
    at = event.offset;
    yield event as EventOf<Type | 'resize'>;
  }
  if (at < bytes.length) yield bytes.subarray(at);
}

export function resizesOf({ events }: Stretch): EventOf<'resize'>[] {
  return events.filter((event) => event.type === 'resize');
}

/** Only what a terminal receives. The other events never reach one, and a tty keeps no splits. */
export function receivedPart(script: Script): Script {
  return { ...script, events: resizesOf(script) };
}

/** What a terminal receives, with a split at each of the positions, which must be in order. */
export function splitAt(script: Stretch, positions: Position[] = []): Stretch {
  const resizes = resizesOf(script);
  const events: ScriptEvent[] = [];
  let next = 0;
  for (const { offset, resizes: count } of positions) {
    while (resizes[next]?.offset < offset) events.push(resizes[next++]);
    while (resizes[next]?.offset === offset && resizes[next - count]?.offset !== offset) {
      events.push(resizes[next++]);
    }
    events.push({ type: 'split', offset });
  }
  return { bytes: script.bytes, events: events.concat(resizes.slice(next)) };
}

/** The script of a size and these parts. Neighbouring writes are joined. */
export function scriptOfParts(size: Size, parts: (Part | string)[]): Script {
  const out = new ByteBuffer();
  const events: ScriptEvent[] = [];
  for (const part of parts) {
    if (typeof part === 'string') out.append(toUtf8(part));
    else if (!('cols' in part)) out.append(part);
    else events.push({ type: 'resize', offset: out.length, cols: part.cols, rows: part.rows });
  }
  return makeScript({ size, bytes: out.toBytes(), events });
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

/** What is left of a script after a position. */
export function scriptAfter(script: Script, at: Position): Stretch {
  const events = script.events.slice(scriptUpTo(script, at).events.length);
  return {
    bytes: script.bytes.subarray(at.offset),
    events: events.map((event) => ({ ...event, offset: event.offset - at.offset })),
  };
}

/** Every size that a script gives the screen, in order. */
export function sizesOf(script: Script): Size[] {
  return [script.size, ...resizesOf(script)];
}

/** Whether a terminal has received all of the script at this position. */
export function isEndOf(script: Script, at: Position): boolean {
  return isAllOf(script, scriptUpTo(script, at));
}

/** Whether a start of the script has all that a terminal receives of it. */
export function isAllOf(script: Script, part: Script): boolean {
  return (
    part.bytes.length === script.bytes.length && resizesOf(part).length === resizesOf(script).length
  );
}
