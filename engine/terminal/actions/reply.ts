import type { Machine } from '../machine.ts';
import { hasHabit, type Query } from '../profiles/profile.ts';

export const NO_ANSWER = 'this terminal does not answer that';
export const UNKNOWN_HERE = 'this terminal does not know it';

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

/** In most terminals an OSC reply has the same terminator as its query. */
export function replyOsc(term: Machine, body: string, askedWithBell = false): void {
  const withBell = askedWithBell && !hasHabit(term.profile, 'replies-end-with-st');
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

/** What mode 2048 sends when it is set, and after each resize. */
export function reportSize(term: Machine): void {
  const { cols, rows, profile } = term;
  const { width, height } = profile.theme.cell;
  if (profile.features.modes?.known.includes('?2048'))
    replyCsi(term, `48;${rows};${cols};${rows * height};${cols * width}t`);
  else term.remark = 'this terminal sends no such reports';
}

/** What mode 2033 sends when it is set. The model's window is always in sight. */
export function reportVisibility(term: Machine): void {
  if (answers(term, 'DECDSR', 998)) replyCsi(term, '?999;1n');
}
