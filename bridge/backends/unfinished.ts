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

/** The start of a character that more bytes could still make valid. */
export const STARTED_CHARACTER =
  /([\xc2-\xf4]|\xe0[\xa0-\xbf]|[\xe1-\xec\xee\xef][\x80-\xbf]|\xed[\x80-\x9f]|(\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf]?)$/;

/** From a last ESC on: alone, or with the start of a CSI, of an escape sequence or of a string. */
const STARTED_SEQUENCE = /^\x1b[^ -~]*(?:\[[^@-~]*|[ -/][^0-~]*|(\][^\x07]*|[PX^_][^\x9c]*))?$/;

/**
 * The sequence or character that the text leaves unfinished in the `vte` parser, which Alacritty and
 * zellij share.
 */
export function unfinishedTail(text: string): string {
  const last = text.slice(Math.max(0, text.lastIndexOf('\x1b')));
  if (STARTED_SEQUENCE.test(last) && !/[\x18\x1a]/.test(last)) return last;
  return STARTED_CHARACTER.exec(text.slice(-3))?.[0] ?? '';
}

/** Drops a last character or string that the CAN which we send next would make that parser act on. */
export function withoutUnfinishedTail(script: Script): Script {
  const tail = unfinishedTail(latin1toString(script.bytes));
  // A string's ESC stays, since that may end a string before it.
  const length = tail[0] === '\x1b' ? (STARTED_SEQUENCE.exec(tail)?.[1]?.length ?? 0) : tail.length;
  return cutAt(script, script.bytes.length - length);
}

function cutAt(script: Script, offset: number): Script {
  const events = script.events.map((event) => ({
    ...event,
    offset: Math.min(event.offset, offset),
  }));
  return scriptUpTo({ ...script, events }, { offset, resizes: Infinity });
}
