import { quirksOf } from '../../terminal/profiles/index.ts';
import type { Script, ScriptEvent } from '../script/script.ts';

/** For how many bytes two scripts are the same, or `null` if they start on different terminals. */
export function sharedPrefix(a: Script, b: Script): number | null {
  if (setup(a) !== setup(b)) return null;
  let index = 0;
  while (sameEvent(a.events[index], b.events[index])) index++;
  const limit = Math.min(
    a.events[index]?.offset ?? a.bytes.length,
    b.events[index]?.offset ?? b.bytes.length,
  );
  const [left, right] = [a.bytes, b.bytes];
  let offset = 0;
  while (offset < limit && left[offset] === right[offset]) offset++;
  return offset;
}

function setup({ size, profile, quirks, theme }: Script): string {
  return JSON.stringify([size.cols, size.rows, profile, theme, quirksOf(profile, quirks)]);
}

/** An event that only moved to another line is the same event. */
function sameEvent(a: ScriptEvent | undefined, b: ScriptEvent | undefined): boolean {
  if (!a || !b || a.offset !== b.offset || a.type !== b.type) return false;
  if (a.type === 'wait' && b.type === 'wait') return a.ms === b.ms;
  if (a.type === 'split' || a.type === 'input' || a.type === 'marker') return true;
  return JSON.stringify({ ...a, line: 0 }) === JSON.stringify({ ...b, line: 0 });
}
