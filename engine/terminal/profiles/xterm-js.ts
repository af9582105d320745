import type { Profile } from './profile.ts';
import { xterm } from './xterm.ts';

export const xtermJs: Profile = {
  summary: 'What xterm.js 6 does',
  quirks: ['paints-at-once', 'window-ops-refused', 'sixel=last-row'],
  // What follows is about replies.
  identity: xterm.identity,
  features: xterm.features,
  theme: xterm.theme,
};
