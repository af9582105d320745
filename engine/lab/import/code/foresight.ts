// Refuses nested loops as soon as they are certain to run past the limit of steps. No statement is
// conditional, so an inner loop runs in every round of an outer one, or else something is refused.
import type { Program, Running } from './program.ts';
import type { Token } from './syntax.ts';
import { kindOf } from './values.ts';

/** `steps` is what the innermost loop has just been charged. */
export function foresee(steps: number, program: Program): void {
  const { loops, sink } = program;
  let stepsOfRound = steps;
  for (let at = loops.length - 2; at >= 0; at--) {
    const outer = loops[at];
    const work = (outer.rounds - outer.round - 1) * stepsOfRound;
    if (!sink.allows(work) && keepRounds(outer, loops.slice(at + 1), program)) sink.foresee(work);
    stepsOfRound *= outer.rounds;
  }
}

function flat(tokens: Token[]): Token[] {
  return tokens.flatMap((token) => [token, ...flat(token.inner ?? [])]);
}

/** Whether each of the inner loops has at least as many rounds in every later round of the outer one. */
function keepRounds(outer: Running, inner: Running[], program: Program): boolean {
  const code = flat([outer.parts.body ?? [], ...program.helpers].flat());
  const assigned = code.filter(
    (_, at) =>
      /^([-+*/%.:]*=|\+\+|--)$/.test(code[at + 1]?.text ?? '') ||
      /^(\+\+|--)$/.test(code[at - 1]?.text ?? ''),
  );
  const changing = new Set([...assigned, ...(outer.parts.name ?? [])].map(({ text }) => text));
  return inner.every(({ parts, scope, rises }) => {
    const { name = [], start = [], from = [], to = [], last = [], step = [], value = [] } = parts;
    const counter = name[0]?.text;
    // The counter of `for (i = 0; …; i++)` is set anew at its start, and is checked in each round.
    const [first, ...uses] = flat(start).filter(({ text }) => text === counter);
    if (
      parts.comparison &&
      (!first || uses.length > 0 || !start.some(({ text }) => /^:?=$/.test(text)))
    )
      return false;
    const end = [...to, ...last];
    const grows =
      rises && outer.rises && end.length === 1 && end[0].text === outer.parts.name?.[0].text;
    return flat([start, from, grows ? [] : end, step, value].flat()).every(({ text, literal }) => {
      if (text === counter && parts.comparison) return true;
      const variable = program.within(scope, () => program.find(text));
      const isOuter = variable === program.within(outer.scope, () => program.find(text));
      const isCall = text === '.' || (variable && kindOf(variable.value) === 'helper');
      return isOuter && !isCall && !literal && !changing.has(text);
    });
  });
}
