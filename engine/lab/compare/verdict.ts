import type { BackendName, BackendResult, Voter } from './backend.ts';
import { difference, type DifferenceOptions } from './difference.ts';
import { isEngine } from './names.ts';

/** All the same; the others agree and the engine does not; the others differ among themselves. */
export type Verdict = 'AGREES' | 'DIFFERS' | 'UNDEFINED';

export type Results = Partial<Record<BackendName, BackendResult>>;

export interface Judgement {
  verdict: Verdict;
  /** The backends that voted, in groups that show the same. The engine's group is the first. */
  groups: BackendName[][];
}

/** Judges the first engine among the results against all the others. */
export function judge(results: Results, options?: DifferenceOptions): Judgement {
  const voters = (Object.keys(results) as BackendName[]).filter(
    (name) => results[name]?.status === 'ok',
  );
  const engine = voters.find(isEngine);
  const others = voters.filter((name) => name !== engine);
  const same = (a: BackendName, b: BackendName): boolean =>
    difference(results[a] as Voter, results[b] as Voter, options).fields.length === 0;
  // Not every backend gives styles, so being the same does not carry over from pair to pair.
  const group = (names: BackendName[]): BackendName[][] => {
    const groups: BackendName[][] = [];
    for (const name of names) {
      const home = groups.find((members) => members.every((member) => same(member, name)));
      if (home) home.push(name);
      else groups.push([name]);
    }
    return groups;
  };
  const groups = group(engine ? [engine, ...others] : others);
  if (groups.length <= 1) return { verdict: 'AGREES', groups };
  return { verdict: group(others).length > 1 ? 'UNDEFINED' : 'DIFFERS', groups };
}

/** The verdict as a sentence. */
export function explainVerdict({ verdict, groups }: Judgement): string {
  const voters = groups.flat();
  if (voters.length < 2) return 'no other backend had a vote, so nothing was compared';
  if (verdict === 'AGREES') return `${listOf(voters)} show the same`;
  if (verdict === 'UNDEFINED') return 'the others differ among themselves';
  const [engine, ...others] = voters;
  if (others.length === 1) return `${engine} and ${others[0]} do not show the same`;
  return `${listOf(others)} agree with each other, and not with ${engine}`;
}

function listOf(names: string[]): string {
  return `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
}
