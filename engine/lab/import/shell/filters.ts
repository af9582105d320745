// The few programs that reproductions use to make text.
import { fromBase64 } from '../../link/base64.ts';
import { ByteBuffer, excerpt, fromUtf8 } from '../../script/language.ts';
import { unescape } from '../backslashes.ts';
import { bytesOf, bytewise, checkLength, joinTexts, repeat, textOf } from '../byte-text.ts';
import { Unreadable } from '../errors.ts';
import { fromHex } from '../formats/encoded.ts';
import { zeroPadded } from './braces.ts';
import { DECIMAL } from './conversions.ts';
import { characterSet } from './pattern.ts';
import { formatAll } from './print.ts';
import { unsupported, type Command, type Shell } from './shell.ts';

/** How much of an endless stream is made, for `head` to cut. */
const ENDLESS_LENGTH = 1 << 20;

/**
 * Splits options from operands. `valued` has the letters of options that take a value.
 * Of a repeated one `options` keeps the last, and `values` has every value in order.
 */
export function readOptions(
  command: string,
  args: string[],
  flags: string,
  valued: string = '',
): [options: Map<string, string>, operands: string[], values: string[]] {
  const values: string[] = [];
  const options = new Map<string, string>();
  const rest = [...args];
  while (/^-[^\d.]/.test(rest[0] ?? '')) {
    const word = rest.shift() ?? '';
    if (word === '--') break;
    for (let at = 1; at < word.length; at++) {
      if (valued.includes(word[at])) {
        const value = word.slice(at + 1) || (rest.shift() ?? '');
        options.set(word[at], value);
        values.push(value);
        break;
      }
      if (!flags.includes(word[at])) throw unsupported(command, word);
      options.set(word[at], '');
    }
  }
  return [options, rest, values];
}

export function fileText(shell: Shell, name: string): string {
  if (name === '/dev/null') return '';
  shell.endless ||= name === '/dev/zero';
  const text = name === '/dev/zero' ? '\0'.repeat(ENDLESS_LENGTH) : shell.files.get(name);
  if (text === undefined) throw shell.outside(`the file ${excerpt(name)} is not part of the paste`);
  shell.sink.spend(text.length >> 8);
  return text;
}

export function inputOf(shell: Shell, command: string, files: string[]): string {
  const names = files.length > 0 ? files : ['-'];
  return joinTexts(
    names.map((name) => (name === '-' ? shell.takeInput(command) : fileText(shell, name))),
    '',
  );
}

const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/** The fast path of `seq`, for whole numbers that rise: it makes no string for each. */
function countedLines(first: number, step: number, count: number): string {
  const out = new ByteBuffer();
  for (let at = 0, digits = 1, nextPower = 10; at < count; at++) {
    let value = first + at * step;
    for (; value >= nextPower; nextPower *= 10) digits++;
    out.reserve(digits + 1);
    for (let place = out.length + digits - 1; place >= out.length; place--) {
      out.data[place] = 0x30 + (value % 10);
      value = (value / 10) | 0;
    }
    out.length += digits;
    out.push(0x0a);
  }
  checkLength(out.length - 1);
  return fromUtf8(out.view());
}

const seq: Command = (shell, args) => {
  const [options, numbers] = readOptions('seq', args, 'w', 'sf');
  if (numbers.length < 1 || numbers.length > 3 || !numbers.every((n) => DECIMAL.test(n))) {
    throw unsupported('seq', ...args);
  }
  const [first, step] = [
    numbers.length > 1 ? numbers[0] : '1',
    numbers.length > 2 ? numbers[1] : '1',
  ];
  const last = Number(numbers.at(-1));
  if (Number(step) === 0) throw unsupported('seq', ...args);
  const places = Math.min(Math.max(...[first, step].map((n) => n.split('.')[1]?.length ?? 0)), 20);
  const length = Math.max(Math.floor((last - Number(first)) / Number(step) + 1e-9) + 1, 0);
  checkLength(length * Math.max(String(length).length, 2));
  shell.sink.spend(length / 4);
  const format = options.get('f');
  const width = options.has('w') ? Math.max(first.length, last.toFixed(places).length) : 0;
  const separator = options.get('s') ?? '\n';
  const isPlain = !format && width === 0 && numbers.every((n) => /^\d{1,9}$/.test(n));
  if (isPlain && separator === '\n' && length > 0)
    return shell.write(countedLines(Number(first), Number(step), length));
  const items = Array.from({ length }, (_, i) => {
    const text = (Number(first) + i * Number(step)).toFixed(places);
    return format
      ? formatAll(shell, format.replaceAll('\\', '\\\\'), [text])
      : zeroPadded(text, width);
  });
  if (length > 0) shell.write(`${joinTexts(items, separator)}\n`);
};

