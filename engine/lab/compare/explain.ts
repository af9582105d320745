// Finds the quirks by which two screens differ.
import { quirksOf } from '../../terminal/profiles/index.ts';
import { quirkValues, wordOf } from '../../terminal/quirk-values.ts';
import { QUIRK_NAMES, type QuirkName, type QuirkValue } from '../../terminal/quirks.ts';
import { isSame, type DifferenceOptions, type ScreenDump } from '../dump/index.ts';
import type { Script } from '../script/script.ts';
import { playOnEngine, scriptFor } from './engine-backend.ts';
import { withValuesOf, type QuirkDifference } from './quirk-difference.ts';
import { measuredSide, profileFor } from './quirk-sides.ts';
import { isEngine } from './registry.ts';

export type Pair = readonly [string, string];

/** Each pair of quirks costs a replay, so pairs are tried only on a script as short as this. */
const PAIRS_UP_TO_BYTES = 2048;

/**
 * The fewest quirks found whose other values change the engine's screen from one side's to the
 * other's; none if there are no such. With `only`, it is those very quirks or none.
 *
 * A wrong value can give the right screen by chance. So the values that a terminal is known to have
 * are tried first, and one that it is known not to have is never tried.
 */
export function explainByQuirk(
  script: Script,
  pair: Pair,
  sides: readonly [ScreenDump, ScreenDump],
  options?: DifferenceOptions,
  only?: QuirkDifference[],
): QuirkDifference[] {
  const base = scriptFor(pair.find(isEngine) ?? 'vtlab', script);
  const { terminal, dump } = playOnEngine(base, options);
  const ours = sides.findIndex((side) => isSame(dump, side, options));
  if (ours < 0) return [];
  const theirs = 1 - ours;

  /** The quirks that the script meets, with the values tried so far. Only those can matter. */
  const met = new Set(terminal.quirksMet());
  const explains = (changes: QuirkDifference[]): boolean => {
    const other = playOnEngine(withValuesOf(base, changes, theirs), options);
    for (const quirk of other.terminal.quirksMet()) met.add(quirk);
    // A dump that lacks the field which the quirk changes would match with any value.
    return isSame(other.dump, sides[theirs], options) && !isSame(other.dump, dump, options);
  };
  const needed = (changes: QuirkDifference[]): QuirkDifference[] => {
    let kept = changes.filter(({ name }) => met.has(name));
    for (const change of kept) {
      const rest = kept.filter((other) => other !== change);
      if (rest.length > 0 && explains(rest)) kept = rest;
    }
    return kept;
  };
  if (only) return explains(only) && needed(only).length === only.length ? only : [];

  const { known, possible } = changesBetween(script, base, pair, ours);
  const metNow = (changes: QuirkDifference[]): QuirkDifference[] =>
    [...met].flatMap((quirk) => changes.filter(({ name }) => name === quirk));
  const [knownMet, possibleMet] = [metNow(known), metNow(possible)];
  function* trials(): Generator<QuirkDifference[]> {
    for (const change of knownMet) yield [change];
    // One step may need several of a terminal's quirks at once.
    if (knownMet.length > 0 && known.length > 1) yield known;
    for (const change of possibleMet) yield [change];
    if (script.bytes.length > PAIRS_UP_TO_BYTES) return;
    const seconds = new Set(metNow([...known, ...possible]));
    for (const first of metNow(known)) {
      seconds.delete(first);
      for (const second of seconds) if (second.name !== first.name) yield [first, second];
    }
  }
  for (const changes of trials()) if (explains(changes)) return needed(changes);
  return [];
}

/**
 * How the other side's quirks may differ from those of the engine, which shows what side `ours`
 * does: by the values that it is known to have, and by any value where none is known.
 */
function changesBetween(
  script: Script,
  base: Script,
  pair: Pair,
  ours: number,
): Record<'known' | 'possible', QuirkDifference[]> {
  const quirks = quirksOf(base.profile, base.quirks);
  const knownIn = pair.map((name) => knownValues(name, script));
  const found = { known: [] as QuirkDifference[], possible: [] as QuirkDifference[] };
  for (const name of QUIRK_NAMES) {
    const own: QuirkValue = quirks[name];
    const [here, there] = [knownIn[ours](name), knownIn[1 - ours](name)];
    if (here !== undefined && here !== own) continue;
    for (const value of there === undefined ? quirkValues(name) : [there]) {
      if (value === own) continue;
      const values: QuirkDifference['values'] = ours === 0 ? [own, value] : [value, own];
      found[there === undefined ? 'possible' : 'known'].push({ name, values });
    }
  }
  return found;
}

/** A backend's value of each quirk: what its profile turns on, or else its measured side. */
function knownValues(name: string, script: Script): (quirk: QuirkName) => QuirkValue | undefined {
  if (isEngine(name)) {
    const { profile, quirks } = scriptFor(name, script);
    const all = quirksOf(profile, quirks);
    return (quirk) => all[quirk];
  }
  const profile = profileFor(name);
  const own = profile && quirksOf(profile);
  return (quirk) => {
    if (own?.[quirk]) return own[quirk];
    const side = measuredSide(name, quirk);
    return quirkValues(quirk).find((value) => wordOf(value) === side) ?? own?.[quirk];
  };
}
