import type { Profile } from './profile.ts';

export const xterm: Profile = {
  summary: 'What xterm 379 does as a VT420',
  quirks: [],
  identity: {
    da1: '64;1;2;6;9;15;16;17;18;21;22;28',
    da2: '41;379;0',
    da3: '00000000',
    version: 'XTerm(379)',
    termcap: { TN: 'xterm-256color', name: 'xterm-256color', Co: '256', colors: '256', RGB: '8' },
  },
  features: {
    controls: [
      'DECID',
      'DECRQM-ansi',
      'DECRQPSR',
      'S8C1T',
      'XTGETXRES',
      'XTMODKEYS',
      'XTPUSHCOLORS',
      'XTQMODKEYS',
      'XTREPORTCOLORS',
      'XTREPORTSGR',
      'XTSMGRAPHICS',
      'XTSMTITLE',
      // xterm lacks them. They are tracked all the same, because programs send them.
      'kitty-keys',
    ],
    queries: {
      DECDSR: [5, 6, 15, 25, 26, 53, 55, 56, 62, 63, 75, 85],
      DECRQM: 'all',
      DECRQSS: ['m', 'r', 's', 't', ' q', '"p', '"q', '$|', '*|'],
      OSC: [4, 5, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 52],
      XTWINOPS: 'all',
    },
    fixedModes: { '?8': 4 },
  },
  theme: {
    light: { foreground: '#000000', background: '#ffffff', cursor: '#000000' },
    dark: { foreground: '#ffffff', background: '#000000', cursor: '#ffffff' },
    defaultCursor: 'blinking-block',
    cell: { width: 6, height: 13 },
    display: { width: 1920, height: 1080 },
  },
};
