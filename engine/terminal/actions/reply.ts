import type { Machine } from '../machine.ts';
import type { Query } from '../profiles/profile.ts';

export const NO_ANSWER = 'this terminal does not answer that';

const encoder = new TextEncoder();

/** A C1 control, in 7 or 8 bits as replies now are. `letter` follows ESC in the 7-bit form. */
function c1(term: Machine, letter: string): number[] {
  const code = letter.charCodeAt(0);
  return term.device.eightBitReplies ? [code + 0x40] : [0x1b, code];
}

function send(term: Machine, opening: number[], body: string, closing: number[]): void {
  const { onReply } = term.listeners;
  if (!onReply) return;
  // Nearly every reply is a few ASCII bytes, and copying those is quicker than the encoder.
  const text = /^[ -~]{0,64}$/.test(body) ? null : encoder.encode(body);
  const length = (text ?? body).length;
  const bytes = new Uint8Array(opening.length + length + closing.length);
  let at = 0;
  for (const byte of opening) bytes[at++] = byte;
  for (let n = 0; n < length; n++) bytes[at++] = text ? text[n] : body.charCodeAt(n);
  for (const byte of closing) bytes[at++] = byte;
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

/** An OSC reply uses the same terminator as its query. */
export function replyOsc(term: Machine, body: string, withBell: boolean): void {
  send(term, c1(term, ']'), body, withBell ? [0x07] : c1(term, '\\'));
}

export function lists({ profile }: Machine, query: Query, question: number | string): boolean {
  const known = profile.features.queries[query];
  return known === 'all' || known.includes(question);
}

/** Whether the profile answers this question. If it does not, the step says so. */
export function answers(term: Machine, query: Query, question: number | string): boolean {
  const listed = lists(term, query, question);
  if (!listed) term.remark = NO_ANSWER;
  return listed;
}

/** Whether a report that could type into the program may be sent. */
export function mayReportContent(term: Machine): boolean {
  const refused = term.quirk('window-ops-refused');
  if (refused) term.remark = 'this report is turned off, since it could type into the program';
  return !refused;
}
