// Loops whose number of rounds is known before the first.
import { expression } from './expressions.ts';
import { foresee } from './foresight.ts';
import { STEPS } from './forms.ts';
import { promoted } from './operators.ts';
import { matches, parsePattern, type Parts } from './patterns.ts';
import type { Program, Running } from './program.ts';
import { refusal, refusalOf, type Token } from './syntax.ts';
import { int32, integerOf, itemsOf, type Thunk, type Value } from './values.ts';

type Loop = (parts: Parts, program: Program, block: (tokens?: Token[]) => Thunk) => () => void;

const sizeOf = (tokens: Token[] = []): number =>
  tokens.reduce((sum, { inner }) => sum + 1 + sizeOf(inner), 0);

/** The rounds are paid for at the start, so that too many are refused at once. */
function repeat(
  [rounds, rises]: [number, boolean],
  parts: Parts,
  program: Program,
  round: (at: number) => void,
): void {
  const steps = Math.max(rounds, 0) * (1 + sizeOf(parts.body) / 3);
  program.sink.spend(steps);
  const loop: Running = { parts, scope: program.scope, rounds, rises, round: 0 };
  program.loops.push(loop);
  try {
    foresee(steps, program);
    for (; loop.round < rounds; loop.round++) program.inBlock(() => round(loop.round));
  } finally {
    program.loops.pop();
  }
}

function integer(tokens: Token[] | undefined, fallback: number, program: Program): () => number {
  const value = tokens ? expression(tokens, program) : () => fallback;
  return () => integerOf(promoted(value(), program.language));
}

function bind({ name }: Parts, item: Value, program: Program): void {
  program.declare(name?.[0].text ?? (program.language === 'go' ? '_' : '$_'), item, true);
}

export const each: Loop = (parts, program, block) => {
  const [list, body] = [expression(parts.value ?? [], program), block(parts.body)];
  return () => {
    const value = list();
    const isText = typeof value === 'string' && program.language !== 'rust';
    const items = isText ? [...value] : itemsOf(value);
    repeat(
      [items.length, false],
      parts,
      program,
      (at) => (bind(parts, items[at], program), body()),
    );
  };
};

export const range: Loop = (parts, program, block) => {
  const isPowerShell = program.language === 'powershell';
  // There, .. binds more tightly than arithmetic, and counts down too.
  if (isPowerShell && (parts.from?.[1] || parts.last?.[1])) throw refusal('arithmetic beside ..');
  const [from, to] = [parts.from, parts.to ?? parts.last].map((part) => integer(part, 0, program));
  const [step, body] = [integer(parts.step, 1, program), block(parts.body)];
  return () => {
    const [start, end] = [from(), to()];
    const stride = isPowerShell && end < start ? -1 : step();
    if (stride === 0) throw refusal('a step of 0');
    const rounds = Math.ceil((end - start) / stride) + (parts.last ? 1 : 0);
    repeat(
      [rounds, stride > 0],
      parts,
      program,
      (at) => (bind(parts, start + at * stride, program), body()),
    );
  };
};

/** `for (i = 0; i < n; i++)`, as long as nothing else changes the counter, the bound or the step. */
export const count: Loop = (parts, program, block) => {
  const { name = [], comparison = [], step: tokens = [] } = parts;
  const step = STEPS.map((pattern) => matches(parsePattern(pattern), tokens)).find(Boolean) ?? {};
  const operator = (step.operator ?? step.increment)?.[0].text ?? '';
  if (step.name?.[0].text !== name[0].text || !/^[-+]/.test(operator)) throw refusalOf(tokens);
  const [counter, to, by] = [name, parts.to, step.value].map((part) => integer(part, 1, program));
  const [start, body] = [block(parts.start), block(parts.body)];
  const direction = /<|-l/.test(comparison[0].text) ? 1 : -1;
  const sign = operator[0] === '+' ? 1 : -1;
  if (/^-/.test(comparison[0].text) !== (program.language === 'powershell'))
    throw refusalOf(comparison);
  return () =>
    program.inBlock(() => {
      start();
      const [first, bound, stride] = [counter(), to(), sign * by()];
      if (stride * direction <= 0) throw refusal('a loop that counts away from its end');
      const distance = (bound - first) * direction + (/[=e]$/.test(comparison[0].text) ? 1 : 0);
      repeat([Math.ceil(distance / Math.abs(stride)), stride > 0], parts, program, (index) => {
        body();
        if (counter() !== first + index * stride || to() !== bound || sign * by() !== stride)
          throw refusal(`a loop that changes ${name[0].text}, its end or its step`);
        program.assign(name[0].text, int32(counter() + stride));
      });
    });
};
