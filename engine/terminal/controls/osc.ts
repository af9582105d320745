// Hyperlinks, the clipboard, and what shells and programs tell the terminal about themselves.
import { mayReportContent, replyOsc } from '../actions/reply.ts';
import type { Machine } from '../machine.ts';
import { ITERM, KITTY, XTERM } from '../sources.ts';
import { plural, quote } from '../words.ts';
import { type Control, type Entry, family, string } from './define.ts';

const MAX_URI = 4096;

export function osc(code: number, entry: Omit<Parameters<typeof string>[2], 'mnemonic'>): Control {
  return string('osc', code, { ...entry, id: `OSC-${code}`, mnemonic: `OSC ${code}` });
}

/** What stands before the first semicolon, and all that follows it. */
function cut(data: string): [string, string] {
  const at = data.indexOf(';');
  return at < 0 ? [data, ''] : [data.slice(0, at), data.slice(at + 1)];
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
  osc(9, {
    name: 'Notification or Progress',
    summary: 'Show a notification or, after a 4, a progress bar. The model skips it.',
    source: `${ITERM}, and ConEmu’s`,
    example: '\x1b]9;Build finished\x07',
    data: 'text',
    explain: (_, text) =>
      text.startsWith('4;') ? `show progress: ${quote(text.slice(2))}` : `notify: ${quote(text)}`,
  }),
  osc(52, {
    name: 'Clipboard',
    summary:
      'Copy text, given in base64, or with ? ask for it. The model has a clipboard of its own.',
    source: XTERM,
    example: '\x1b]52;c;aGVsbG8=\x07\x1b]52;c;?\x07',
    quirks: ['window-ops-refused'],
    data: 'selection;base64',
    explain({ device }, data) {
      const [, text] = cut(data);
      if (text === '?') return 'ask for the clipboard';
      if (text !== device.clipboard) return 'empty the clipboard, since this is not base64';
      const bytes = Math.floor((text.replaceAll('=', '').length * 3) / 4);
      return `copy ${plural(bytes, 'byte')} to the clipboard`;
    },
    run(term, data, { endedByBell }) {
      const [targets, text] = cut(data);
      const selections = [...new Set((targets || 's0').match(/[cpqs0-7]/g))].join('');
      if (text !== '?') term.device.clipboard = /[^\w+/=]/.test(text) ? '' : text;
      else if (mayReportContent(term))
        replyOsc(term, `52;${selections};${term.device.clipboard}`, endedByBell);
    },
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
  notice(99, 'Notification (kitty)', 'Notify', KITTY, ';Done'),
  notice(777, 'Notification (urxvt)', 'Call an extension', 'rxvt-unicode', 'notify;Build;Done'),
]);
