// One simple command: its assignments, its redirections and its call.
import type { Assignment, Command, Redirection } from 'unbash';
import { excerpt } from '../../script/language.ts';
import { checkLength } from '../byte-text.ts';
import { Unreadable } from '../errors.ts';
import { remembered } from '../remembered.ts';
import { runCommand } from './commands.ts';
import { fileText } from './filters.ts';
import { numberOf } from './parameters.ts';
import { Jump, unsupported, type Shell, type Streams, type Write } from './shell.ts';
import { expandParts, expandText, expandWord, substitute } from './words.ts';

const DECLARATIONS = new Set(['local', 'declare', 'typeset', 'export', 'readonly']);

type Hidden = Shell['hidden'][number];
type Body = NonNullable<ReturnType<Shell['functions']['get']>>;

/** The assignments and the words of a command. Throws if bash would misread them. */
const partsOf = remembered((node: Command) => {
  const assignments = node.prefix.filter((item) => item.type === 'Assignment');
  const words = node.name ? [node.name, ...node.args] : [];
  checkSpelling(words.map(({ text }) => text));
  if (words.some(({ text, end }) => /^[-=]+$/.test(text) && node.redirects[0]?.pos === end))
    throw new Unreadable('bash would take this arrow for a redirection: take the note out');
  return { assignments, words };
});

