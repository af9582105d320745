import type { Playable } from '../../engine/lab/probe/index.ts';
import {
  firstInvalidUtf8,
  resizesOf,
  scriptUpTo,
  toUtf8,
  type Script,
} from '../../engine/lab/script/index.ts';
import type { Size } from '../../engine/terminal/index.ts';
import { playbackEvents } from '../play/events.ts';
import { Mirror } from '../play/mirror.ts';

/**
 * What `play` would send of a script, as a script of its own. The engine plays that too, so both get
 * the same bytes. With `addsReturn` a line feed arrives as CR LF, so the script says that.
 */
export function playable(whole: Script, size: Size, addsReturn: boolean): Playable {
  const resize = resizesOf(whole).at(0);
  const part = resize ? scriptUpTo(whole, { offset: resize.offset, resizes: 0 }) : whole;
  const mirror = new Mirror(size);
  const isInvalid = firstInvalidUtf8(part.bytes) >= 0;
  const sent: string[] = [];
  let [leftOut, replaced] = [0, 0];
  for (const event of playbackEvents({ ...part, events: [] }, false)) {
    if (!('send' in event) || typeof event.send !== 'string') continue;
    const isBare = addsReturn && event.send === '\n' && sent.at(-1) !== '\r';
    const text = mirror.tame(isBare ? '\r\n' : event.send);
    if (event.leftOut) leftOut++;
    // A tab stop is still set as it was written, after a move to where the cursor should be.
    else if (isBare || (isInvalid && text.includes('\ufffd')) || !text.endsWith(event.send))
      replaced++;
    sent.push(text);
  }
  const script = { ...whole, title: undefined, size, bytes: toUtf8(sent.join('')), events: [] };
  return { script, leftOut, replaced, stopsAtResize: resize !== undefined };
}
