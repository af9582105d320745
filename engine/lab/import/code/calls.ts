// Every call that is known. Any other is refused.
import { excerpt } from '../../script/language.ts';
import { byteChar, bytewise, joinTexts } from '../byte-text.ts';
import { PYTE, XTERM } from './emulators.ts';
import { formatBraces, formatPercent, untilNul } from './format.ts';
import { promoted, repeated } from './operators.ts';
import type { Program } from './program.ts';
import { refusal, type Language } from './syntax.ts';
import * as values from './values.ts';

const { bytes, characterOf, codeOf, itemsOf, kindOf, library, numberOf, show, textOf } = values;
type Value = values.Value;

/** `take` gives a named argument. One that is not taken is refused. */
type Builtin = (args: Value[], program: Program, take: (name: string) => Value) => Value | void;

/** A key is one or more names, then a pattern for the kinds of the arguments. A method's object comes first. */
export type Builtins = Record<string, Builtin>;

type Formatter = (...args: Parameters<Builtin>) => string;

const printing =
  (format: Formatter, buffer?: string, end: string = ''): Builtin =>
  (args, program, take) =>
    program.print(format(args, program, take) + end, buffer);
const toStream =
  (builtin: Builtin): Builtin =>
  (args, ...rest) =>
    builtin(args.slice(1), ...rest);
const sleeping =
  (ms: number): Builtin =>
  ([time], { sink }) =>
    sink.wait(numberOf(time) * ms);

const joined = (args: Value[], separator: string): string => joinTexts(args.map(show), separator);
const first: Formatter = ([data]) => textOf(data);
const spaced: Formatter = (args) => joined(args, ' ');
const percent: Formatter = ([format, ...args], { language }) =>
  formatPercent(language === 'c' ? untilNul(textOf(format)) : textOf(format), args, language);
const braces: Formatter = ([format = '', ...args], program, take) =>
  formatBraces(
    textOf(format),
    args,
    (name) => take(name) ?? (program.language === 'rust' ? program.find(name)?.value : undefined),
  );
const flush: Builtin = (_, program) => program.flush();
const repetition: Builtin = ([text, count]) => repeated(textOf(text), count);
const byteList: Builtin = ([list]) =>
  bytes(Array.from(itemsOf(list), (item) => byteChar(codeOf(item, 0xff))).join(''));

/** Go's Print puts a space between two operands only if neither is a string. */
const goPrint: Formatter = (args) => {
  const isGap = (at: number): boolean => kindOf(args[at]) + kindOf(args[at - 1]) === 'intint';
  return args.map((arg, at) => (isGap(at) ? ' ' : '') + show(arg)).join('');
};

/** Perl writes a byte for each character, or with -CS their UTF-8. Without it, a wide one warns. */
const perlPrint = (format: Formatter): Builtin =>
  printing((args, program, take) => {
    const text = format(args, program, take);
    if (program.switches.includes('C'))
      return text.replace(/\p{Cs}/gu, (byte) => String.fromCharCode(byte.charCodeAt(0) & 0xff));
    if (/[^\0-\x7f\p{Cs}]/u.test(text)) throw refusal('a wide character without -CS');
    return text;
  });

/** The NUL that ends a C string is there to be written. */
function counted(data: Value, count: number): string {
  const all = `${bytewise(textOf(data))}\0`;
  if (count < 0 || count > all.length) throw refusal('a write past the end of its string');
  return all.slice(0, count);
}

