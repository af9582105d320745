import { latin1toString } from '@exodus/bytes/single-byte.js';
import { scriptUpTo, type Script } from '../../engine/lab/script/index.ts';

export const PARTIAL_CHARACTER =
  /[\xc0-\xdf]$|[\xe0-\xef][\x80-\xbf]?$|[\xf0-\xff][\x80-\xbf]{0,2}$/;

/** Drops a character that the script leaves unfinished: our next byte would make it U+FFFD. */
export function withoutPartialCharacter(script: Script, pattern = PARTIAL_CHARACTER): Script {
  const partial = pattern.exec(latin1toString(script.bytes.subarray(-3)));
  return partial ? cutAt(script, script.bytes.length - partial[0].length) : script;
}

/** Drops an OSC that the script leaves unfinished, for a terminal that our next byte would make obey it. */
export function withoutPartialOsc(script: Script): Script {
  // Its ESC stays, since that may end a string before it.
  const offset = script.bytes.lastIndexOf(0x1b) + 1;
  const isOpen =
    offset > 0 && /^\][^\x07\x18\x1a]*$/.test(latin1toString(script.bytes.subarray(offset)));
  return isOpen ? cutAt(script, offset) : script;
}

function cutAt(script: Script, offset: number): Script {
  const events = script.events.map((event) => ({
    ...event,
    offset: Math.min(event.offset, offset),
  }));
  return scriptUpTo({ ...script, events }, { offset, resizes: Infinity });
}
