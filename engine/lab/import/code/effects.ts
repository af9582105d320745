// The calls that print, write to an emulator or wait. Any call that is not known is named.
import { excerpt } from '../../script/language.ts';
import { byteChar } from '../byte-text.ts';
import { Unreadable } from '../errors.ts';
import { formatBraces, formatConsole, formatPercent, untilNul } from './format.ts';
import { FUNCTIONS, goPrint, type Builtin } from './functions.ts';
import { byNames, encoded } from './methods.ts';
import {
  callableOf,
  codeOf,
  dataOf,
  itemsOf,
  joined,
  numberOf,
  Outside,
  show,
  stringOf,
  wrong,
  type Host,
  type Named,
  type Value,
} from './values.ts';

/** Thrown to end the program. */
export class Exit {}

const STDOUT = new Outside('stdout');
const MODULES =
  /^(?:(?:std|io|sys|os|fmt|process|Deno|shutil|thread|window|this|self|fs|pyte|xterm(?=\.Terminal)|syscall|time(?=\.(?:Duration|[sS]leep)))\.)+/;
const STREAM = /^(?:std(?:out|err)|out)(?:\.buffer)?(?=\.|$)/i;
const EMULATOR = /^(?:t|\w*(?:term|terminal|stream|parser|handler|screen|vt))\d*(?=\.\w+$)/i;

/** A name without its module, and with one word for every stream and one for every emulator. */
export function plainName(path: string): string {
  return path.replace(MODULES, '').replace(STREAM, 'stdout').replace(EMULATOR, 'term');
}

function checkStream(stream: Value | undefined): void {
  const name = stream instanceof Outside ? plainName(stream.path) : '';
  if (stream === 1 || stream === 2 || /^(stdout|stdout\.fd|STD(OUT|ERR)_FILENO)$/.test(name))
    return;
  throw stream instanceof Outside
    ? wrong(stream, '')
    : new Unreadable('this is not written to the terminal');
}

type Formatter = (args: Value[], host: Host, named: Named) => string;

const printing =
  (format: Formatter, end: string = ''): Builtin =>
  (args, host, named) => {
    host.print(format(args, host, named) + end);
  };

/** The same, with a stream as the first argument. */
const streaming =
  (format: Formatter, end: string = ''): Builtin =>
  ([stream, ...args], host, named) => {
    checkStream(stream);
    host.print(format(args, host, named) + end);
  };

const percent: Formatter = ([format, ...args], host) =>
  formatPercent(host.language === 'c' ? untilNul(stringOf(format)) : stringOf(format), args, host);
const braces: Formatter = ([format = '', ...args], host, named) =>
  host.language === 'powershell' && args.length === 0
    ? show(format, host)
    : formatBraces(stringOf(format), args, named, host);
const spaced: Formatter = (args, host) => joined(args, ' ', host);

/** The NUL that ends a C string is there to be written, if the count says so. */
function counted(data: Value | undefined, count: Value | undefined): string {
  return count === undefined ? dataOf(data) : `${dataOf(data)}\0`.slice(0, numberOf(count));
}

function emit(values: Value[], host: Host): void {
  for (const value of values.flat()) if (value !== null) host.print(`${show(value, host)}\n`);
}

export const PRINTS = byNames<Builtin>({
  print(args, host, named) {
    if (named.has('file')) checkStream(named.get('file'));
    host.print(
      joined(args, stringOf(named.get('sep') ?? ' '), host) + stringOf(named.get('end') ?? '\n'),
    );
  },
  'console.log console.error console.info console.warn': printing(formatConsole, '\n'),
  'printf Printf System.out.printf': printing(percent),
  'fprintf dprintf Fprintf': streaming(percent),
  'Print System.out.print': printing(goPrint),
  Fprint: streaming(goPrint),
  'Println println System.out.println': printing(spaced, '\n'),
  Fprintln: streaming(spaced, '\n'),
  'print! eprint! console.write console.out.write $host.ui.write': printing(braces),
  'println! eprintln! console.writeline console.out.writeline $host.ui.writeline': printing(
    braces,
    '\n',
  ),
  'write!': streaming(braces),
  'writeln!': streaming(braces, '\n'),
  puts: printing(([text]) => untilNul(stringOf(text)), '\n'),
  putchar: printing(([code]) => byteChar(codeOf(code))),
  fputs: ([text, stream], host, named) =>
    streaming(() => untilNul(stringOf(text)))([stream], host, named),
  'fputc putc': ([code, stream], host, named) =>
    streaming(() => byteChar(codeOf(code)))([stream], host, named),
  fwrite: ([data, size, count, stream], host, named) =>
    streaming(() => counted(data, numberOf(size) * numberOf(count)))([stream], host, named),
  'write writeSync WriteString Write': streaming(([data, count], host) =>
    counted(data, host.language === 'c' ? count : undefined),
  ),
  'stdout.write stdout.writeSync stdout.write_all stdout.Write stdout.WriteString'(
    [data, more],
    host,
  ) {
    host.print(
      typeof more === 'string'
        ? encoded(stringOf(data), more)
        : typeof data === 'string'
          ? data
          : dataOf(data),
    );
    if (typeof more === 'function') host.later(more, 0);
  },
  'stdout.writelines': printing(([lines], host) => joined(itemsOf(lines, host), '', host)),
  'write-host'(args, host, named) {
    const text = joined(
      [...args, named.get('-object') ?? []].flat(),
      stringOf(named.get('-separator') ?? ' '),
      host,
    );
    const switches = [...named.keys()];
    if (switches.some((name) => /^-[fb]/.test(name)))
      host.sink.unread("Write-Host's colours are the host's own, and were left out");
    host.print(switches.some((name) => name.startsWith('-n')) ? text : `${text}\n`);
  },
  'emit write-output echo out-host': (args, host, named) =>
    emit([...args, named.get('-inputobject') ?? null], host),
});

