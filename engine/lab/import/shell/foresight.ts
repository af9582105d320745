// Refuses a loop as soon as it is certain to run past the limit of steps. Whatever is in doubt is
// counted as no work, so that such a loop runs on to its end or to the limit.
import type { ArithmeticExpression, For, SyntaxNode } from 'unbash';
import { Unreadable } from '../errors.ts';
import { evaluateText, STEPS_OF_A_TERM } from './arithmetic.ts';
import {
  hasJump,
  type Limit,
  type LoopNode,
  type Survey,
  surveyOf,
  textOf,
} from './loop-survey.ts';
import type { Shell, Streams } from './shell.ts';

/** A loop that is running. */
export interface Running {
  node: LoopNode;
  /** How many steps the paste had taken when it began. */
  began: number;
  round: number;
  /** Of a loop over a list. */
  rounds: number | undefined;
  input: Streams['input'];
}

/** The loop whose future is in question, and how many calls lead from it to a command. */
type Outer = Survey & { began: number; calls: number };

/** What each round costs, beside its commands. */
export const STEPS_OF_A_ROUND = 0.5;
const STEPS_BETWEEN_LOOKS = 20_000;
const DEEPEST_CALL = 2;

export class Foresight {
  private readonly running: Running[] = [];
  private readonly lastRuns = new Map<LoopNode, Running>();
  private nextLook = STEPS_BETWEEN_LOOKS;

  constructor(private readonly shell: Shell) {}

  enter(node: LoopNode, rounds?: number): Running {
    const { sink, streams } = this.shell;
    const loop = { node, began: sink.steps, round: 0, rounds, input: streams.input };
    this.running.push(loop);
    this.lastRuns.set(node, loop);
    return loop;
  }

  leave(): void {
    this.running.pop();
  }

  /** Call it before each round. */
  look(): void {
    const { sink } = this.shell;
    const { steps } = sink;
    if (steps < this.nextLook) return;
    this.nextLook = steps + Math.max(STEPS_BETWEEN_LOOKS, steps / 16);
    let work = 0;
    for (const { node, began, round, rounds = Infinity, input } of this.running) {
      const survey = surveyOf(node, this.shell);
      const items = survey.readsLines ? countLines(input?.text ?? '') : rounds - round - 1;
      const left = this.leastRounds(survey, items, ({ counter }) => counter);
      if (left > 0) work += left * this.leastOfRound(node, survey, { ...survey, began, calls: 0 });
    }
    // Working out the bounds is not the paste's work.
    sink.steps = steps;
    sink.foresee(work);
  }

  /** `startOf` gives the arithmetic for where a counter starts, if that is known. */
  private leastRounds(
    survey: Survey,
    items: number,
    startOf: (limit: Limit) => string | undefined,
  ): number {
    const { limits, changes } = survey;
    // A loop with no way out has rules of its own.
    if (survey.isOpaque || survey.jumps || (limits.length === 0 && items === Infinity)) return 0;
    const within = limits.map((limit) => {
      const stride = changes.has(limit.counter) ? changes.get(limit.counter) : 0;
      const isSteady = !namesIn(limit.bound).some((name) => changes.has(name));
      const start = startOf(limit);
      return isSteady && start && typeof stride === 'number'
        ? this.roundsFrom(start, stride, limit)
        : 0;
    });
    return Math.max(0, Math.min(items, ...within));
  }

  private roundsFrom(start: string, stride: number, { relation, bound }: Limit): number {
    const { shell } = this;
    // Any other value would be read as arithmetic of its own.
    const isNumber = (name: string): boolean =>
      /^-?(0|[1-9]\d{0,14})$/.test(shell.variables.get(name)?.[0] ?? '');
    if (relation === '==' || !namesIn(`${start} ${bound}`).every(isNumber)) return 0;
    let gap: number;
    try {
      gap = Number(evaluateText(shell, bound) - evaluateText(shell, start));
    } catch (error) {
      if (error instanceof Unreadable) return 0;
      throw error;
    }
    const toward = relation === '!=' ? Math.sign(gap) : relation[0] === '<' ? 1 : -1;
    if (gap * toward <= 0) return 0;
    // One that counts away from its bound may wrap around, but not before this.
    const distance = stride * toward > 0 ? Math.abs(gap) : 2 ** 62;
    // The round that has begun may not have counted yet.
    return Math.floor(distance / Math.max(1, Math.abs(stride))) - 1;
  }

