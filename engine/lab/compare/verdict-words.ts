// A judgement in words, the same for the page, the command and a bug report.
import { describeDetail } from '../dump/difference.ts';
import { FIELDS } from '../dump/fields.ts';
import type { Comparison } from './compare.ts';
import type { Divergence } from './divergence.ts';
import { isFromLink } from './evidence/source.ts';
import type { Differences, Judgement } from './verdict.ts';

/** The verdict as people read it. */
export function headlineOf({ verdict, groups, withoutScreen }: Judgement): string {
  if (verdict === 'UNDEFINED') return 'Terminals disagree';
  if (verdict !== 'INCOMPLETE') return verdict;
  if (withoutScreen.length > 0) return `Not compared with ${listOf(withoutScreen)}`;
  return groups.flat().length < 2 ? 'Not compared with any terminal' : 'Not compared in full';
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

/** Sentences that say which screens are the sender's word, and what of a link was not borne out. */
export function describeEvidence({
  results,
  evidence,
}: Pick<Comparison, 'results' | 'evidence'>): string[] {
  const names = Object.keys(results).filter((name) => isFromLink(results[name]));
  return [
    ...(names.length > 0
      ? [
          `What ${listOf(names)} showed came with the link. It is the sender's word, and was not checked here.`,
        ]
      : []),
    ...(evidence?.disagreements ?? []).map(
      ({ backend, inLink, difference }) =>
        `${backend} ${results[backend].version} ran here, and disagrees with the link. In the sender's ` +
        `${backend} ${inLink.version}, ${difference.details.map(describeDetail).join('; ')}.`,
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

export function listOf(names: string[]): string {
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
}