export function runSimple(shell: Shell, node: Command, runBody: (body: Body) => number): number {
  if (DECLARATIONS.has(node.name?.text ?? '')) return declare(shell, node);
  const { assignments, words } = partsOf(node);
  const args: string[] = [];
  let name: string | undefined;
  for (const word of words) {
    for (const field of word.type === 'Word' ? expandWord(shell, word) : [word.text]) {
      if (name === undefined) name = field;
      else args.push(field);
    }
  }
  const hidden: Hidden | undefined =
    name !== undefined && assignments.length > 0 ? new Map() : undefined;
  try {
    for (const assignment of assignments) {
      if (hidden) hide(shell, hidden, assignment.name);
      if (hidden) shell.exported.add(assignment.name);
      assign(shell, assignment);
    }
    return redirected(shell, node.redirects, () => {
      // Assignments alone have the status of their last substitution.
      if (name === undefined)
        return assignments.some(({ text }) => /\$\((?!\()|`/.test(text)) ? shell.status : 0;
      const body = shell.functions.get(name);
      return body ? call(shell, args, () => runBody(body)) : runCommand(shell, name, args);
    });
  } finally {
    if (hidden) restore(shell, hidden);
  }
}

/** Refuses words that bash would take, but in a way that nobody who wrote them meant. */
function checkSpelling(words: string[]): void {
  if (
    /^echo .*['"]( [a-z,.]+)* (in|is|it|the|and|but|should)( [a-z,.]+){2,}$/i.test(words.join(' '))
  )
    throw new Unreadable('the words after the quote look like a sentence, which echo would print');
  words.forEach((word, at) => {
    if (/^\\(e\\?[[\]]|033|x1b)/i.test(word)) {
      throw new Unreadable(
        `outside quotes, bash drops the backslash of ${excerpt(word)}, unlike fish`,
      );
    }
    const isText = words[0] === 'echo' || (words[0] === 'printf' && (at > 1 || words.length < 3));
    if (/^[–—−]/.test(word) && !isText) {
      throw new Unreadable(`${excerpt(word)} has a long dash, probably in place of - or --`);
    }
  });
}

function call(shell: Shell, args: string[], run: () => number): number {
  const { positional } = shell;
  const hidden: Hidden = new Map();
  shell.hidden.push(hidden);
  shell.positional = args;
  try {
    return shell.sink.nested(run);
  } catch (error) {
    if (error instanceof Jump && error.kind === 'return') return error.count;
    throw error;
  } finally {
    shell.positional = positional;
    shell.hidden.pop();
    restore(shell, hidden);
  }
}

function hide(shell: Shell, hidden: Hidden, name: string): void {
  if (!hidden.has(name))
    hidden.set(name, shell.variables.get(name)?.slice() ?? shell.variables.get(name));
}

function restore(shell: Shell, hidden: Hidden): void {
  for (const [name, value] of hidden) {
    if (value === undefined) shell.variables.delete(name);
    else shell.variables.set(name, value);
  }
}

function declare(shell: Shell, { name, args }: Command): number {
  const hidden = /^(export|readonly)$/.test(name?.text ?? '') ? undefined : shell.hidden.at(-1);
  for (const arg of args) {
    if (/^-.*[^-arx]/.test(arg.text)) throw unsupported(name?.text ?? '', arg.text);
    if (arg.text.startsWith('-')) continue;
    if (hidden) hide(shell, hidden, arg.type === 'Word' ? arg.value : arg.name);
    if (name?.text === 'export' || args[0].text === '-x')
      shell.exported.add(arg.type === 'Word' ? arg.value : arg.name);
    if (arg.type === 'Assignment') assign(shell, arg);
    else if (hidden) shell.variables.set(arg.value, []);
  }
  return 0;
}

function assign(shell: Shell, { name, value, index, append }: Assignment): void {
  try {
    const before = append ? (shell.lookUp(name) ?? []) : [];
    if (value.type === 'ArrayValue') {
      if (value.elements.some(({ text }) => /^\[.*\]=/.test(text)))
        throw unsupported(`the keys of ${name}`);
      shell.sink.spend(before.length / 64);
      shell.variables.set(
        name,
        before.concat(value.elements.flatMap((word) => expandWord(shell, word))),
      );
    } else {
      const at = index ? numberOf(shell, index) : 0;
      shell.set(name, (before.at(at) ?? '') + expandText(shell, value), at);
    }
  } catch (error) {
    shell.variables.set(name, null);
    throw error;
  }
}

export function redirected(
  shell: Shell,
  redirects: readonly Redirection[],
  run: () => number,
): number {
  if (redirects.length === 0) return run();
  const streams = { ...shell.streams };
  for (const redirect of redirects) apply(shell, redirect, streams);
  return shell.withStreams(streams, run);
}

function apply(shell: Shell, redirect: Redirection, streams: Streams): void {
  if (redirect.type === 'HereDoc') {
    const { body, delimiter, operator, closing } = redirect;
    if (!closing) throw new Unreadable('this here-document has no last line');
    const plain = delimiter?.quoted ? body.text : body.text.replace(/\\([$`\\])|\\\n/g, '$1');
    const text = body.parts ? expandParts(shell, body.parts) : plain;
    streams.input = { text: operator === '<<-' ? text.replace(/^\t+/gm, '') : text };
    return;
  }
  const { operator, descriptor } = redirect;
  const [part] = redirect.target?.parts ?? [];
  if (operator === '<' && part?.type === 'ProcessSubstitution') {
    streams.input = { text: `${substitute(shell, part)}\n` };
    return;
  }
  const target = redirect.target ? expandText(shell, redirect.target) : '';
  const number = descriptor?.type === 'FileDescriptor' ? descriptor.value : descriptor ? 3 : 1;
  if (operator === '<<<') streams.input = { text: `${target}\n` };
  else if (operator === '<')
    streams.input = target === '/dev/tty' ? null : { text: fileText(shell, target) };
  else if (operator[0] === '<' || number > 2 || (operator === '>&' && /^[3-9-]$/.test(target))) {
    throw unsupported(`the redirection ${operator}${target}`);
  } else {
    const write = writerTo(
      shell,
      operator === '>&' ? `/dev/fd/${target}` : target,
      operator,
      streams,
    );
    if (number === 1) streams.out = write;
    if (number === 2 || operator[0] === '&') streams.err = write;
  }
}

function writerTo(shell: Shell, target: string, operator: string, streams: Streams): Write {
  if (/^\/dev\/(stdout|fd\/1)$/.test(target)) return streams.out;
  if (/^\/dev\/(stderr|fd\/2)$/.test(target)) return streams.err;
  if (/^\/dev\/(tty|pts\/)/.test(target)) return shell.tty;
  if (target === '/dev/null') return () => undefined;
  const { files } = shell;
  if (!operator.endsWith('>>')) files.set(target, '');
  shell.sink.remark('this goes to a file, not to the terminal');
  return (text) => {
    const before = files.get(target) ?? '';
    checkLength(before.length + text.length);
    files.set(target, before + text);
  };
}
