import { defaultProfile } from './default.ts';
import type { Profile } from './profile.ts';

export const smartcli: Profile = {
  ...defaultProfile,
  summary: 'The default, with the deliberate choices of SmartCLI 0.2',
  quirks: [
    ...defaultProfile.quirks,
    'deccolm-needs-no-permission',
    'alt-screen-starts-blank',
    'alt-reentry-ignored',
    '1049-has-own-slot',
    '1049-drops-pending-wrap',
    'unpaired-reset-ignored',
    'line-edit-keeps-column',
    'dch-takes-whole-wide',
  ],
};
