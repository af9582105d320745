import type { Machine } from '../machine.ts';
import { hasHabit } from '../profiles/profile.ts';
import type { QuirkName, QuirkValue } from '../quirks.ts';
import type { ModeField, ModeGroup } from './flags.ts';

/** DECRQM's answers. */
export const NOT_RECOGNIZED = 0;
export const IS_SET = 1;
export const IS_RESET = 2;
export const ALWAYS_SET = 3;
export const ALWAYS_RESET = 4;

export interface Mode {
  /** `4`, or `?25` for a private mode. */
  id: string;
  mnemonic?: string;
  name: string;
  /** What setting and resetting do, as phrases. */
  set: string;
  reset: string;
  /** What really happened, where that may be other than `set` or `reset` says. */
  effect?(term: Machine, on: boolean): string | undefined;
  source: string;
  quirks?: QuirkName[];
  initial?: boolean;
  /** The lightest reset that restores `initial`; a mode without one outlives both. */
  resetBy?: 'soft' | 'full';
  /** Where it is stored, if the engine acts on it while printing or moving. */
  field?: ModeField;
  /** Of the modes in one group, at most one is set. */
  group?: ModeGroup;
  /** Whether it switches screens or saves the cursor; such steps get that colour. */
  switchesScreens?: boolean;
  /** Why the terminal does not know this mode now, if it does not. */
  unknown?(term: Machine): string | false;
  /** Its value, if that is not stored but follows from other state. */
  get?(term: Machine): boolean;
  /** What setting or resetting does, in place of storing the value. */
  apply?(term: Machine, on: boolean): void;
  /** What XTSAVE and XTRESTORE do, in place of keeping the value and applying it. */
  save?(term: Machine): void;
  restore?(term: Machine, on: boolean): void;
  /** DECRQM's answer, if it is not just the value. */
  report?(term: Machine): number;
}

export function readMode(term: Machine, mode: Mode): boolean {
  if (mode.get) return mode.get(term);
  if (mode.field) return term.modes[mode.field];
  if (mode.group) return term.modes.chosen[mode.group] === mode.id;
  return term.modes.others.get(mode.id) ?? mode.initial ?? false;
}

/** Changes the value alone, with none of the mode's effects. */
export function storeMode(term: Machine, mode: Mode, on: boolean): void {
  const { id, field, group } = mode;
  if (field) term.modes[field] = on;
  else if (!group) term.modes.others.set(id, on);
  else if (on) term.modes.chosen[group] = id;
  // Resetting any mouse mode ends tracking, whichever of them was set.
  else if (group === 'mouse' || term.modes.chosen[group] === id) term.modes.chosen[group] = null;
  else if (hasHabit(term.profile, 'any-reset-ends-encoding')) term.modes.chosen[group] = null;
}

export function unknownUnder(
  quirk: QuirkName,
  ...kept: QuirkValue[]
): (term: Machine) => string | false {
  return (term) => term.lacks(quirk, kept) && 'this terminal does not know the mode';
}

export function knownUnder(quirk: QuirkName): (term: Machine) => string | false {
  return (term) => !term.quirk(quirk) && 'this terminal does not know the mode';
}

/** For a mode that does nothing to the screen: a profile that lists its modes must list this one. */
export function ifListed(mode: Mode): Mode {
  const unknown = ({ profile }: Machine): string | false =>
    profile.features.modes?.known.includes(mode.id) === false &&
    'this terminal does not know the mode';
  return { unknown, ...mode };
}

/** A mode that is stored and reported, but that changes nothing on the screen. */
export function tracked(
  id: string,
  name: string,
  [set, reset]: [string, string],
  source: string,
  more: Partial<Mode> = {},
): Mode {
  return { id, name, set, reset, source, ...more };
}
