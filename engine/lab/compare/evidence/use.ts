// How a link's evidence enters a comparison: it stands in for the backends that are not at hand.
import { difference, type Difference, type DifferenceOptions } from '../../dump/index.ts';
import { resizesOf, scriptUpTo } from '../../script/feed.ts';
import type { Position, Script } from '../../script/script.ts';
import type { Answered, BackendResult } from '../backend.ts';
import type { Results } from '../verdict.ts';
import { readEvidence, type Evidence } from './read.ts';

export interface EvidenceUse {
  /** Why the link's screens were not used; null if they were. */
  unused: string | null;
  /** The point at which they were measured; null if they do not belong to this script. */
  at: Position | null;
  /** The backends that ran here and did not show what the link says. */
  disagreements: { backend: string; inLink: Answered; difference: Difference }[];
}

/** The evidence if it was measured on this part of the script, and what to say of it. */
export async function evidenceFor(
  packed: string,
  whole: Script,
  part: Script,
): Promise<{ evidence?: Evidence; use: EvidenceUse }> {
  const evidence = await readEvidence(packed, whole);
  if (typeof evidence === 'string')
    return { use: { unused: evidence, at: null, disagreements: [] } };
  const { at } = evidence;
  const measured = scriptUpTo(whole, at);
  const isHere =
    measured.bytes.length === part.bytes.length &&
    resizesOf(measured).length === resizesOf(part).length;
  if (isHere) return { evidence, use: { unused: null, at, disagreements: [] } };
  const unused = `The screens that came with the link are left out: they were measured after byte ${at.offset}.`;
  return { use: { unused, at, disagreements: [] } };
}

export function disagreementsWith(
  evidence: Evidence,
  results: Results,
  options: DifferenceOptions,
): EvidenceUse['disagreements'] {
  return Object.entries(evidence.results).flatMap(([backend, inLink]) => {
    const here = results[backend] as BackendResult | undefined;
    if (inLink.status !== 'ok' || here?.status !== 'ok' || here.recorded) return [];
    const found = difference(here, inLink, options);
    return found.fields.length > 0 ? [{ backend, inLink, difference: found }] : [];
  });
}