const BUILTINS: Record<Language, Builtins> = {
  python: {
    'print(.*)'(args, program, take) {
      const [separator = ' ', end = '\n', file, flushes] = ['sep', 'end', 'file', 'flush'].map(
        take,
      );
      if (file !== undefined && kindOf(file) !== 'sys.stdout') throw refusal('this file');
      if (kindOf(separator) !== 'text' || kindOf(end) !== 'text') throw refusal('this sep or end');
      program.print(joined(args, show(separator)) + show(end), 'text');
      if (kindOf(flushes) === 'True') program.flush();
    },
    'sys.stdout.write stdout.write(text)': printing(first, 'text'),
    'sys.stdout.buffer.write(bytes)': printing(first, 'bytes'),
    'os.write(1, bytes)': toStream(printing(first)),
    'sys.stdout.flush stdout.flush input()': flush,
    'sys.stdout.buffer.flush()': (_, program) => program.flush('bytes'),
    'sys.stdout.fileno()': () => 1,
    'sys.stdin.fileno()': () => 0,
    'os.get_terminal_size shutil.get_terminal_size()': () => library('<size>'),
    'tty.setraw([01]|sys.stdin|sys.stdout)': (_, { sink }) => void (sink.onlcr = false),
    'time.sleep sleep(\\d+|float)': sleeping(1000),
    'chr(\\d+)': ([code]) => characterOf(code),
    'str(-?\\d+|text)': ([value]) => show(value),
    'bytes(list)': byteList,
    '<text>.encode(text)': ([text]) => bytes(textOf(text)),
    '<text>.format(.*)': braces,
    '<text>.join(text, list|text, tuple)': ([separator, list]) =>
      joinTexts(itemsOf(list).map(onlyText), textOf(separator)),
    ...PYTE,
  },
  javascript: {
    'process.stdout.write(text|bytes)': printing(first),
    // On a tty, console.log colours a number that no format takes.
    'console.log(text(, text)*|text, .*|)'(args, program, take) {
      const isFormat = args.length > 1 && textOf(args[0]).includes('%');
      program.print(
        `${isFormat ? percent(args, program, take) : joinTexts(args.map(onlyText), ' ')}\n`,
      );
    },
    'String.fromCharCode([\\d, ]+)': (codes) =>
      codes.map((code) => characterOf(code, 0xffff)).join(''),
    'String(-?\\d+|text)': ([value]) => show(value),
    'Buffer.from Uint8Array(list)': byteList,
    'Buffer.from(text, text)'([text, encoding]) {
      if (encoding !== 'latin1' || /[^\0-\xff]/.test(textOf(text))) throw refusal('this encoding');
      return bytes(textOf(text).replace(/[\x80-\xff]/g, (char) => byteChar(char.charCodeAt(0))));
    },
    '<text>.repeat(text, \\d+)': repetition,
    '<list>.join(list, text)': ([list, separator]) => joined(itemsOf(list), textOf(separator)),
    ...XTERM,
  },
  c: {
    'printf(text.*)': printing(percent, 'stdio'),
    'fprintf(stdout, text.*)': toStream(printing(percent, 'stdio')),
    'puts(text)': printing(([text]) => untilNul(textOf(text)), 'stdio', '\n'),
    'fputs(text, stdout)': printing(([text]) => untilNul(textOf(text)), 'stdio'),
    'putchar(\\d+)': printing(([code]) => byteChar(numberOf(code)), 'stdio'),
    'fwrite(text, 1, (\\d+|size), stdout)': printing(
      ([text, , count]) => counted(text, numberOf(count)),
      'stdio',
    ),
    'write((1|STDOUT_FILENO), text, (\\d+|size))': printing(([, text, count]) =>
      counted(text, numberOf(count)),
    ),
    'strlen(text)': ([text]) => ({ kind: 'size', number: bytewise(untilNul(textOf(text))).length }),
    'fflush(stdout)': flush,
    'getchar()': () => undefined,
    'sleep(\\d+)': sleeping(1000),
    'usleep(\\d+)': sleeping(0.001),
  },
  go: {
    'fmt.Print(.*)': printing(goPrint),
    'fmt.Println(.*)': printing(spaced, undefined, '\n'),
    'fmt.Printf(text.*)': printing(percent),
    'fmt.Fprint(os.Stdout.*)': toStream(printing(goPrint)),
    'fmt.Fprintln(os.Stdout.*)': toStream(printing(spaced, undefined, '\n')),
    'fmt.Fprintf(os.Stdout, text.*)': toStream(printing(percent)),
    'fmt.Sprintf(text.*)': percent,
    'os.Stdout.WriteString(text)': printing(first),
    'os.Stdout.Write(bytes)': printing(first),
    '[]byte(text)': ([text]) => bytes(textOf(text)),
    'strings.Repeat(text, \\d+)': repetition,
  },
  rust: {
    'print!(text.*)': printing(braces),
    'println!(text.*|)': printing(braces, undefined, '\n'),
    'write!(<stdout>, text.*)': toStream(printing(braces)),
    'writeln!(<stdout>(, text.*)?)': toStream(printing(braces, undefined, '\n')),
    'format!(text.*)': braces,
    'std.io.stdout io.stdout stdout <stdout>.lock()': () => library('<stdout>'),
    '<stdout>.write_all(bytes)': printing(first),
    '<stdout>.flush <nothing>.unwrap(nothing|)': flush,
    '<text>.repeat(text, \\d+)': repetition,
    '<text>.as_bytes(text)': ([text]) => bytes(textOf(text)),
  },
  powershell: {
    '[console].write [console].out.write(text|char|-?\\d+)': printing(spaced),
    '[console].writeline(text|char|-?\\d+|)': printing(spaced, undefined, '\n'),
  },
  perl: {
    'print(.+)': perlPrint(
      (args, { switches }) => joined(args, '') + (switches.includes('l') ? '\n' : ''),
    ),
    'say(.+)': perlPrint((args, { switches }) => {
      if (switches.includes('e')) throw refusal('say, which needs -E in place of -e');
      return `${joined(args, '')}\n`;
    }),
    'printf(text.*)': perlPrint(percent),
    'sprintf(text.*)': percent,
    'chr(\\d+)': ([code]) => (numberOf(code) > 0xff ? characterOf(code) : byteChar(numberOf(code))),
    'sleep(\\d+)': sleeping(1000),
  },
};

