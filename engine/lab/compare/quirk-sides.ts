import { PROFILE_NAMES, type ProfileName } from '../../terminal/profiles/index.ts';
import { quirkWords } from '../../terminal/quirk-values.ts';
import type { QuirkName } from '../../terminal/quirks.ts';
import sides from './quirk-sides.json' with { type: 'json' };

/** The word of one of a quirk's values, or `neither` for a terminal that shows none of them. */
export type Side = string;

const MEASURED: Partial<Record<string, Partial<Record<Side, string[]>>>> = sides;

export function sidesOfQuirk(quirk: QuirkName): Side[] {
  return [...quirkWords(quirk), 'neither'];
}

/** The terminals that were measured to stand on one side of a quirk. */
export function terminalsOn(side: Side, quirk: string): string[] {
  return MEASURED[quirk]?.[side] ?? [];
}

/** Null if the terminal was not measured, or its dump cannot tell. */
export function measuredSide(terminal: string, quirk: QuirkName): Side | null {
  return sidesOfQuirk(quirk).find((side) => terminalsOn(side, quirk).includes(terminal)) ?? null;
}

/** The profile that follows this terminal, if there is one. */
export function profileFor(terminal: string): ProfileName | undefined {
  return PROFILE_NAMES.find((profile) => profile === terminal && profile !== 'default');
}
