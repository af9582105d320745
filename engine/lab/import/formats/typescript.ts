// What script(1) writes: sessions of output between two banners, and perhaps a timing file.
import { latin1toString } from '@exodus/bytes/single-byte.js';
import { excerpt } from '../../script/language.ts';
import { readText } from '../../script/text-file.ts';
import { ImportError } from '../errors.ts';
import type { Sink } from '../sink.ts';
import type { BinaryFormat } from './define.ts';

/** Linux lets the argument that holds the command have 128 KiB. */
const LONGEST_HEADER = 132 * 1024;
const WORDS = String.raw`[^\r\n\x1b]{0,200}?`;
/** The rest of a line. It starts near the line's start, so that a long line is not read often. */
const REST = String.raw`(?<=(?:^|\n)[^\n]{0,400})[^\n]*(?<!\r)`;
// util-linux translates its words, but not the names of its fields. A command can have line breaks.
const COMMAND = String.raw`COMMAND="(?:(?!\r\n| \[COMMAND=")[^]){0,${LONGEST_HEADER}}?" `;
const TERMINAL = String.raw`(?:TERM|TTY|COLUMNS)="[^\r\n]{0,400}|(?<=" |\d:\d\d \[)<${WORDS}>`;
const FIELDS = String.raw` \[(?:${COMMAND})?(?:${TERMINAL})\]`;
// FreeBSD and macOS give the command its own lines, and nothing marks the last of them.
const MORE_COMMAND = String.raw`(?:[^\r\n\x1b]*\n(?!Command exit status: |Script done on ))*`;
const SIZE = /COLUMNS="([1-9]\d*)" LINES="([1-9]\d*)"\]\s*$/;
const ENTRY = /^(?:([OIHS]) )?(\d+(?:\.\d+)?) (.*)$/;
const LONG_COMMAND = 'lines without a CR after "Command:" are left out as a part of the command';
const BSD_RECORDING = 'this is a binary recording of BSD script -r: open what script -dp prints';

type Part = { banner: string; output: Uint8Array };

export const typescript: BinaryFormat<'typescript'> = {
  name: 'typescript',
  label: 'a typescript of script(1)',
  aliases: ['script'],
  recognisesBytes: (bytes) => isBsdRecording(bytes) || !!firstBanner(bytes) || endsInBanner(bytes),
  readBytes: (bytes, sink, { timing }) => readTypescript(bytes, sink, timing),
};

/** Whether a file is the timing that belongs to a typescript. */
export function looksLikeTiming(bytes: Uint8Array): boolean {
  const lines = readText(bytes.subarray(0, 2048)).text.trimEnd().split(/\r?\n/).slice(0, 4);
  return lines.every((line) => /^(\d+\.\d{6} \d+|[OIHS] \d+\.\d+ .*)$/.test(line));
}

/** It starts with an empty record of the kind "s", in either byte order. */
const isBsdRecording = (bytes: Uint8Array): boolean =>
  /^\0{8}(.{4}\0{4}.{4}s\0{3}|\0{4}.{8}\0{3}s)/s.test(latin1toString(bytes.subarray(0, 24)));

/** The first session has no banners if busybox or BSD's `script -q` wrote it. */
const endsInBanner = (bytes: Uint8Array): boolean =>
  /\nScript done on [^\r\n]*\n$/.test(latin1toString(bytes.subarray(-256))) && bytes.includes(0x0d);

/** script(1) ends its own lines in a bare LF, while the tty ends the program's in CR LF. */
function banners(eol: string): RegExp {
  const end = `(?:${eol}|$)`;
  const start = String.raw`Script started on ${WORDS}(?:${FIELDS}| \[COMMAND=${REST})?${end}`;
  const command = String.raw`(?<!\]\r?\n)Command: ${REST}${end}(?<more>${MORE_COMMAND})`;
  const translated = String.raw`(?= \[[CT<])(?<=(?<words>[^\0-\x1f]{0,200}))${FIELDS}${end}`;
  const done = String.raw`(?:Script done on ${WORDS}|${WORDS} \[COMMAND_EXIT_CODE="\d+"\])`;
  const last = String.raw`(?:${eol}Command exit status: \d+)?${eol}${done}(?:\n*$|${eol})`;
  return new RegExp(`${start}(?:${command})?|${translated}|(?<last>${last})`, 'g');
}

function firstBanner(bytes: Uint8Array): string {
  const match = banners('\r?\n').exec(latin1toString(bytes.subarray(0, LONGEST_HEADER)));
  const { words = '', last } = match?.groups ?? {};
  return match?.index === words.length && !last ? match[0] : '';
}