function onlyText(value: Value): string {
  if (typeof value === 'string') return value;
  throw refusal(`${kindOf(value)} in place of a string`);
}

const SIGNATURES = new Map<string, { kinds: RegExp; builtin: Builtin }[]>();
for (const [language, builtins] of Object.entries(BUILTINS)) {
  for (const [key, builtin] of Object.entries(builtins)) {
    const [names, kinds] = key.split(/(\(.*)/);
    const signature = { kinds: new RegExp(`^${kinds}$`), builtin };
    for (const name of names.split(' ').map((each) => `${language} ${each}`))
      SIGNATURES.set(name, [...(SIGNATURES.get(name) ?? []), signature]);
  }
}

export function call(
  of: Value,
  method: string | undefined,
  given: Value[],
  named: Map<string, Value>,
  program: Program,
): Value {
  if (typeof of === 'object' && of.kind === 'helper' && !method && named.size === 0)
    return of.call(given);
  const isLibrary = typeof of === 'object' && of.kind === 'library';
  const name = (isLibrary ? of.path : `<${kindOf(of)}>`) + (method ? `.${method}` : '');
  const args = (isLibrary ? given : [of, ...given]).map((arg) => promoted(arg, program.language));
  const shape = args.map((arg) => (typeof arg === 'number' ? arg : kindOf(arg))).join(', ');
  const found = SIGNATURES.get(`${program.language} ${name}`)?.find(({ kinds }) =>
    kinds.test(shape),
  );
  if (!found) throw refusal(`the call ${excerpt(`${name}(${shape})`, 60)}`);
  const untaken = new Set(named.keys());
  const result = found.builtin(args, program, (key) => (untaken.delete(key), named.get(key)));
  if (untaken.size > 0) throw refusal(`${excerpt([...untaken].join(', '))} in a call of ${name}`);
  return result ?? undefined;
}
