import { checkedQuirks, readQuirkSetting } from '../quirk-values.ts';
import { QUIRK_NAMES, type Quirks } from '../quirks.ts';
import { defaultProfile } from './default.ts';
import { kitty } from './kitty.ts';
import { smartcli } from './smartcli.ts';
import { tmux } from './tmux.ts';
import { xtermJs } from './xterm-js.ts';
import { xterm } from './xterm.ts';

/** Every list of profiles, in the command, the page and the docs, is made from this one. */
export const PROFILES = {
  default: defaultProfile,
  xterm,
  tmux,
  kitty,
  'xterm.js': xtermJs,
  smartcli,
};

export type ProfileName = keyof typeof PROFILES;
export const PROFILE_NAMES = Object.keys(PROFILES) as ProfileName[];

/** The profile's quirks with `overrides` applied. Throws a RangeError for a wrong name. */
export function quirksOf(profile: ProfileName, overrides: Partial<Quirks> = {}): Quirks {
  if (!Object.hasOwn(PROFILES, profile)) {
    const known = PROFILE_NAMES.join(', ');
    throw new RangeError(`unknown profile ${JSON.stringify(profile)}; the profiles are ${known}`);
  }
  return { ...(resolved[profile] ??= resolve(profile)), ...checkedQuirks(overrides) };
}

/** Every terminal and every copy of one asks, so a profile's list is read only once. */
const resolved: Partial<Record<ProfileName, Quirks>> = {};

function resolve(profile: ProfileName): Quirks {
  const own = PROFILES[profile].quirks.flatMap((each) => Object.entries(readQuirkSetting(each)));
  return Object.fromEntries([...QUIRK_NAMES.map((name) => [name, false]), ...own]) as Quirks;
}
