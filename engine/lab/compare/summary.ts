// A comparison as one sentence that can be quoted by itself.
import { FIELDS, type CellPlace } from '../dump/index.ts';
import { excerpt } from '../script/escape.ts';
import type { Answered } from './backend.ts';
import type { Comparison } from './compare.ts';
import type { Divergence } from './divergence.ts';
import { highlightsOf } from './highlights.ts';
import { nameQuirks } from './quirk-difference.ts';
import { isEngine } from './registry.ts';
import { listOf } from './verdict-words.ts';

type Facts = Omit<Comparison, 'summary'>;

/** Marks up a piece of text that came from a script or a link. */
export type Quote = (text: string) => string;

export function summarize(facts: Facts, quote: Quote = (text) => text): string {
  const { groups, results, options, at, step, verdict, withoutScreen, firstDivergence, causes } =
    facts;
  const named = (names: string[]): string =>
    listOf(
      names.map((name) =>
        quote(isEngine(name) ? name : `${name} ${results[name].version?.split(' ')[0]}`.trim()),
      ),
    );
  if (groups.flat().length < 2) return 'No other backend gave a screen, so nothing was compared.';

  const isAlike = groups.length === 1;
  const off = (['styles', 'scrollback'] as const).filter((part) => !options[part]);
  const hasGaps = verdict === 'INCOMPLETE' || facts.notCompared.length > 0;
  const limits =
    (hasGaps ? ' as far as they were compared' : '') +
    (off.length > 0 ? `, with ${listOf(off)} left out` : '');
  const textless = groups.flat().filter((name) => (results[name] as Answered).noText);
  const same =
    groups.flat().length - textless.length < 2 ? 'have the same cursor' : `show the same${limits}`;
  const clauses = isAlike ? [`${named(groups[0])} ${same}`] : differing(facts, named, quote);
  if (firstDivergence && causes.length === 0) {
    const pair = listOf(firstDivergence.between.map(quote));
    const parted = isAlike ? 'differed on the way,' : 'already differ';
    clauses.push(`${pair} ${parted} at ${describeCause(firstDivergence, quote)}`);
  }
  if (textless.length > 0) clauses.push(`text was not compared in ${listOf(textless.map(quote))}`);
  if (withoutScreen.length > 0) clauses.push(`${listOf(withoutScreen.map(quote))} gave no screen`);
  const when = at ? `After step ${step} (byte ${at.offset})` : 'At the end';
  return `${when}, ${clauses.join('; ')}.`;
}

/** A clause for each way in which the other groups differ from the first. */
function differing(facts: Facts, named: (names: string[]) => string, quote: Quote): string[] {
  const ways = new Map<string, { others: string[]; how: string; names: string[] }>();
  for (const { group, sides, field, cell, values, cause } of highlightsOf(facts)) {
    const [others, names] = sides;
    const [ours, theirs] = values.map((value) => quote(excerpt(value, 40)));
    const how =
      `in ${FIELDS[field].words} ${cell ? `at ${describePlace(cell)}` : `(${theirs}, not ${ours})`}` +
      (cause ? `, from ${describeCause(cause, quote)}` : '');
    // Only a shared quirk shows that two groups went wrong there in the same way.
    const key = cause?.quirk ? others.join() + how : group[0];
    ways.set(key, { others, how, names: [...(ways.get(key)?.names ?? []), ...names] });
  }
  return [...ways.values()].map(({ others, how, names }, index) => {
    const from = named(index === 0 ? others : others.slice(0, 1));
    return `${named(names)} ${names.length > 1 ? 'differ' : 'differs'} from ${from} ${how}`;
  });
}

function describePlace({ row, col }: CellPlace): string {
  return `row ${row}, column ${col}`;
}

/** `step 2 (\e[K, Erase in Line), by the quirk …` */
export function describeCause({ step, bytes, name, quirks }: Divergence, quote: Quote): string {
  return `step ${step} (${quote(excerpt(bytes, 24))}, ${name}), by ${nameQuirks(quirks)}`;
}
