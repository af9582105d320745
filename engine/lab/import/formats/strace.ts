import { excerpt } from '../../script/language.ts';
import { unescape } from '../backslashes.ts';
import { bytesOf, bytewise } from '../byte-text.ts';
import { afterPrompt } from '../prompts.ts';
import type { Sink } from '../sink.ts';
import type { TextFormat } from './define.ts';

const PREFIX = String.raw`^\s*(?:\[pid +\d+\] +|\d+ +)?(?:[\d:.]+ +)?`;
const TRANSFER = new RegExp(String.raw`${PREFIX}(write|read)v?\((\d+)(<[^>]*>+)?, (.*)$`);
const ANY_CALL = new RegExp(String.raw`${PREFIX}(\w+\(|<\.\.\. |--- |\+\+\+ |strace: |\| )`);
const STRING = /"((?:[^"\\]|\\.)*)"(\.\.\.)?/g;

interface Transfer {
  line: number;
  /** `write 1` */
  channel: string;
  isTerminal: boolean;
  text: string;
  isCut: boolean;
}

export const strace: TextFormat<'strace'> = {
  name: 'strace',
  label: 'strace lines',
  extensions: ['strace'],
  recognises: ({ head }) =>
    head
      .split('\n')
      .some((line) => TRANSFER.test(line) && /\) += -?\d+|<unfinished|"\.\.\., \d/.test(line)),
  read: readStrace,
};

function readStrace(text: string, sink: Sink): void {
  const lines = text.split('\n');
  const transfers = lines.map((line, index) => transferOf(line, index + 1));
  const all = transfers.filter((transfer) => transfer !== null);
  // A program writes to 1 and 2, or to a tty that it opened; an emulator reads from its PTY.
  const hasEscape = ({ text }: Transfer): boolean => text.includes('\x1b');
  const toTerminal = all.filter(({ isTerminal }) => isTerminal);
  const other = all.find((one) => hasEscape(one) && one.channel !== 'read 0');
  const onlyOther =
    other && !toTerminal.some(hasEscape) && (toTerminal.length === 0 || other.channel[0] === 'w');
  const chosen = new Set(
    onlyOther ? all.filter((one) => one.channel === other.channel) : toTerminal,
  );
  // A program that writes CR LF itself has turned the tty's translation off.
  sink.onlcr = [...chosen].every(
    ({ text, channel }) => channel[0] === 'w' && !text.includes('\r\n'),
  );

  const left = new Set<string>();
  lines.forEach((line, index) => {
    sink.line = () => index + 1;
    const transfer = transfers[index];
    const size = /WINSZ, \{ws_row=([1-9]\d*), ws_col=([1-9]\d*)/.exec(line)?.map(Number);
    if (size && (!sink.stated || size[2] !== sink.size.cols || size[1] !== sink.size.rows)) {
      if (sink.stated) sink.resize(size[2], size[1]);
      else sink.state(size[2], size[1]);
    }
    if (!transfer) {
      const isKnown = line.trim() === '' || ANY_CALL.test(line) || afterPrompt(line) !== null;
      if (!isKnown) sink.remark(`this is no line of strace, and was left out: ${excerpt(line)}`);
    } else if (chosen.has(transfer)) {
      sink.print(transfer.text);
      if (transfer.isCut) sink.unread('strace cut this string short: record again with -s 65535');
    } else if (transfer.channel === 'read 0') sink.input(bytesOf(transfer.text));
    else if (transfer.channel[0] === 'w' && !left.has(transfer.channel)) {
      left.add(transfer.channel);
      sink.remark(`writes to descriptor ${transfer.channel.slice(6)} were left out`);
    }
  });
}

function transferOf(source: string, line: number): Transfer | null {
  const [, call, descriptor, path = '', rest] = TRANSFER.exec(source) ?? [];
  if (!call) return null;
  const strings = [...rest.matchAll(STRING)];
  const text = bytewise(strings.map((string) => unescape(string[1], 'c')).join(''));
  const result = /\) += (-?\d+)[^"]*$/.exec(rest);
  const done = result ? Math.max(Number(result[1]), 0) : Infinity;
  if (done === 0) return null;
  return {
    line,
    channel: `${call} ${descriptor}`,
    isTerminal:
      call === 'write' && (path ? /\/dev\/(pts|tty)/.test(path) : /^[12]$/.test(descriptor)),
    text: text.slice(0, done),
    isCut: result ? done > text.length : strings.some((string) => string[2]),
  };
}
