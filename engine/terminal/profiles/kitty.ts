import type { Profile } from './profile.ts';
import { xterm } from './xterm.ts';

export const kitty: Profile = {
  summary: 'What kitty 0.48 does',
  quirks: ['paints-at-once', 'window-ops-refused', 'kitty-graphics', 'text-sizing'],
  // What follows is about replies.
  identity: xterm.identity,
  features: xterm.features,
  theme: { ...xterm.theme, cell: { width: 9, height: 18 } },
};
