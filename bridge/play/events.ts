// Turns a script into playback events: bytes to send, and pauses.
import type { Script } from '../../engine/lab/script/index.ts';
import { Terminal } from '../../engine/terminal/index.ts';
import { onScreenPart } from './filter.ts';

const PRINTER_OFF = '\x1b[4i';

/** A string has passed the filter; bytes have not. */
export type PlaybackEvent = { send: Uint8Array | string; leftOut?: boolean } | { waitMs: number };

/** One event for each step and `@wait`. Without `all`, steps that reach past the screen are cut. */
export function* playbackEvents(
  { bytes, events, size }: Script,
  all: boolean,
): Generator<PlaybackEvent> {
  const parser = new Terminal({ ...size, scrollback: 0 });
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let stepStart = 0;
  let at = 0;
  for (const event of [...events, null]) {
    const end = event?.offset ?? bytes.length;
    while (at < end) {
      at = parser.step(bytes, at, end);
      // A pause inside a sequence does not cut it in two.
      if (at === end && event && parser.describeStep().syntax === 'incomplete') break;
      const step = bytes.subarray(stepStart, at);
      stepStart = at;
      if (all) {
        yield { send: step };
      } else {
        const text = decoder.decode(step);
        // REP and DECALN are of the family of text too.
        const isText = parser.lastFamily === 'text' && !text.startsWith('\x1b');
        // A colour that the engine cannot parse is left out, since we could not restore it.
        const unread = parser.lastFamily === 'osc' && parser.describeStep().remark !== null;
        const send = unread ? '' : onScreenPart(text, isText);
        // The switch to the printer was left out, so the parser must go on showing what follows.
        if (send === '' && text.endsWith('i')) parser.write(PRINTER_OFF);
        yield { send, leftOut: send !== text };
      }
    }
    if (event?.type === 'wait') yield { waitMs: event.ms };
    if (event?.type === 'resize') {
      const request = Buffer.from(`\x1b[8;${event.rows};${event.cols}t`);
      yield all ? { send: request } : { send: '', leftOut: true };
    }
  }
}
