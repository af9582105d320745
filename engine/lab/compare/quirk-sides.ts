import sides from './quirk-sides.json' with { type: 'json' };

export const SIDES = ['on', 'off', 'neither'] as const;
export type Side = (typeof SIDES)[number];

const MEASURED: Partial<Record<string, Record<Side, string[]>>> = sides;

/** The terminals that were measured to stand on one side of a quirk. */
export function terminalsOn(side: Side, quirk: string): string[] {
  return MEASURED[quirk]?.[side] ?? [];
}
