// What script(1) writes: the output between a first and a last line, and perhaps a timing file.
import { latin1toString } from '@exodus/bytes/single-byte.js';
import { excerpt } from '../../script/language.ts';
import { readText } from '../../script/text-file.ts';
import { ImportError } from '../errors.ts';
import type { Sink } from '../sink.ts';
import type { BinaryFormat } from './define.ts';

// The words are translated, but util-linux's fields in brackets are not.
// The command line, which may hold a secret, can have line breaks; BSD gives it a line of its own.
const FIRST_LINE = new RegExp(
  [
    /^[^\n\x1b]{0,200} \[COMMAND="[^]*?" (?:TERM="|TTY="|COLUMNS="|<not)[^\n]{0,400}\]\r?\n/,
    /^Script started on [^\n]*\n(?:Command: [^\r\n]*\n)?/,
    /^[^\n\x1b]{0,200} \[(?:COMMAND|TERM|<not)[^\n]*\]\r?\n/,
  ]
    .map(({ source }) => source)
    .join('|'),
);
/** Linux lets the argument that holds the command have 128 KiB. */
const LONGEST_HEADER = 132 * 1024;
const LAST_LINE = /\n(?:Script done on [^\n]*|[^\n\x1b]* \[COMMAND_EXIT_CODE=[^\n]*)\n*$/;
const ENTRY = /^(?:([OIHS]) )?(\d+(?:\.\d+)?) (.*)$/;

export const typescript: BinaryFormat<'typescript'> = {
  name: 'typescript',
  label: 'a typescript of script(1)',
  aliases: ['script'],
  recognisesBytes: (bytes) => FIRST_LINE.test(latin1toString(bytes.subarray(0, LONGEST_HEADER))),
  readBytes: (bytes, sink, { timing }) => readTypescript(bytes, sink, timing),
};

/** Whether a file is the timing that belongs to a typescript. */
export function looksLikeTiming(bytes: Uint8Array): boolean {
  const lines = readText(bytes.subarray(0, 2048)).text.trimEnd().split(/\r?\n/).slice(0, 4);
  return lines.every((line) => /^(\d+\.\d{6} \d+|[OIHS] \d+\.\d+ .*)$/.test(line));
}

function readTypescript(bytes: Uint8Array, sink: Sink, timing?: string): void {
  const first = FIRST_LINE.exec(latin1toString(bytes.subarray(0, LONGEST_HEADER)))?.[0] ?? '';
  const last = LAST_LINE.exec(latin1toString(bytes.subarray(-512)))?.[0] ?? '';
  const body = bytes.subarray(first.length, bytes.length - last.length);
  const size = /COLUMNS="([1-9]\d*)" LINES="([1-9]\d*)"/.exec(first);
  if (size) sink.resize(Number(size[1]), Number(size[2]));
  if (timing === undefined) sink.send(body);
  else readTimed(body, timing, sink);
}

function readTimed(body: Uint8Array, timing: string, sink: Sink): void {
  const lines = timing.trimEnd().split(/\r?\n/);
  const header = (name: string): string | undefined =>
    new RegExp(`^H \\S+ ${name} (.*)`, 'm').exec(timing)?.[1];
  const holdsInput =
    header('INPUT_LOG') !== undefined && header('INPUT_LOG') === header('OUTPUT_LOG');
  const [cols, rows] = [Number(header('COLUMNS')), Number(header('LINES'))];
  if (!sink.stated && cols > 0 && rows > 0) sink.resize(cols, rows);

  let at = 0;
  for (const [index, line] of lines.entries()) {
    const [, kind = 'O', delay, rest] = ENTRY.exec(line.trim()) ?? [];
    if (kind === 'H' || line.trim() === '') continue;
    if (delay === undefined || (kind !== 'S' && !/^\d+$/.test(rest))) {
      if (index > 0 && index === lines.length - 1) break;
      const found = excerpt(line);
      throw new ImportError(`line ${index + 1} of the timing is not a delay and a count: ${found}`);
    }
    sink.wait(Number(delay) * 1000);
    const size = /SIGWINCH ROWS=([1-9]\d*) COLS=([1-9]\d*)/.exec(rest);
    if (size) sink.resize(Number(size[2]), Number(size[1]));
    if (kind === 'S' || (kind === 'I' && !holdsInput)) continue;
    const chunk = body.subarray(at, (at += Number(rest)));
    if (kind === 'I') sink.input(chunk.slice());
    else sink.send(chunk);
  }
  if (at > body.length) sink.remark('the typescript is shorter than its timing says');
  if (at < body.length) {
    sink.remark('the timing ends before the typescript does; the rest has no times');
    sink.send(body.subarray(at));
  }
}
