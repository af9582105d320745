// A comparison with all that the page needs to draw it.
import {
  compare,
  differencesOf,
  highlightsOf,
  pairsToFollow,
  readEvidence,
  type Comparison,
  type Differences,
  type Highlight,
  type Pair,
} from '../engine/lab/compare/index.ts';
import type { CellPlace } from '../engine/lab/dump/index.ts';
import { isEndOf, type Script } from '../engine/lab/script/index.ts';

export interface Survey extends Comparison {
  differences: Differences;
  highlights: Highlight[];
  /** The pairs that differ here; if none does, the engine with each backend that answered. */
  pairs: Pair[];
}

export function surveyOf(comparison: Comparison, cell: CellPlace | null): Survey {
  const differences = differencesOf(comparison.results, comparison, comparison.options);
  return {
    ...comparison,
    differences,
    highlights: highlightsOf(comparison, cell),
    pairs: pairsToFollow(comparison),
  };
}

/** What a link's sender saw, with only the engine run again. Or else, why it cannot be shown. */
export async function surveyOfLink(
  script: Script,
  evidence: string,
  cell: CellPlace | null,
): Promise<Survey | string> {
  const read = await readEvidence(evidence, script);
  if (typeof read === 'string') return read;
  const at = isEndOf(script, read.at) ? null : read.at;
  const names = Object.keys(read.results);
  return surveyOf(
    await compare(script, { with: names, ...read.options, evidence, at, cell }),
    cell,
  );
}
