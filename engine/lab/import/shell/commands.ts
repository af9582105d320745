// Every command that can be read. Any other is named and left out.
import { parse } from 'unbash';
import { excerpt } from '../../script/language.ts';
import { readProgram } from '../code/read.ts';
import type { Language } from '../code/syntax.ts';
import { rememberedByText } from '../remembered.ts';
import { evaluateText } from './arithmetic.ts';
import { testWords } from './conditions.ts';
import { fileText, FILTERS, inputOf, readOptions } from './filters.ts';
import { echo, print, printf } from './print.ts';
import { Jump, unsupported, type Command, type Shell } from './shell.ts';
import { terminalCommands } from './terminals.ts';
import { stty, tput } from './tput.ts';
import { xargs } from './xargs.ts';

const parseEvaluated = rememberedByText(parse);

const nothing: Command = () => 0;

const SECONDS: Record<string, number> = { '': 1, s: 1, m: 60, h: 3600, d: 86_400 };

const sleep: Command = ({ sink }, args) => {
  const [, amount = '0', unit = ''] = /^(\d*\.?\d*)([smhd]?)$/.exec(args[0] ?? '') ?? [];
  sink.wait(Number(amount) * SECONDS[unit] * 1000);
};

const read: Command = (shell, args) => {
  const [options, given] = readOptions('read', args, 'rsek', 'adinNptu');
  const names = given.length > 0 ? given : [options.get('a') ?? 'REPLY'];
  const { input } = shell.streams;
  if (!input) {
    for (const name of names) shell.variables.set(name, null);
    if (options.get('p')) shell.sink.remark('read sends nothing here: its prompt is left out');
    return void shell.sink.pauses++;
  }
  if (/[adnN]/.test([...options.keys()].join())) throw unsupported('read', ...args);
  const end = input.text.indexOf('\n');
  let line = end < 0 ? input.text : input.text.slice(0, end);
  input.text = end < 0 ? '' : input.text.slice(end + 1);
  if (!options.has('r')) line = line.replace(/\\(.)/g, '$1');
  const separators = given.length > 0 ? (shell.values('IFS')[0] ?? '') : '';
  names.forEach((name, index) => {
    if (separators.includes(' ')) line = line.trim();
    const cut =
      index === names.length - 1
        ? -1
        : line.split('').findIndex((char) => separators.includes(char));
    shell.variables.set(name, [cut < 0 ? line : line.slice(0, cut)]);
    line = cut < 0 ? '' : line.slice(cut + 1);
  });
  return end < 0 ? 1 : 0;
};

function jump(kind: string): Command {
  return (shell, [count]) => {
    const isLoop = kind === 'break' || kind === 'continue';
    throw new Jump(kind, Number(count ?? (isLoop ? 1 : shell.status)));
  };
}

/** `bash -c '…'`, or a script that the paste itself wrote. */
function otherShell(name: string): Command {
  return (shell, args) => {
    const short = args.filter((arg, at) => !(/^--(norc|noprofile|login)$/.test(arg) && at < 3));
    const [options, [first, ...rest]] = readOptions(name, short, 'ceufli');
    if (first === undefined && !shell.streams.input) {
      return shell.sink.remark(`${name} waits for the keyboard here: its prompt is left out`);
    }
    const isInline = options.has('c') && first !== undefined;
    const code = isInline ? first : first ? fileText(shell, first) : shell.takeInput(name);
    shell.sink.spend(code.length >> 4);
    return shell.subshell(() => {
      shell.functions.clear();
      for (const variable of shell.variables.keys()) {
        if (!shell.exported.has(variable)) shell.variables.delete(variable);
      }
      shell.echoReadsEscapes = name !== 'bash';
      shell.positional = isInline ? rest.slice(1) : rest;
      return shell.runForeign(parse(code));
    });
  };
}

/** `flags` are the options without a value, and `inline` those that give the code. */
function interpreter(language: Language, flags: string, inline: string): Command {
  return (shell, given) => {
    const args = given.map((arg) => arg.replace(/^-C(S|O|SD|SA|SDA)$/, '-C'));
    const [options, [file = '-'], lines] = readOptions(language, args, flags, inline);
    const letters = [...inline].filter((letter) => options.has(letter));
    // Only Perl takes several, each of them a line.
    const isRepeated =
      language !== 'perl' && args.filter((arg) => /^-\w?[ce]$/.test(arg)).length > 1;
    if (letters.length > 1 || isRepeated || given.some((arg) => /^-\w*C(?![SO])/.test(arg)))
      throw unsupported(language, ...given);
    const text = lines.length > 0 ? lines.join('\n') : inputOf(shell, language, [file]);
    shell.sink.spend(text.length >> 2);
    readProgram(text, language, shell.sink, shell.streams.out, [...options.keys()]);
  };
}

