import { RECORDING_FULL } from '../../../protocol/light.ts';
import { ByteBuffer, DEFAULT_SIZE, excerpt, toUtf8 } from '../../script/language.ts';
import { titleWithoutArguments } from '../../script/recording.ts';
import { ImportError } from '../errors.ts';
import type { Sink } from '../sink.ts';
import type { TextFormat } from './define.ts';

interface Header {
  version?: unknown;
  width?: unknown;
  height?: unknown;
  term?: { cols?: unknown; rows?: unknown };
  title?: unknown;
  idle_time_limit?: unknown;
  stdout?: unknown;
  vtlab?: { profile?: unknown; quirks?: unknown; theme?: unknown } | null;
}

const CUT_OFF = 'the recording is cut off in its last line, and opens up to there';

/** The header of a cast that `exec --record` titled with a command line. asciinema's has a time. */
const STORED_CAST =
  /^\{"version":2,"width":\d+,"height":\d+,"title":"[^\n]*?([=/]| -+\w)[^\n]*"\}\n/;

export const asciicast: TextFormat<'cast'> = {
  name: 'cast',
  label: 'an asciicast',
  extensions: ['cast'],
  aliases: ['asciicast'],
  mayHoldEsc: true,
  mayBeCutOff: true,
  recognises({ head }) {
    const hasHeader = /^\s*\{/.test(head) && /"version"\s*:\s*\d/.test(head);
    if (hasHeader) return /"(width|term|stdout)"\s*:|^\s*\[\s*[\d.]+\s*,/m.test(head);
    return /^\s*(\[\s*[\d.]+\s*,\s*"[oirm]"\s*,\s*"|\{\s*"(width|height|stdout)"\s*:)/.test(head);
  },
  read(text, sink) {
    readAsciicast(text, sink);
    if (sink.title && STORED_CAST.test(text)) sink.title = titleWithoutArguments(sink.title, true);
  },
};

function readAsciicast(text: string, sink: Sink): void {
  const lines = text.split(/\r\n?|\n/);
  const isEmpty = (line: string): boolean => /^\s*(#|$)/.test(line);
  let at = lines.findIndex((line) => !isEmpty(line));
  sink.line = () => at + 1;
  if (at < 0) throw new ImportError('an asciicast starts with a JSON header, and this is empty');

  let header: Header = { version: 2 };
  if (!lines[at].trimStart().startsWith('[')) {
    const parsed = parseJson(lines[at]) as Header | undefined;
    if (parsed === undefined || parsed?.version === 1) return readVersion1(text, sink);
    readHeader((header = parsed), sink);
    at++;
  }

  const last = lines.findLastIndex((line) => !isEmpty(line));
  const waitUntil = clock(header, sink);
  const unknown = new Set<string>();
  let now = 0;
  for (; at <= last; at++) {
    if (isEmpty(lines[at])) continue;
    const event = parseJson(lines[at]);
    if (event === undefined && at === last) return sink.remark(CUT_OFF);
    if (!Array.isArray(event) || typeof event[0] !== 'number' || typeof event[1] !== 'string') {
      const found = excerpt(lines[at]);
      throw new ImportError(
        `expected an event like [0.5, "o", "text"], but found ${found}`,
        at + 1,
      );
    }
    const [time, code, data] = event as [number, string, unknown];
    now = Math.max(now, header.version === 3 ? now + time : time);
    if (!/^[oirmx]$/.test(code)) {
      if (!unknown.has(code)) sink.remark(`unknown "${excerpt(code)}" events are left out`);
      unknown.add(code);
      continue;
    }
    waitUntil(now);
    const hasBytes = header.version === 2 && /^\[[^,]*, ?"b", ?"/.test(lines[at + 1] ?? '');
    const replaced = hasBytes ? parseJson(lines[at + 1]) : null;
    readEvent(code, data, sink, Array.isArray(replaced) ? String(replaced[2]) : undefined);
    if (Array.isArray(replaced)) at++;
  }
}

/** Waits until a time in seconds. It rounds the sum of the pauses, so that errors do not add up. */
function clock({ idle_time_limit: limit }: Header, sink: Sink): (time: number) => void {
  let [recorded, played] = [0, 0];
  return (time) => {
    const due = played + Math.min(time - recorded, Number(limit) > 0 ? Number(limit) : Infinity);
    sink.wait(Math.round(due * 1000) - Math.round(played * 1000));
    [recorded, played] = [time, due];
  };
}

function readEvent(code: string, data: unknown, sink: Sink, replaced?: string): void {
  if (code === 'm' && data === RECORDING_FULL) return sink.remark(RECORDING_FULL);
  if (code === 'm') return sink.marker(typeof data === 'string' ? data : '');
  // The exit status sends nothing.
  if (code === 'x') return;
  if (typeof data !== 'string') throw new ImportError("an event's data must be text", sink.line());
  const exact = replaced === undefined ? undefined : restored(data, replaced, sink);
  if (code === 'o') sink.send(exact ?? data);
  else if (code === 'i') sink.input(exact ?? toUtf8(data));
  else {
    const size = /^(\d+)x(\d+)$/.exec(data);
    if (!size) throw new ImportError(`"${excerpt(data)}" is not a size like 80x24`, sink.line());
    sink.resize(Number(size[1]) || DEFAULT_SIZE.cols, Number(size[2]) || DEFAULT_SIZE.rows);
  }
}

/** Puts back the bytes that a "b" event gives for each U+FFFD of the event before it. */
function restored(text: string, hex: string, sink: Sink): Uint8Array | undefined {
  const bytes = toUtf8(text);
  const out = new ByteBuffer(bytes.length);
  let next = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== 0xef || bytes[at + 1] !== 0xbf || bytes[at + 2] !== 0xbd) {
      out.push(bytes[at]);
      continue;
    }
    for (; next < hex.length && hex[next] !== ' '; next += 2) {
      out.push(digit(hex, next) * 16 + digit(hex, next + 1));
    }
    next++;
    at += 2;
  }
  if (next === hex.length + 1 && !/[^\da-f ]/.test(hex)) return out.view();
  sink.remark('the "b" event does not fit the event before it, whose invalid UTF-8 stays U+FFFD');
  return undefined;
}

function digit(hex: string, at: number): number {
  const code = hex.charCodeAt(at);
  return code - (code > 0x39 ? 0x57 : 0x30);
}

function readHeader(header: Header | null, sink: Sink): void {
  if (header?.version !== 1 && header?.version !== 2 && header?.version !== 3) {
    throw new ImportError('the header names no asciicast version from 1 to 3', sink.line());
  }
  const cols = header.term?.cols ?? header.width;
  const rows = header.term?.rows ?? header.height;
  // A recorder that has no terminal writes zeros.
  if (typeof cols === 'number' && typeof rows === 'number' && (cols || rows)) {
    sink.resize(cols || DEFAULT_SIZE.cols, rows || DEFAULT_SIZE.rows);
  } else sink.remark('the header states no size');
  if (typeof header.title === 'string') sink.title = header.title;
  const { profile, quirks, theme } = header.vtlab ?? {};
  const word = (value: unknown): string =>
    typeof value === 'string' ? value : value === true ? 'on' : value === false ? 'off' : '?';
  if (profile) sink.set(`profile ${word(profile)}`);
  for (const [name, to] of Object.entries(quirks ?? {})) sink.set(`quirk ${name} ${word(to)}`);
  if (theme) sink.set(`theme ${word(theme)}`);
}

function readVersion1(text: string, sink: Sink): void {
  const whole = parseJson(text) as Header | undefined;
  // A file that was cut off is closed after its last whole frame.
  const lastFrame = whole ? undefined : [...text.matchAll(/"\s*\]/g)].slice(-50).reverse();
  let cast = whole;
  for (const { index, 0: end } of lastFrame ?? []) {
    cast ??= parseJson(`${text.slice(0, index + end.length)}]}`) as Header | undefined;
  }
  if (!cast) throw new ImportError("the asciicast's header is not whole JSON", sink.line());
  readHeader(cast, sink);
  if (!Array.isArray(cast.stdout)) throw new ImportError('the asciicast has no "stdout" list');
  const waitUntil = clock(cast, sink);
  let now = 0;
  cast.stdout.forEach((frame: unknown, index) => {
    if (!Array.isArray(frame) || typeof frame[0] !== 'number' || typeof frame[1] !== 'string') {
      throw new ImportError(`frame ${index + 1} is not like [0.5, "text"]`);
    }
    waitUntil((now += Math.max(0, frame[0])));
    sink.send(frame[1]);
  });
  if (!whole) sink.remark(CUT_OFF, text.trimEnd().split('\n').length);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
