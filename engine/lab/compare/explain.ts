import { quirksOf, type QuirkName } from '../../terminal/quirks.ts';
import type { Script } from '../script/script.ts';
import type { BackendName, Shown } from './backend.ts';
import { difference, type DifferenceOptions } from './difference.ts';
import { playOnEngine, scriptFor } from './engine-backend.ts';
import { isEngine } from './names.ts';

export type Pair = readonly [BackendName, BackendName];

export interface Explanation {
  quirk: QuirkName;
  /** The side that shows what the engine does with the quirk on. */
  onIn: BackendName;
}

/** The quirk, if there is one, that takes the engine from showing one side to showing the other. */
export function explainByQuirk(
  script: Script,
  pair: Pair,
  sides: readonly [Shown, Shown],
  options?: DifferenceOptions,
): Explanation | null {
  const base = scriptFor(pair.find(isEngine) ?? 'vtlab', script);
  const quirks = quirksOf(base.profile, base.quirks);
  const same = (a: Shown, b: Shown): boolean => difference(a, b, options).fields.length === 0;
  const { terminal, shown } = playOnEngine(base);
  const ours = sides.findIndex((side) => same(shown, side));
  if (ours < 0) return null;
  for (const quirk of terminal.quirksMet()) {
    const flipped = playOnEngine({ ...base, quirks: { ...quirks, [quirk]: !quirks[quirk] } });
    if (same(flipped.shown, sides[1 - ours])) {
      return { quirk, onIn: pair[quirks[quirk] ? ours : 1 - ours] };
    }
  }
  return null;
}
