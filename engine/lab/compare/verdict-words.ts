// A judgement in words, the same for the page, the command and a bug report.
import { describeDetail } from '../dump/difference.ts';
import { FIELDS } from '../dump/fields.ts';
import type { Position } from '../script/script.ts';
import type { Divergence } from './divergence.ts';
import type { Differences, Judgement } from './verdict.ts';

/** The verdict as people read it. */
export function headlineOf({ verdict, groups, withoutScreen }: Judgement): string {
  if (verdict === 'UNDEFINED') return 'Terminals disagree';
  if (verdict !== 'INCOMPLETE') return verdict;
  if (withoutScreen.length > 0) return `Not compared with ${listOf(withoutScreen)}`;
  return groups.flat().length < 2 ? 'Not compared with any terminal' : 'Not compared in full';
}

/** The verdict as a clause. */
export function explainVerdict({ verdict, groups }: Judgement): string {
  const [first = [], ...rest] = groups;
  if (groups.flat().length < 2) return 'no other backend gave a screen, so nothing was compared';
  if (verdict === 'AGREES') return `${listOf(first)} show the same`;
  if (verdict === 'INCOMPLETE')
    return `${listOf(first)} show the same as far as they were compared`;
  if (verdict === 'UNDEFINED') return 'the others differ among themselves';
  const others = rest.flat();
  if (others.length === 1) return `${first[0]} and ${others[0]} do not show the same`;
  return `${listOf(others)} agree with each other, and not with ${first[0]}`;
}

/** The verdict's name, then all that people read of it. */
export function verdictLine(judgement: Judgement, at: Position | null): string {
  const { verdict } = judgement;
  const [headline, clause] = [headlineOf(judgement), explainVerdict(judgement)];
  const when = at ? `after byte ${at.offset}` : 'at the end';
  return `${verdict}: ${headline === verdict ? '' : `${headline}: `}${when}, ${clause}.`;
}

/** A sentence for each way in which some backends differ. */
export function describeDifferences(differences: Differences, engine: string): string[] {
  const ways = Object.entries(differences).map(([name, { details, from }]): [string, string] => [
    name,
    details.map(describeDetail).join('; ') + (from === engine ? '' : ` (against ${from})`),
  ]);
  return byWords(ways).map(([names, words]) => `In ${names}, ${words}.`);
}

/** What a divergence is called, given how the backends stand at the point that was compared. */
export function divergenceTitle(
  { groups }: Pick<Judgement, 'groups'>,
  { certain }: Divergence,
): string {
  const title = certain ? 'First divergence' : 'Earliest divergence found by sampling';
  return groups.length > 1 ? title : `They differed on the way, and met again. ${title}`;
}

/** Sentences that say what was looked at, and what the script used that was not. */
export function describeCoverage({ compared, notCompared }: Judgement): string[] {
  const gaps = [...new Set(notCompared.map(({ backend }) => backend))].map(
    (name): [string, string] => {
      const own = notCompared.filter(({ backend }) => backend === name);
      return [name, own.map(({ what }) => what).join(', ')];
    },
  );
  const fields = compared.map((field) => FIELDS[field].words);
  return [
    ...(fields.length > 0 ? [`Compared in all: ${fields.join(', ')}.`] : []),
    ...byWords(gaps).map(
      ([names, words]) => `Used by the script, and not compared in ${names}: ${words}.`,
    ),
  ];
}

/** Lists together the backends that have the same words. */
function byWords(said: [name: string, words: string][]): [names: string, words: string][] {
  return [...new Set(said.map(([, words]) => words))].map((words) => [
    listOf(said.filter(([, each]) => each === words).map(([name]) => name)),
    words,
  ]);
}

function listOf(names: string[]): string {
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
}