/** Cuts a file at each banner. `script -a` appends a session with banners of its own. */
function partsOf(bytes: Uint8Array, sink: Sink): Part[] {
  const text = latin1toString(bytes);
  const isConverted = /^[^\n]*\r\n/.test(firstBanner(bytes));
  if (isConverted) sink.remark('the first line ends in CR LF, so banners that do are left out too');
  const parts: Part[] = [];
  let [banner, at] = ['', 0];
  for (const match of text.matchAll(banners(isConverted ? '\r?\n' : '\n'))) {
    const { words = '', more, last } = match.groups!;
    const output = bytes.subarray(at, match.index - words.length);
    parts.push({ banner, output });
    if (!last && output.length > 0) sink.remark('a banner in the middle of a session is left out');
    // Without any CR LF in the file, these lines may as well be all of the output.
    if (more) sink[text.includes('\r\n') ? 'remark' : 'unread'](LONG_COMMAND);
    [banner, at] = [match[0], match.index + match[0].length];
  }
  return [...parts, { banner, output: bytes.subarray(at) }];
}

/** Takes the size from a part's banner, and gives its output. */
function begin({ banner, output }: Part, sink: Sink): Uint8Array {
  const [, cols, rows] = (SIZE.exec(banner) ?? []).map(Number);
  const size = sink.resized ?? sink.stated;
  if (cols && (cols !== size?.cols || rows !== size.rows)) sink.resize(cols, rows);
  return output;
}

function readTypescript(bytes: Uint8Array, sink: Sink, timing?: string): void {
  if (isBsdRecording(bytes)) throw new ImportError(BSD_RECORDING);
  const parts = partsOf(bytes, sink);
  if (timing !== undefined) readTimed(parts, timing, sink);
  for (const part of parts) sink.send(begin(part, sink));
}

/** Takes from the front of `parts` all that the timing reaches. */
function readTimed(parts: Part[], timing: string, sink: Sink): void {
  const lines = timing.trimEnd().split(/\r?\n/);
  const header = (name: string): string | undefined =>
    new RegExp(`^H \\S+ ${name} (.*)`, 'm').exec(timing)?.[1];
  const holdsInput =
    header('INPUT_LOG') !== undefined && header('INPUT_LOG') === header('OUTPUT_LOG');
  // `script -a` may start the timing afresh. Its counts then add up to the last sessions alone.
  const counts = timing.matchAll(holdsInput ? /^[OI] \S+ (\d+)/gm : /^(?:O )?[\d.]+ (\d+)/gm);
  let left = [...counts].reduce((sum, [, count]) => sum + Number(count), 0);
  const first = parts.findLastIndex(({ output }) => left > 0 && (left -= output.length) === 0);
  for (const part of parts.splice(0, first)) sink.send(begin(part, sink));
  if (sink.length > 0) sink.remark('the timing starts at an appended session');
  if (sink.length > 0 && holdsInput) sink.unread('before it, input cannot be told from output');

  const [cols, rows] = [Number(header('COLUMNS')), Number(header('LINES'))];
  if (cols > 0 && rows > 0 && !parts.some(({ banner }) => SIZE.test(banner)))
    sink.resize(cols, rows);
  let body: Uint8Array = new Uint8Array(0);
  for (const [index, line] of lines.entries()) {
    const [, kind = 'O', delay, rest] = ENTRY.exec(line.trim()) ?? [];
    if (kind === 'H' || line.trim() === '') continue;
    if (delay === undefined || (kind !== 'S' && !/^\d+$/.test(rest))) {
      if (index > 0 && index === lines.length - 1) break;
      const found = excerpt(line);
      throw new ImportError(`line ${index + 1} of the timing is not a delay and a count: ${found}`);
    }
    while (body.length === 0 && parts.length > 0) body = begin(parts.shift()!, sink);
    sink.wait(Number(delay) * 1000);
    const size = /SIGWINCH ROWS=([1-9]\d*) COLS=([1-9]\d*)/.exec(rest);
    if (size) sink.resize(Number(size[2]), Number(size[1]));
    if (kind === 'S' || (kind === 'I' && !holdsInput)) continue;
    const chunk = body.subarray(0, Number(rest));
    body = body.subarray(chunk.length);
    if (chunk.length < Number(rest)) sink.remark('the typescript is shorter than its timing says');
    if (kind === 'I') sink.input(chunk.slice());
    else sink.send(chunk);
  }
  if (body.length > 0 || parts.some(({ output }) => output.length > 0)) {
    sink.remark('the timing ends before the typescript does; the rest has no times');
    sink.send(body);
  }
}
