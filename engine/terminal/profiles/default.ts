import type { Profile } from './profile.ts';
import { xterm } from './xterm.ts';

export const defaultProfile: Profile = {
  ...xterm,
  summary: 'xterm, with a few quirks flipped towards what most terminals do',
  quirks: [
    'hidden-screen-resized-as-shown',
    'cut-columns-are-lost',
    'paints-at-once',
    'mode-2027',
    'controls-work-after-colon',
    'cut-string-is-forgotten',
  ],
};
