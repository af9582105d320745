import { quirksOf } from '../../terminal/profiles/index.ts';
import type { QuirkName } from '../../terminal/quirks.ts';
import { isSame, type DifferenceOptions, type ScreenDump } from '../dump/index.ts';
import type { Script } from '../script/script.ts';
import { playOnEngine, scriptFor } from './engine-backend.ts';
import { isEngine } from './registry.ts';

export type Pair = readonly [string, string];

export interface Explanation {
  quirk: QuirkName;
  /** The side that shows what the engine does with the quirk on. */
  onIn: string;
}

/**
 * Finds a quirk that, when flipped, changes the engine's screen from one side's to the other's.
 * It tries each quirk that the script meets, or `only` that one.
 */
export function explainByQuirk(
  script: Script,
  pair: Pair,
  sides: readonly [ScreenDump, ScreenDump],
  options?: DifferenceOptions,
  only?: QuirkName,
): Explanation | null {
  const base = scriptFor(pair.find(isEngine) ?? 'vtlab', script);
  const quirks = quirksOf(base.profile, base.quirks);
  const { terminal, dump } = playOnEngine(base, options);
  const ours = sides.findIndex((side) => isSame(dump, side, options));
  if (ours < 0) return null;
  for (const quirk of only ? [only] : terminal.quirksMet()) {
    const flipped = { ...base, quirks: { ...quirks, [quirk]: !quirks[quirk] } };
    const other = playOnEngine(flipped, options).dump;
    // A dump that lacks the field which the quirk changes would match with it on and off.
    if (isSame(other, sides[1 - ours], options) && !isSame(other, dump, options)) {
      return { quirk, onIn: pair[quirks[quirk] ? ours : 1 - ours] };
    }
  }
  return null;
}
