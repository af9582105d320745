// vtlab's own two formats: a script and a link.
import { isLink } from '../../link/link.ts';
import {
  DIRECTIVE_NAMES,
  firstInvalidUtf8,
  fromUtf8,
  isRecording,
  MAX_TEXT_BYTES,
  readScript,
} from '../../script/language.ts';
import { isCheck, meantDirective } from '../../script/stray.ts';
import { hasEscapes } from '../guess-language.ts';
import type { Sink } from '../sink.ts';
import type { TextFormat } from './define.ts';

/** What `vtlab probe --out` saves is JSON that holds a link. */
const PROBED = /^\{\s*"probe": ?\d[^]*"link": ?"([^"]+)"/;

export const link: TextFormat<'link'> = {
  name: 'link',
  label: 'a vtlab link',
  isVerbatim: true,
  mayHoldEsc: true,
  recognises: ({ text }) => isLink(text) || PROBED.test(text),
  read: (text, _, { blocks, readLink }) =>
    readLink(PROBED.exec(blocks?.[0] ?? text)?.[1] ?? blocks?.[0] ?? text),
};

export const script: TextFormat<'vt'> = {
  name: 'vt',
  label: 'a vtlab script',
  extensions: ['vt'],
  fileLimit: MAX_TEXT_BYTES,
  drawsTheRest: true,
  isVerbatim: true,
  mayHoldEsc: true,
  recognises: ({ head }) =>
    hasDirectives(head) || (!head.includes('\x1b') && meansDirective(head, AT_LINE_START)),
  resembles({ text, head }) {
    if (head.includes('\x1b')) return false;
    // A text with an escape for ESC is a script even if it has errors, so that they are named.
    if (/\\(e|x1b|0?33)|␛/i.test(head)) return true;
    if (hasEscapes(head) && readScript(head).errors.length === 0) return true;
    // Any other text would be drawn as it is, and a check in it would never run.
    const hasCheck = meansDirective(text, AT_LINE_START) || meansDirective(head, AFTER_TEXT);
    return hasCheck && !text.includes('\x1b');
  },
  read: (text, _, { blocks }) => ({ text: blocks?.map((each) => each.trim()).join('\n') ?? text }),
};

const DIRECTIVE = `@(${DIRECTIVE_NAMES.join('|')})\\b`;

export function hasDirectives(head: string): boolean {
  if (!head.includes('\x1b')) return new RegExp(`(^|\\n)${DIRECTIVE}`, 'i').test(head);
  // A recording of someone reading a script has directives too, but not at the top or the very end.
  const last = head.trimEnd().split('\n').at(-1)!;
  return (
    new RegExp(`^(?:#.*\\n|\\n)*${DIRECTIVE}`, 'i').test(head) ||
    meansDirective(/^(?:#.*\n|\n)*(.*)/.exec(head)![1], AT_LINE_START) ||
    meansDirective(last, AT_LINE_START)
  );
}

const AT_LINE_START = /[@＠](?<=^(?:[^\S\n]|\p{Cf}){0,200}.).{2,2000}$/gmu;
const AFTER_TEXT = /@(?:expect|goal) (?<!^[>+-].{0,2000}).{2,2000}$/gim;

/** Whether a line is surely meant for vtlab, though it is indented, misspelt or far down. */
function meansDirective(text: string, lines: RegExp): boolean {
  if (/^(@@ -\d.* @@|\*{15}$)/m.test(text)) return false;
  for (const [source] of text.matchAll(lines)) {
    const meant = meantDirective(source);
    if (!meant) continue;
    // Mail and source code have lines such as "@expect a reply" and "@title Notes".
    const isSure = isCheck(meant)
      ? /^.\s*\S+\s+[a-z-]+\s+[\d"'“?]/i.test(source) || meant.whole
      : meant.name.endsWith('size');
    if (isSure) return true;
  }
  return false;
}

/** Leaves out the last line of a recording that was killed inside an escape, character or directive. */
export function withoutCutLine(bytes: Uint8Array, sink: Sink): Uint8Array {
  if (bytes.at(-1) === 0x0a || !isRecording(fromUtf8(bytes.subarray(0, 40)))) return bytes;
  const start = bytes.lastIndexOf(0x0a) + 1;
  const last = bytes.subarray(start);
  const line = fromUtf8(last);
  // Any other directive was added by hand, and a mistake in it must be named.
  if (/^\s*@(?![wir]|$)/.test(line)) return bytes;
  const [error] = readScript(line).errors;
  const isCut = firstInvalidUtf8(last) >= 0 || (error && /^@|\\(x.?|u\{?\w{0,6})?$/.test(line));
  if (!isCut) return bytes;
  sink.remark('the recording is cut off in its last line, and opens up to there');
  return bytes.subarray(0, start);
}
