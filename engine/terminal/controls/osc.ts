// Hyperlinks, and what shells and programs tell the terminal about themselves.
import { lists } from '../actions/reply.ts';
import type { Machine } from '../machine.ts';
import { ITERM, XTERM } from '../sources.ts';
import { quote } from '../words.ts';
import { type Control, type Entry, family, string } from './define.ts';

const MAX_URI = 4096;

export function osc(code: number, entry: Omit<Parameters<typeof string>[2], 'mnemonic'>): Control {
  return string('osc', code, { ...entry, id: `OSC-${code}`, mnemonic: `OSC ${code}` });
}

/** What stands before the first separator, and all that follows it. */
export function cut(data: string, separator = ';'): [string, string] {
  const at = data.indexOf(separator);
  return at < 0 ? [data, ''] : [data.slice(0, at), data.slice(at + 1)];
}

/** The `key=value:key=value` with which kitty's strings begin. */
export function metadataOf(data: string): Record<string, string | undefined> {
  return Object.fromEntries(
    cut(data)[0]
      .split(':', 64)
      .map((pair) => cut(pair, '=')),
  );
}

/** An id that a reply repeats, with nothing in it that could pass for a key or a command. */
export function safeId(id = ''): string {
  return id.slice(0, 256).replace(/[^\w+.-]/g, '');
}

/** Whether the profile's terminal has this OSC. If not, the step keeps its meaning and says so. */
export function hasOsc(term: Machine, code: number): boolean {
  const has = lists(term, 'OSC', code);
  if (!has) term.remark = 'this terminal skips it';
  return has;
}

function setLink(term: Machine, data: string): void {
  const [options, uri] = cut(data);
  const id = /(?:^|:)id=([^:]*)/.exec(options)?.[1] ?? '';
  const fits = data.length <= MAX_URI;
  if (!fits) term.remark = `a link of more than ${MAX_URI} characters is dropped`;
  term.pen.annotate({ link: uri && fits ? { uri, id } : null });
}

/** A string that is recognised and named, and that changes nothing in the model. */
function notice(
  code: number,
  name: string,
  what: string,
  source: Entry['source'],
  data: string,
): Control {
  return osc(code, {
    name,
    summary: `${what}. The model skips it.`,
    source,
    example: `\x1b]${code};${data}\x07`,
    data: 'data',
    explain: (_, text) => `${what[0].toLowerCase()}${what.slice(1)}: ${quote(text)}`,
  });
}

export const oscControls = family('osc', [
  osc(7, {
    name: 'Current Directory',
    summary: 'Tell the terminal the shell’s folder, as a file URL.',
    source: 'Apple Terminal and VTE',
    example: '\x1b]7;file://host/srv\x07',
    data: 'url',
    explain: (_, url) => `the current folder is ${quote(url)}`,
    run(term, url) {
      if (url.length <= MAX_URI) term.device.directory = url;
      else term.ignore(`an address of more than ${MAX_URI} characters is dropped`);
    },
  }),
  osc(8, {
    name: 'Hyperlink',
    summary: 'Make the text that follows a link. An empty address ends it.',
    source: 'Hyperlinks in Terminal Emulators (VTE and iTerm2)',
    example: '\x1b]8;;https://example.com\x1b\\a link\x1b]8;;\x1b\\',
    data: 'options;address',
    explain: (term, data) =>
      term.pen.note?.link ? `start a link to ${quote(cut(data)[1])}` : 'end the link',
    run: setLink,
  }),
  osc(1337, {
    name: 'iTerm2 Image or Command',
    summary: 'Show an inline image, or give iTerm2 another command. The model skips it.',
    source: ITERM,
    example: 'a\x1b]1337;File=inline=1:AAAA\x07b',
    data: 'command',
    drawsImage: (sequence) => /^(Multipart)?File=[^:]*inline=1/.test(sequence.data()),
    explain: (_, data) =>
      /^(Multipart)?File/.test(data) ? 'an iTerm2 image, skipped' : `tell iTerm2 ${quote(data)}`,
  }),
  notice(3, 'Set X Property', 'Set a property of the window', XTERM, 'NAME=value'),
  notice(22, 'Pointer Shape', 'Set the pointer’s shape', XTERM, 'hand2'),
  notice(46, 'Log File', 'Name the log file', XTERM, 'log'),
  notice(50, 'Font', 'Set or ask for the font', XTERM, 'fixed'),
]);
