import type { Machine } from '../machine.ts';

const encoder = new TextEncoder();

/** A C1 control in the form that replies take now. `letter` is what follows ESC in its 7-bit form. */
function c1(term: Machine, letter: string): number[] {
  const code = letter.charCodeAt(0);
  return term.device.eightBitReplies ? [code + 0x40] : [0x1b, code];
}

function send(term: Machine, opening: number[], body: string, closing: number[]): void {
  const { onReply } = term.listeners;
  if (!onReply) return;
  const text = encoder.encode(body);
  const bytes = new Uint8Array(opening.length + text.length + closing.length);
  bytes.set(opening);
  bytes.set(text, opening.length);
  bytes.set(closing, opening.length + text.length);
  onReply(bytes);
}

export function replyText(term: Machine, text: string): void {
  send(term, [], text, []);
}

export function replyCsi(term: Machine, body: string): void {
  send(term, c1(term, '['), body, []);
}

export function replyDcs(term: Machine, body: string): void {
  send(term, c1(term, 'P'), body, c1(term, '\\'));
}

/** An OSC reply ends as its question did. */
export function replyOsc(term: Machine, body: string, withBell: boolean): void {
  send(term, c1(term, ']'), body, withBell ? [0x07] : c1(term, '\\'));
}

/** Whether a report that could type into the program may be sent. */
export function mayReportContent(term: Machine): boolean {
  const refused = term.quirk('window-ops-refused');
  if (refused) term.remark = 'this report is turned off, since it could type into the program';
  return !refused;
}