  private leastOfRound(loop: LoopNode, survey: Survey, outer: Outer): number {
    const header =
      loop.type === 'ArithmeticFor' ? leastOfSum(loop.test) + leastOfSum(loop.update) : 0;
    if (survey.continues) return STEPS_OF_A_ROUND + header;
    const clause = loop.type === 'While' ? this.leastOf(loop.clause, outer) : 0;
    return STEPS_OF_A_ROUND + header + clause + this.leastOf(loop.body, outer);
  }

  /** `previous` is the command before it in its list. */
  private leastOf(node: SyntaxNode, outer: Outer, previous?: SyntaxNode): number {
    switch (node.type) {
      case 'CompoundList':
        return node.commands.reduce((sum, { command }, at) => {
          const before = node.commands[at - 1];
          return (
            sum + this.leastOf(command, outer, before?.background ? undefined : before?.command)
          );
        }, 0);
      case 'BraceGroup':
        return 1 + this.leastOf(node.body, outer);
      case 'Command': {
        const body = this.shell.functions.get(node.name?.text ?? '');
        if (!body || outer.calls === DEEPEST_CALL || hasJump(body)) return 1;
        return 1 + this.leastOf(body, { ...outer, calls: outer.calls + 1 });
      }
      case 'For':
      case 'ArithmeticFor':
      case 'While': {
        const survey = surveyOf(node, this.shell);
        const items =
          node.type === 'For' ? this.leastItems(node, outer) : survey.readsLines ? 0 : Infinity;
        const setting =
          node.type === 'ArithmeticFor' ? textOf(node.initialize) : assignmentOf(previous);
        const rounds = this.leastRounds(survey, items, (limit) => startOf(setting, limit, outer));
        return 1 + (rounds > 0 ? rounds * this.leastOfRound(node, survey, outer) : 0);
      }
    }
    return 1;
  }

  /** As many as when it last ran within the outer loop, if that changes nothing that the list names. */
  private leastItems(node: For, { changes, began }: Outer): number {
    const last = this.lastRuns.get(node);
    const words = node.wordlist?.map(({ text }) => text.replace(/^(\$\(|`)seq (.*)[)`]$/, '$2'));
    const list = words?.join(' ') ?? '?';
    const isPlain = /^[\w\s{}.,"$-]*$/.test(list) && !/\$\{?[^a-z_{]|COLUMNS|LINES/i.test(list);
    const isFixed = isPlain && !['IFS', ...namesIn(list)].some((name) => changes.has(name));
    return isFixed && last && last.began > began ? (last.rounds ?? 0) : 0;
  }
}

function countLines(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) === 0x0a) count++;
  return count;
}

function assignmentOf(node: SyntaxNode | undefined): string {
  const [only, more] = node?.type === 'Command' && !node.name ? node.prefix : [];
  return only?.type === 'Assignment' && !more ? only.text.replace(/=(?=\d+$)/, ' = ') : '';
}

/** Where `i = …` starts an inner loop's counter, if the outer loop cannot make the way shorter. */
function startOf(
  setting: string,
  { counter, relation, bound }: Limit,
  { changes }: Outer,
): string | undefined {
  const [, target, start] = /^(\w+) = (-?\w+)$/.exec(setting) ?? [];
  const recedes = relation[0] === '<' && (changes.get(bound) ?? 0) > 0;
  const names = namesIn(`${start} ${recedes ? '' : bound}`);
  return target === counter && !names.some((name) => changes.has(name)) ? start : undefined;
}

function leastOfSum(node: ArithmeticExpression | undefined): number {
  if (!node) return 0;
  if (node.type === 'ArithmeticUnary') return STEPS_OF_A_TERM + leastOfSum(node.operand);
  const takesBoth = node.type === 'ArithmeticBinary' && !['&&', '||', '='].includes(node.operator);
  return STEPS_OF_A_TERM + (takesBoth ? leastOfSum(node.left) + leastOfSum(node.right) : 0);
}

function namesIn(text: string): string[] {
  return text.match(/\b[a-z_]\w*/gi) ?? [];
}
