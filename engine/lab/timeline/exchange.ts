// The other direction of a step: what came back, in words, and whether something should have.
import { decodeInput } from '../../terminal/input/decode.ts';
import type { Family, StepInfo } from '../../terminal/types.ts';

const MOST_NAMED = 8;
const MOST_DECODED = 65_536;

/** These are filed with the reports, but only set something. */
const ASKS_NOTHING = ['DECRSPS', 'XTCHECKSUM'];
/** The queries among the other controls: of the window, colours, the clipboard and images. */
const ASKS =
  /^CSI (1[13-9]|2[01])(;\d*)* t$|^CSI # R$|^OSC (4|5|1\d|21|22|52);(.*[;=])?\?(;| |$)|^APC G([^;]*,)?a=q/;

const NEVER_ASK: Family[] = ['text', 'cursor', 'erase', 'rendition'];

/** What a reply or typed bytes mean: `the key S-Enter · the text "ls"`. */
export function describeInput(bytes: Uint8Array): string {
  const events = decodeInput(bytes.subarray(0, MOST_DECODED));
  const words = events.slice(0, MOST_NAMED).map(({ description }) => description);
  const isCut = events.length > MOST_NAMED || bytes.length > MOST_DECODED;
  return [...words, ...(isCut ? ['…'] : [])].join(' · ');
}

/** Whether a program that sends this step waits for a reply. */
export function isQuery({
  family,
  control,
  notation,
}: Pick<StepInfo, 'family' | 'control' | 'notation'>): boolean {
  if (family === 'reports') return !ASKS_NOTHING.includes(control ?? '');
  return !NEVER_ASK.includes(family) && ASKS.test(notation);
}
