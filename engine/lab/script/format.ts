// A script as text that is pleasant to read and parses back to the same script.
import { checkedQuirks, wordOf } from '../../terminal/quirk-values.ts';
import { ByteBuffer } from './byte-buffer.ts';
import { formatCheck } from './checks.ts';
import { fromUtf8, toUtf8 } from './encoding.ts';
import { escapeBytes, escapeOne, quoteBytes } from './escape.ts';
import type { Script, ScriptEvent } from './script.ts';
import { sendsNothing } from './text-lines.ts';
import { WORD_AND_CHECK } from './stray.ts';

/** Past the soft width, a sequence starts a new line. At the hard width, text is broken too. */
const SOFT_WIDTH = 60;
const HARD_WIDTH = 140;
const ESC = 0x1b;
const AT = 0x40;
const AS_A_CHECK = new RegExp(`^${WORD_AND_CHECK}`, 'i');

/** A part of a script, with offsets that count from its own start. */
export type Stretch = Pick<Script, 'bytes' | 'events'>;
export type TerminalSettings = Pick<Script, 'profile' | 'quirks' | 'theme'>;

export function formatScript(script: Script): string {
  const { title, size } = script;
  const oneLine = title?.replace(/\p{Cc}+/gu, ' ').trim();
  const settings = [
    ...(oneLine ? [`title ${oneLine}`] : []),
    `size ${size.cols}x${size.rows}`,
    ...terminalSettings(script),
  ];
  const out = new ByteBuffer(Math.ceil(script.bytes.length * 1.3) + 256);
  for (const setting of settings) out.append(toUtf8(`@${setting}\n`));
  writeStretch(script, out);
  return fromUtf8(out.view());
}

/** Appends bytes and their events as whole lines, which can follow any lines of a script. */
export function writeStretch({ bytes, events }: Stretch, out: ByteBuffer): void {
  let at = 0;
  for (const event of events) {
    writeLines(bytes, at, event.offset, out);
    at = event.offset;
    const line = `${formatEvent(event)}\n`;
    if (event.type === 'wait' || event.type === 'split') out.ascii(line);
    else out.append(toUtf8(line));
  }
  writeLines(bytes, at, bytes.length, out);
}

/** Bytes as lines of a script, each with its line break, and no directive. */
export function formatBytes(bytes: Uint8Array): string {
  const out = new ByteBuffer(bytes.length * 2);
  writeLines(bytes, 0, bytes.length, out);
  return fromUtf8(out.view());
}

/** How the terminal differs from the default one, as directives without their @. */
export function terminalSettings({ profile, quirks, theme }: TerminalSettings): string[] {
  return [
    ...(profile === 'default' ? [] : [`profile ${profile}`]),
    ...Object.entries(checkedQuirks(quirks)).map(
      ([name, value]) => `quirk ${name} ${wordOf(value)}`,
    ),
    ...(theme ? [`theme ${theme}`] : []),
  ];
}

function formatEvent(event: ScriptEvent): string {
  switch (event.type) {
    case 'resize':
      return `@resize ${event.cols}x${event.rows}`;
    case 'split':
      return '@split';
    case 'wait':
      return `@wait ${Math.round(Math.min(Math.max(event.ms, 0), 1e14) * 1000) / 1000}`;
    case 'input':
      return `@input ${quoteBytes(event.bytes)}`;
    case 'marker':
      return `@marker ${escapeBytes(event.label).replace(/^ | $/g, '\\x20')}`.trimEnd();
    default:
      return `@${event.type} ${formatCheck(event.check)}`;
  }
}

function writeLines(bytes: Uint8Array, at: number, end: number, out: ByteBuffer): void {
  while (at < end) {
    // The last escape on a line may start just short of the width, and so pass it.
    out.reserve(HARD_WIDTH + 32);
    if (sendsNothing(bytes[at])) out.push(0x5c);
    at = writeLine(bytes, at, end, out);
    // Editors and chat programs trim the ends of lines.
    if (out.data[out.length - 1] === 0x20) {
      out.length--;
      out.ascii('\\x20');
    }
    out.push(0x0a);
  }
}

/** A line ends after a line feed, around a change of mode, and before a jump that follows text. */
function writeLine(bytes: Uint8Array, from: number, end: number, out: ByteBuffer): number {
  const { data, length: start } = out;
  let at = from;
  let sequenceEnd = from;
  let hasText = false;
  while (at < end && out.length - start < HARD_WIDTH) {
    const byte = bytes[at];
    if (byte === ESC && at >= sequenceEnd) {
      if (out.length - start >= SOFT_WIDTH) break;
      hasText ||= at > sequenceEnd;
      sequenceEnd = endOfSequence(bytes, at, end);
      const final = bytes[at + 1] === 0x5b ? bytes[sequenceEnd - 1] : 0;
      if (hasText && (final === 0x48 || final === 0x66)) break;
      if (final === 0x68 || final === 0x6c || opensString(bytes[at + 1])) {
        if (at > from) break;
        end = sequenceEnd;
      }
    }
    if (byte === AT && at > from && looksLikeDirective(bytes, from, at)) data[out.length++] = 0x5c;
    if (byte === 0xef && at + 2 < end && bytes[at + 1] === 0xbc && bytes[at + 2] === 0xa0) {
      // The reader takes a full-width @ for a mistyped one.
      out.ascii('\\uFF20');
      at += 3;
    } else if (byte >= 0x20 && byte < 0x7f && byte !== 0x5c) {
      data[out.length++] = byte;
      at++;
    } else {
      at = escapeOne(bytes, at, end, out);
      if (byte === 0x0a) break;
    }
  }
  return at;
}

/** Whether an @ has only blanks before it on its line, or a check after it. The reader refuses both. */
function looksLikeDirective(bytes: Uint8Array, lineStart: number, at: number): boolean {
  let first = lineStart;
  while (bytes[first] === 0x20) first++;
  if (first === at) return true;
  const next = bytes[at + 1] | 0x20;
  const mayStartWord = next === 0x20 || (next >= 0x61 && next <= 0x7a);
  return mayStartWord && AS_A_CHECK.test(fromUtf8(bytes.subarray(at + 1, at + 40)));
}

function opensString(byte: number): boolean {
  return byte === 0x5d || byte === 0x50 || byte === 0x5f;
}

/** Near enough for laying out lines; the terminal's parser is the judge of what a sequence is. */
function endOfSequence(bytes: Uint8Array, start: number, limit: number): number {
  const end = Math.min(limit, start + HARD_WIDTH);
  let at = start + 2;
  if (opensString(bytes[start + 1])) {
    while (at < end && bytes[at] !== 0x07 && bytes[at] !== ESC) at++;
    if (bytes[at] === ESC) return Math.min(bytes[at + 1] === 0x5c ? at + 2 : at, end);
  } else {
    const last = bytes[start + 1] === 0x5b ? 0x3f : 0x2f;
    if (last === 0x2f) at--;
    while (at < end && bytes[at] >= 0x20 && bytes[at] <= last) at++;
    if (bytes[at] === ESC) return at;
  }
  return Math.min(at + 1, limit);
}