function runNamed(shell: Shell, [name, ...args]: string[]): number {
  return name === undefined ? 0 : runCommand(shell, name, args);
}

/** A command that no shell starts. The programs printf and echo have fewer escapes than bash's own. */
function runProgram(shell: Shell, words: string[]): number {
  const [name = '', format = ''] = words;
  if (/printf$/.test(name) && /\\[Ec]|%q/.test(format)) throw unsupported(...words);
  return shell.subshell(() => {
    shell.echoReadsEscapes = false;
    return runNamed(shell, words);
  });
}

const env: Command = (shell, args) => {
  const count = args.findIndex((arg) => !/^\w+=/.test(arg));
  if (count < 0) throw unsupported('env without a command');
  return shell.subshell(() => {
    for (const [name, value] of args.slice(0, count).map((arg) => arg.split(/=(.*)/s))) {
      shell.exported.add(name);
      shell.set(name, value);
    }
    return runProgram(shell, args.slice(count));
  });
};

const COMMANDS = new Map<string, Command>(
  Object.entries({
    ...FILTERS,
    ...terminalCommands(runProgram),
    xargs: xargs(runProgram),
    printf,
    echo,
    print,
    tput,
    stty,
    sleep,
    read,
    clear: (shell, args) => tput(shell, [...args, 'clear']),
    reset(shell) {
      tput(shell, ['reset']);
      shell.write('\r');
    },
    resize(shell, [flag, rows, cols]) {
      if (flag !== '-s') throw unsupported('resize without -s');
      shell.sink.resize(Number(cols), Number(rows));
    },
    ':': nothing,
    true: nothing,
    false: () => 1,
    wait: nothing,
    cd: nothing,
    chmod: nothing,
    shopt(shell, args) {
      if (args.includes('xpg_echo')) shell.echoReadsEscapes = args.includes('-s');
    },
    set(shell, args) {
      if (args[0] === '--') shell.positional = args.slice(1);
      else if (!/^[-+][^xv]*$/.test(args[0] ?? '')) throw unsupported('set', ...args);
    },
    trap(shell, [action, ...signals]) {
      if (!signals.some((signal) => /^(exit|0)$/i.test(signal))) return;
      shell.atExit = action === '-' ? '' : action;
    },
    unset(shell, args) {
      for (const name of args) shell.variables.set(name, name === 'IFS' ? [' \t\n'] : []);
    },
    shift(shell, [count = '1']) {
      shell.positional &&= shell.positional.slice(Number(count));
    },
    break: jump('break'),
    continue: jump('continue'),
    return: jump('return'),
    exit: jump('exit'),
    test: (shell, args) => Number(!testWords(shell, args)),
    '[': (shell, args) => Number(!testWords(shell, args.slice(0, -1))),
    let: (shell, args) => Number(!args.map((arg) => evaluateText(shell, arg)).at(-1)),
    expr(shell, args) {
      if (!args.every((arg) => /^(-?\d+|[-+*/%()])$/.test(arg))) throw unsupported('expr', ...args);
      shell.write(`${evaluateText(shell, args.join(' '))}\n`);
    },
    eval(shell, args) {
      shell.sink.spend(args.join(' ').length >> 4);
      return shell.runForeign(parseEvaluated(args.join(' ')));
    },
    command: runNamed,
    builtin: runNamed,
    env,
    exec(shell, args) {
      if (args.length === 0) throw unsupported('exec without a command');
      throw new Jump('exit', runProgram(shell, args));
    },
    bash: otherShell('bash'),
    sh: otherShell('sh'),
    dash: otherShell('dash'),
    zsh: otherShell('zsh'),
    python: interpreter('python', 'u', 'c'),
    python3: interpreter('python', 'u', 'c'),
    node: interpreter('javascript', '', 'e'),
    perl: interpreter('perl', 'wlC', 'eE'),
  } satisfies Record<string, Command>),
);

export function runCommand(shell: Shell, name: string, args: string[]): number {
  const command = COMMANDS.get(name) ?? COMMANDS.get(name.replace(/^(\/usr)?\/bin\//, ''));
  if (command) return command(shell, args) ?? 0;
  if (shell.files.has(name.replace(/^\.\//, ''))) {
    return runCommand(shell, 'bash', [name.replace(/^\.\//, ''), ...args]);
  }
  throw shell.outside(`${excerpt(name)} would have to be run, and nothing pasted is ever run`);
}