function feeding(end: string): Builtin {
  return ([data, done], host) => {
    host.feed((typeof data === 'string' ? data : dataOf(data)) + end);
    if (typeof done === 'function') host.later(done, 0);
  };
}

function emulator(cols: Value | undefined, rows: Value | undefined, { sink }: Host): Value {
  if (sink.length > 0) throw new Unreadable('this is a second terminal, and a script has one');
  if (cols !== undefined || rows !== undefined)
    sink.state(numberOf(cols ?? 80), numberOf(rows ?? 24));
  return new Outside('term');
}

const sleeping =
  (scale: number): Builtin =>
  ([time], { sink }) =>
    sink.wait(numberOf(time) * scale);

const OTHERS = byNames<Builtin>({
  'term.write term.writeSync term.writeP term.parse term.parseP term.feed term.feed_str term.process':
    feeding(''),
  'term.writeln': feeding('\r\n'),
  'term.reset': (_args, host) => host.feed('\x1bc'),
  'term.resize'(args, { sink, language }, named) {
    const [cols, rows] =
      language === 'python'
        ? [named.get('columns') ?? args[1], named.get('lines') ?? args[0]]
        : args;
    sink.resize(numberOf(cols ?? sink.size.cols), numberOf(rows ?? sink.size.rows));
  },
  'Terminal term.Terminal TestTerminal'([options], host) {
    const given = options instanceof Map ? options : new Map<string, Value>();
    if (given.get('convertEol') === true)
      host.sink.unread('convertEol is not read: turn LF into CR LF yourself');
    return emulator(given.get('cols'), given.get('rows'), host);
  },
  'Screen HistoryScreen': ([cols, rows], host, named) =>
    emulator(cols ?? named.get('columns'), rows ?? named.get('lines'), host),
  'Stream ByteStream': () => new Outside('term'),
  'stdout stdout.lock': () => STDOUT,
  open([path]) {
    if (typeof path === 'string' && /^\/dev\/(tty|stdout|stderr)$/.test(path)) return STDOUT;
    throw new Unreadable('this opens a file, which is not part of the paste');
  },
  'stdout.fileno fileno': () => 1,
  'bufio.NewWriter BufWriter.new': ([stream]) => stream,
  TextEncoder: () => new Outside('TextEncoder'),
  require: ([name]) =>
    new Outside(/xterm/.test(stringOf(name)) ? 'xterm' : stringOf(name).replace('node:', '')),
  sleep(args, host, named) {
    const scale = { python: 1000, c: 1000, powershell: 1000, go: 1, rust: 1, javascript: 1 }[
      host.language
    ];
    sleeping(scale)(args, host, named);
  },
  Sleep: sleeping(1),
  usleep: sleeping(0.001),
  'start-sleep'(args, { sink }, named) {
    const [name = '', time = args[0]] = [...named][0] ?? [];
    sink.wait(numberOf(time) * (name.startsWith('-m') ? 1 : 1000));
  },
  setTimeout: ([callback, ms = 0], host) => host.later(callableOf(callback), numberOf(ms)),
  Promise([start], host) {
    // What it waits for has happened by the time that the program goes on.
    callableOf(start)([() => null], new Map());
    host.later(() => null, -1);
  },
  'describe it test'(args) {
    callableOf(args.at(-1))([() => null], new Map());
  },
  'foreach-object': ([items, each]) =>
    [items].flat().forEach((item) => callableOf(each)([item], new Map())),
  'input getchar read-host console.readkey console.readline Scanln stdin.readline stdin.read'(
    [prompt],
    host,
  ) {
    if (host.language === 'python' && typeof prompt === 'string') host.print(prompt);
    host.sink.pauses++;
    return host.language === 'powershell' ? null : new Outside('what is typed');
  },
  'tty.setraw'(_args, { sink }) {
    sink.onlcr = false;
  },
  'exit Exit quit'() {
    throw new Exit();
  },
});

/** Calls that change nothing on the screen. Their arguments are not looked at. */
export function isSilent(name: string): boolean {
  return /^(assert|expect\b|chai\.|term\.(open|focus|loadAddon|dispose|on[A-Z]\w*)$|(stdout\.)?f?[fF]lush$|stdout\.close$|[\w.]*Addon$|setv?buf$|setlocale$|free$)/.test(
    name,
  );
}

export function callOutside({ path }: Outside, args: Value[], named: Named, host: Host): Value {
  const name = plainName(path);
  const builtin = PRINTS.get(name) ?? OTHERS.get(name) ?? FUNCTIONS.get(name);
  if (builtin) return builtin(args, host, named) ?? null;
  throw new Unreadable(`${excerpt(path)} would have to be run, and nothing pasted is ever run`);
}

/** The values that the outside is known to have. */
export function outsideValue(path: string, { sink }: Host): Value {
  const name = plainName(path);
  if (
    /^(stdout\.columns|term\.(cols|columns)|console\.windowwidth|.*windowsize\.width)$/.test(name)
  )
    return sink.size.cols;
  if (/^(stdout\.rows|term\.(rows|lines)|console\.windowheight|.*windowsize\.height)$/.test(name))
    return sink.size.rows;
  if (name === 'time.Second' || name === 'time.Millisecond')
    return name === 'time.Second' ? 1000 : 1;
  return name === '__name__' ? '__main__' : new Outside(path);
}
