// The one table of modes. Setting, saving, resetting, DECRQM and the panel all read it.
import type { Machine } from '../machine.ts';
import type { ModeDoc } from '../types.ts';
import {
  ifListed,
  IS_RESET,
  IS_SET,
  type Mode,
  NOT_RECOGNIZED,
  readMode,
  storeMode,
} from './define.ts';
import { INERT_MODES } from './inert-modes.ts';
import { INPUT_MODES } from './input-modes.ts';
import { SCREEN_MODES } from './screen-modes.ts';
import { TEXT_MODES } from './text-modes.ts';

const PRIVATE_RANK = 100_000;

function rank({ id }: Mode): number {
  return id.startsWith('?') ? PRIVATE_RANK + Number(id.slice(1)) : Number(id);
}

/** Entries with the same fields in the same order are much quicker to read. */
function uniform(mode: Mode): Mode {
  const { id, mnemonic, name, set, reset, source, quirks, initial, resetBy } = mode;
  const { field, group, switchesScreens, unknown, get, apply, save, restore, report, effect } =
    mode;
  // prettier-ignore
  return {
    id, mnemonic, name, set, reset, source, quirks, initial, resetBy,
    field, group, switchesScreens, unknown, get, apply, save, restore, report, effect,
  } satisfies Record<keyof Mode, unknown>;
}

export const MODES = [
  ...TEXT_MODES,
  ...SCREEN_MODES,
  ...[...INPUT_MODES, ...INERT_MODES].map(ifListed),
]
  .map(uniform)
  .sort((a, b) => rank(a) - rank(b));
const BY_ID = new Map(MODES.map((mode) => [mode.id, mode]));

const slotOf = (mode: Mode): number => 2 * (rank(mode) % PRIVATE_RANK) + Number(mode.id[0] === '?');

/** By twice the number, and one more for a private mode. An array is quicker than a map. */
const BY_NUMBER = new Array<Mode | undefined>(Math.max(...MODES.map(slotOf)) + 1);
for (const mode of MODES) BY_NUMBER[slotOf(mode)] = mode;

export function modeId(isPrivate: boolean, number: number): string {
  return `${isPrivate ? '?' : ''}${number}`;
}

export function findMode(id: string): Mode | undefined {
  return BY_ID.get(id);
}

/** The mode with this number, if this terminal knows it now; if not, the step says why. */
export function knownMode(term: Machine, isPrivate: boolean, number: number): Mode | undefined {
  const mode = BY_NUMBER[2 * number + (isPrivate ? 1 : 0)];
  if (mode) return isKnown(term, mode) ? mode : undefined;
  term.ignore(`unknown mode ${modeId(isPrivate, number)}`);
  return undefined;
}

function isKnown(term: Machine, mode: Mode): boolean {
  const reason = mode.unknown?.(term);
  if (reason) term.ignore(reason);
  return !reason;
}

function groupOf(mode: Mode): Mode[] {
  return mode.group ? MODES.filter((other) => other.group === mode.group) : [mode];
}

export function isSet(term: Machine, id: string): boolean {
  const mode = BY_ID.get(id);
  return mode !== undefined && readMode(term, mode);
}

export function setMode(term: Machine, id: string, on: boolean): void {
  const mode = BY_ID.get(id)!;
  if (isKnown(term, mode)) applyMode(term, mode, on);
}

export function applyMode(term: Machine, mode: Mode, on: boolean): void {
  if (mode.apply) mode.apply(term, on);
  else storeMode(term, mode, on);
}

function isSavable(term: Machine, mode: Mode): boolean {
  if (!mode.switchesScreens || !term.quirk('no-rare-modes')) return true;
  term.ignore('this terminal does not save that mode');
  return false;
}

export function saveMode(term: Machine, mode: Mode): void {
  if (!isSavable(term, mode)) return;
  if (mode.save) return mode.save(term);
  const values = groupOf(mode).map((member) => [member.id, readMode(term, member)]);
  term.device.savedModes = { ...term.device.savedModes, ...Object.fromEntries(values) };
}

export function restoreMode(term: Machine, mode: Mode): void {
  if (!isSavable(term, mode)) return;
  const { id } = mode;
  const { savedModes } = term.device;
  // xterm takes a mode that was never saved for reset, and kitty for what it was at first.
  const isInitial =
    id === '?1046' || (mode.initial === true && term.quirk('no-rare-modes') !== false);
  const on = savedModes[id] ?? isInitial;
  if (mode.restore) mode.restore(term, on);
  else if (mode.apply) mode.apply(term, on);
  else if (mode.group) restoreGroup(term, groupOf(mode));
  else storeMode(term, mode, on);
  if (!term.ignored && !(id in savedModes) && id !== '?1048')
    term.remark = `nothing was saved for mode ${id}`;
}

function restoreGroup(term: Machine, group: Mode[]): void {
  for (const member of group) storeMode(term, member, false);
  const chosen = group.find(({ id }) => term.device.savedModes[id]);
  if (chosen) storeMode(term, chosen, true);
}

export function reportMode(term: Machine, id: string): number {
  const mode = BY_ID.get(id);
  if (!mode || mode.unknown?.(term)) return NOT_RECOGNIZED;
  return mode.report?.(term) ?? (readMode(term, mode) ? IS_SET : IS_RESET);
}

export function resetModes(term: Machine, reset: 'soft' | 'full'): void {
  const alsoSoft = term.profile.features.modes?.softReset;
  for (const mode of MODES) {
    if (mode.resetBy === 'soft' || mode.resetBy === reset || alsoSoft?.includes(mode.id)) {
      storeMode(term, mode, mode.initial ?? false);
    }
  }
}

export function modeValues(term: Machine): Record<string, boolean> {
  return Object.fromEntries(MODES.map((mode) => [mode.id, readMode(term, mode)]));
}

export function modeDocs(): ModeDoc[] {
  return MODES.map(({ id, mnemonic, name, set, reset, initial, source, quirks }) => ({
    id,
    mnemonic: mnemonic ?? '',
    name,
    set,
    reset,
    initial: initial ?? false,
    source,
    quirks: quirks ?? [],
  }));
}
