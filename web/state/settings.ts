// The controls that stand for a script's settings. Each edits the text, which stays the whole truth.
import { withSetting } from '../../engine/lab/script/edit.ts';
import { checkSize } from '../../engine/terminal/limits.ts';
import type { Size } from '../../engine/terminal/types.ts';
import { lab } from './lab.svelte.ts';

/** Throws a RangeError past the limits, and then changes nothing. */
export function setSize({ cols, rows }: Size): void {
  checkSize(cols, rows);
  if (lab.live) lab.live.resize({ cols, rows });
  else lab.edit(withSetting(lab.text, 'size', `${cols}x${rows}`));
}

export function setProfile(name: string): void {
  lab.edit(withSetting(lab.text, 'profile', name === 'default' ? null : name));
}

/** `null` leaves the quirk to the profile. */
export function setQuirk(name: string, on: boolean | null): void {
  lab.edit(withSetting(lab.text, `quirk ${name}`, on === null ? null : on ? 'on' : 'off'));
}