const yes: Command = (shell, args) => {
  const line = `${args.length > 0 ? args.join(' ') : 'y'}\n`;
  shell.endless = true;
  shell.write(repeat(line, Math.ceil(ENDLESS_LENGTH / line.length)));
};

function cutter(command: 'head' | 'tail'): Command {
  return (shell, args) => {
    const spelled = args.map((arg, index) => (index === 0 ? arg.replace(/^-(\d+)$/, '-n$1') : arg));
    const [options, files] = readOptions(command, spelled, '', 'nc');
    const amount = options.get('c') ?? options.get('n') ?? '10';
    if (!/^\d+$/.test(amount)) throw unsupported(command, ...args);
    const text = inputOf(shell, command, files);
    const items = options.has('c') ? bytewise(text) : linesOf(text);
    const count = Number(amount);
    if (command === 'head' && shell.endless) {
      checkLength(count);
      if (count > items.length)
        throw new Unreadable('head takes more than 1 MiB of an endless stream');
      shell.endless = false;
    }
    const kept =
      command === 'head' ? items.slice(0, count) : items.slice(Math.max(items.length - count, 0));
    shell.write(typeof kept === 'string' ? kept : kept.join(''));
  };
}

const tr: Command = (shell, args) => {
  const [options, sets] = readOptions('tr', args, 'd');
  if (sets.length !== (options.has('d') ? 1 : 2) || /\[.\*\d*\]/.test(sets.join()))
    throw unsupported('tr', ...args);
  const [from, to = ['']] = sets.map((set) => characterSet(bytewise(unescape(set, 'printf'))));
  const table = new Map(
    from.map((char, index) => [char, to[Math.min(index, to.length - 1)] ?? '']),
  );
  shell.write(bytewise(shell.takeInput('tr')).replace(/./gs, (char) => table.get(char) ?? char));
};

function decoder(
  command: string,
  flags: RegExp,
  decode: (text: string) => Uint8Array | null,
): Command {
  return (shell, args) => {
    const bytes = flags.test(args.join(' ')) ? decode(shell.takeInput(command)) : null;
    if (!bytes) throw unsupported(command, ...args);
    shell.write(textOf(bytes));
  };
}

export const FILTERS: Record<string, Command> = {
  seq,
  yes,
  tr,
  head: cutter('head'),
  tail: cutter('tail'),
  cat(shell, args) {
    // Reproductions end with it to hold the screen, or to show replies.
    const waits =
      !shell.streams.input && shell.strict === 0 && args.every((arg) => /^-\w/.test(arg));
    if (waits) shell.sink.remark('cat waits for the keyboard here, and sends nothing');
    else shell.write(inputOf(shell, 'cat', readOptions('cat', args, 'u')[1]));
  },
  base64: decoder('base64', /^(-d|-D|--decode)$/, fromBase64),
  xxd: decoder('xxd', /^(-r -ps?|-ps? -r)$/, fromHex),
  wc(shell, args) {
    const text = /^-[cl]$/.test(args.join(' ')) ? shell.takeInput('wc') : null;
    if (text === null) throw unsupported('wc', ...args);
    shell.write(`${args[0] === '-c' ? bytesOf(text).length : text.split('\n').length - 1}\n`);
  },
};
