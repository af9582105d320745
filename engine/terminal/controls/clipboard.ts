// The selections. The model has its own, and never touches the system's.
import { mayReportContent, replyOsc } from '../actions/reply.ts';
import type { Machine } from '../machine.ts';
import { KITTY, XTERM } from '../sources.ts';
import { harmless, plural } from '../words.ts';
import { family } from './define.ts';
import { cut, hasOsc, metadataOf, osc, safeId } from './osc.ts';

const SELECTION_WORDS: Record<string, string | undefined> = {
  c: 'the clipboard',
  p: 'the primary selection',
  q: 'the secondary selection',
};

/** The letters that name selections, each once. */
function lettersOf(targets: string): string[] {
  return [...new Set((targets || 's0').match(/[cpqs0-7]/g))];
}

/** `s` stands for the selection that the mouse makes. */
function selectionsOf(targets: string): string[] {
  return [...new Set(lettersOf(targets).map((letter) => (letter === 's' ? 'p' : letter)))];
}

function isBase64(text: string): boolean {
  return !/[^\w+/=]/.test(text);
}

function sizeOf(base64: string): string {
  return plural(Math.floor((base64.replaceAll('=', '').length * 3) / 4), 'byte');
}

function explainSelection(data: string): string {
  const [targets, text] = cut(data);
  const names = selectionsOf(targets).map((key) => SELECTION_WORDS[key] ?? `cut buffer ${key}`);
  if (names.length === 0) return 'do nothing: it names no selection';
  if (text === '?') return `ask for ${names.join(', or else ')}`;
  const where = names.join(' and ');
  return isBase64(text)
    ? `copy ${sizeOf(text)} to ${where}`
    : `empty ${where}, since this is not base64`;
}

function useSelection(term: Machine, data: string, withBell: boolean): void {
  const { device } = term;
  const [targets, text] = cut(data);
  const keys = selectionsOf(targets);
  if (text !== '?') {
    const copied = isBase64(text) ? text : '';
    device.selections = {
      ...device.selections,
      ...Object.fromEntries(keys.map((key) => [key, copied])),
    };
    if (keys.length > 0) device.clipboard = copied;
  } else if (mayReportContent(term)) {
    const found = keys.map((key) => device.selections[key]).find(Boolean) ?? '';
    replyOsc(term, `52;${lettersOf(targets).join('')};${found}`, withBell);
  }
}

/** A dot in base64, which asks for the types on offer. */
const LIST_TYPES = 'Lg==';

function explainTyped(data: string): string {
  const { type = '', loc, mime } = metadataOf(data);
  const [, payload] = cut(data);
  const where = SELECTION_WORDS[loc === 'primary' ? 'p' : 'c']!;
  if (type === 'read')
    return payload === LIST_TYPES
      ? `ask which types of data ${where} has`
      : `ask for data from ${where}`;
  if (type === 'write') return `begin copying data to ${where}`;
  if (type === 'wdata') return mime ? `send ${sizeOf(payload)} to be copied` : 'finish copying';
  return type === 'walias'
    ? 'give the data further types'
    : `do nothing: there is no type "${harmless(type)}"`;
}

/** kitty asks its user before it gives any data away. The model's user always refuses. */
function useTyped(term: Machine, data: string): void {
  const { device } = term;
  const { type, id, mime } = metadataOf(data);
  const suffix = safeId(id) && `:id=${safeId(id)}`;
  const answer = (status: string, more = ''): void =>
    replyOsc(term, `5522;type=read:status=${status}${suffix}${more}`);
  if (type === 'write') device.clipboardWrite = suffix;
  if (type === 'wdata' && !mime && device.clipboardWrite !== null) {
    replyOsc(term, `5522;type=write:status=DONE${device.clipboardWrite}`);
    device.clipboardWrite = null;
  }
  if (type !== 'read') return;
  if (cut(data)[1] !== LIST_TYPES) return answer('EPERM');
  answer('OK');
  answer('DATA', `:mime=${LIST_TYPES}`);
  answer('DONE');
}

export const clipboardControls = family('osc', [
  osc(52, {
    name: 'Clipboard',
    summary:
      'Copy text, given in base64, or with ? ask for it. c is the clipboard, p and s the primary selection, q the secondary one, and 0 to 7 the cut buffers. The model has its own of each.',
    source: XTERM,
    example: '\x1b]52;c;aGVsbG8=\x07\x1b]52;c;?\x07',
    quirks: ['window-ops-refused'],
    data: 'selection;base64',
    explain: (_, data) => explainSelection(data),
    run(term, data, { endedByBell }) {
      if (hasOsc(term, 52)) useSelection(term, data, endedByBell);
    },
  }),
  osc(5522, {
    name: 'Clipboard with Types (kitty)',
    summary:
      'Copy or ask for data of any MIME type. The model confirms a copy but keeps nothing, lists no types, and refuses to be read.',
    source: KITTY,
    example: '\x1b]5522;type=write\x1b\\\x1b]5522;type=wdata\x1b\\',
    data: 'keys;base64',
    explain: (_, data) => explainTyped(data),
    run(term, data) {
      if (hasOsc(term, 5522)) useTyped(term, data);
    },
  }),
]);
