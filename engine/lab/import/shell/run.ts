// Lists, pipelines, loops and branches.
import {
  type AndOr,
  type Case,
  type CompoundList,
  type ParsedScript,
  type Pipeline,
  type PipelineNode,
  type Statement,
} from 'unbash';
import { TOO_BIG } from '../../script/language.ts';
import { ImportError, Unreadable } from '../errors.ts';
import { evaluate } from './arithmetic.ts';
import { testExpression } from './conditions.ts';
import { Foresight, type Running, STEPS_OF_A_ROUND } from './foresight.ts';
import { hasJump, type LoopNode } from './loop-survey.ts';
import { matches } from './pattern.ts';
import { Jump, unsupported, type Shell } from './shell.ts';
import { redirected, runSimple } from './simple.ts';
import { expandText, expandWords } from './words.ts';

type Node = PipelineNode | AndOr | CompoundList;

/** A loop with no way out is read for a few rounds if it is an animation, and else refused. */
const ENDLESS_ROUNDS = 10;
/** A function that it calls may still end it. */
const HOPELESS_ROUNDS = 50_000;

export function runList(shell: Shell, list: Pick<ParsedScript, 'commands'>): number {
  let status = 0;
  for (const statement of list.commands) status = runStatement(shell, statement);
  return status;
}

function runStatement(shell: Shell, { command, background }: Statement): number {
  if (!background) return attempt(shell, command);
  shell.sink.remark('a command in the background was read as if it were waited for');
  return shell.subshell(() => attempt(shell, command));
}

function attempt(shell: Shell, node: Node): number {
  const read = (): number => {
    const status = run(shell, node);
    if (shell.endless && shell.strict === 0)
      throw new ImportError(`this never ends: ${TOO_BIG}`, shell.sink.line());
    return status;
  };
  return (shell.status = shell.strict > 0 ? read() : (shell.sink.attempt(read) ?? 0));
}

/** If a condition cannot be read, neither can what depends on it. */
function holds(shell: Shell, condition: CompoundList): boolean {
  const { pauses } = shell.sink;
  shell.strict++;
  try {
    const status = runList(shell, condition);
    const last = condition.commands.at(-1)?.command;
    if (last?.type === 'Command' && last.name?.text === 'read' && shell.sink.pauses > pauses) {
      throw new Unreadable('this depends on what is typed');
    }
    return status === 0;
  } finally {
    shell.strict--;
  }
}

function run(shell: Shell, node: Node): number {
  if (shell.foreign === 0) shell.position = node.pos;
  shell.sink.spend();
  switch (node.type) {
    case 'Command':
      return runSimple(shell, node, (body) => run(shell, body));
    case 'CompoundList':
      return runList(shell, node);
    case 'BraceGroup':
      return runList(shell, node.body);
    case 'Subshell':
      return shell.subshell(() => runList(shell, node.body));
    case 'Redirected':
      return redirected(shell, node.redirects, () => run(shell, node.command));
    case 'Pipeline':
      return runPipeline(shell, node);
    case 'AndOr':
      return node.commands.reduce((status, command, index) => {
        const goesOn = index === 0 || (node.operators[index - 1] === '&&') === (status === 0);
        return goesOn ? attempt(shell, command) : status;
      }, 0);
    case 'Function':
      shell.functions.set(node.name.value, node.body);
      return 0;
    case 'ArithmeticCommand':
      return Number(!evaluate(shell, node.expression));
    case 'TestCommand':
      return Number(!testExpression(shell, node.expression));
    case 'If': {
      const body =
        [node, ...node.elif].find(({ clause }) => holds(shell, clause))?.then ?? node.else;
      return body ? runList(shell, body) : 0;
    }
    case 'Case':
      return runCase(shell, node);
    case 'For': {
      const items = node.wordlist ? expandWords(shell, node.wordlist) : shell.values('@');
      return loop(shell, node, items.length, (round) => {
        if (round < items.length) shell.set(node.name.value, items[round]);
        return round < items.length;
      });
    }
    case 'ArithmeticFor':
      return loop(shell, node, node.test ? 'unknown' : 'endless', (round) => {
        evaluate(shell, round === 0 ? node.initialize : node.update);
        return !node.test || evaluate(shell, node.test) !== 0n;
      });
    case 'While': {
      const last = node.clause.commands.at(-1)?.command;
      const isEndless =
        last?.type === 'Command' && /^(true|:|sleep|false)$/.test(last.name?.text ?? '');
      return loop(
        shell,
        node,
        isEndless ? 'endless' : 'unknown',
        () => holds(shell, node.clause) === (node.kind === 'while'),
      );
    }
  }
  throw unsupported(node.type.toLowerCase());
}

type Next = (round: number) => boolean;

function loop(
  shell: Shell,
  node: LoopNode,
  rounds: number | 'unknown' | 'endless',
  next: Next,
): number {
  const foresight = (shell.foresight ??= new Foresight(shell));
  const running = foresight.enter(node, typeof rounds === 'number' ? rounds : undefined);
  try {
    return goRound(shell, running, rounds === 'endless', next);
  } finally {
    foresight.leave();
  }
}

function goRound(shell: Shell, running: Running, isEndless: boolean, next: Next): number {
  const { position, sink } = shell;
  const { body } = running.node;
  const { pauses } = sink;
  const mayEnd = !isEndless || hasJump(body);
  let status = 0;
  for (let round = 0; ; round++) {
    shell.position = position;
    running.round = round;
    sink.spend(STEPS_OF_A_ROUND);
    if (!mayEnd && round > HOPELESS_ROUNDS)
      throw new ImportError(`this loop never ends: ${TOO_BIG}`, sink.line());
    const isCut = !mayEnd && round >= ENDLESS_ROUNDS && sink.pauses > pauses;
    if (isCut)
      sink.unread(`this loop never ends: only its first ${ENDLESS_ROUNDS} rounds were read`);
    if (isCut || !next(round)) return status;
    shell.position = position;
    if (round > 0) shell.foresight?.look();
    try {
      status = runList(shell, body);
    } catch (error) {
      const isMine =
        error instanceof Jump && /break|continue/.test(error.kind) && !(--error.count > 0);
      if (!isMine) throw error;
      if (error.kind === 'break') return 0;
    }
  }
}

function runPipeline(shell: Shell, { commands, prefixes }: Pipeline): number {
  if (prefixes.some(({ type }) => type === 'Time'))
    shell.sink.remark('what time prints was left out');
  let { input } = shell.streams;
  let status = 0;
  try {
    for (const [index, command] of commands.entries()) {
      const stage = (): number =>
        shell.withStreams({ input }, () => shell.subshell(() => run(shell, command)));
      if (commands.length === 1) status = run(shell, command);
      else if (index === commands.length - 1) status = stage();
      else input = { text: shell.capture(stage) };
    }
  } catch (error) {
    shell.endless = false;
    throw error;
  }
  const isNegated = prefixes.filter(({ type }) => type === 'Negation').length % 2 === 1;
  return isNegated ? Number(status === 0) : status;
}

function runCase(shell: Shell, { word, items }: Case): number {
  const text = expandText(shell, word);
  let status = 0;
  let fallsThrough = false;
  for (const { pattern, body, terminator } of items) {
    if (!fallsThrough && !pattern.some((one) => matches(shell, one, text))) continue;
    status = runList(shell, body);
    if (terminator !== ';&' && terminator !== ';;&') break;
    fallsThrough = terminator === ';&';
  }
  return status;
}
