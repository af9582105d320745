import { scriptUpTo } from '../../engine/lab/compare/feed.ts';
import type { Script } from '../../engine/lab/script/script.ts';

/** Drops a character that the script leaves unfinished: our next byte would make it U+FFFD. */
export function withoutPartialCharacter(script: Script): Script {
  const tail = Buffer.from(script.bytes.subarray(-3)).toString('latin1');
  const partial = /[\xc0-\xdf]$|[\xe0-\xef][\x80-\xbf]?$|[\xf0-\xff][\x80-\xbf]{0,2}$/.exec(tail);
  if (!partial) return script;
  const offset = script.bytes.length - partial[0].length;
  const events = script.events.map((event) => ({
    ...event,
    offset: Math.min(event.offset, offset),
  }));
  return scriptUpTo({ ...script, events }, { offset, resizes: Infinity });
}
