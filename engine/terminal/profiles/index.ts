import { QUIRK_NAMES, quirkNamed, type Quirks } from '../quirks.ts';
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
  Object.keys(overrides).forEach(quirkNamed);
  const settings = PROFILES[profile].quirks.map((setting) => setting.split('='));
  const own = new Map(settings.map(([name, value]) => [name, value ?? true]));
  const entries = QUIRK_NAMES.map((name) => [name, overrides[name] ?? own.get(name) ?? false]);
  return Object.fromEntries(entries) as Quirks;
}
