import type { Profile } from './profile.ts';

const MOUSE_MODES = ['?9', '?1000', '?1002', '?1003', '?1006', '?1016'];
const SCREEN_MODES = '4 20 ?6 ?7 ?12 ?25 ?45 ?47 ?1047 ?1048 ?1049'.split(' ');

export const xtermJs: Profile = {
  summary: 'What xterm.js 6 does',
  quirks: ['paints-at-once', 'window-ops-refused'],
  identity: { da1: '1;2', da2: '0;276;0' },
  features: {
    controls: ['DECRQM-ansi'],
    queries: {
      DECDSR: [6],
      DECRQM: 'all',
      DECRQSS: ['m', 'r', ' q', '"p', '"q'],
      OSC: [4, 10, 11, 12],
      // Each needs an option that is off by default.
      XTWINOPS: [],
    },
    modes: {
      known: [...SCREEN_MODES, ...MOUSE_MODES, '?1', '?66', '?1004', '?2004', '?2026'],
      softReset: ['?1004', '?2004', '?2026'],
    },
    fixedModes: { '2': 4, '12': 3, '?8': 3, '?67': 4, '?1005': 4, '?1015': 4 },
    fixedSettings: { m: '0', '"p': '61;1' },
    habits: ['replies-end-with-st', 'plain-dec-status', 'any-reset-ends-encoding'],
    faults: ['cursor-reports-miss-decscusr'],
  },
  // The dark colours are those that the page gives it. No reply shows the cell.
  theme: {
    light: { foreground: '#000000', background: '#ffffff', cursor: '#000000' },
    dark: { foreground: '#d9dee7', background: '#0b0d11', cursor: '#d9dee7' },
    startsDark: true,
    ansi: [
      ['#000000', '#f0616d', '#5fc981', '#e2b95b', '#5b94f5', '#c97fe6', '#4cc3d1', '#cdd3dd'],
      ['#7d8696', '#ff8b93', '#88e6a6', '#f7d885', '#8ab5ff', '#e0a6f7', '#7fe2ed', '#ffffff'],
    ].flat(),
    defaultCursor: 'own-style',
    cell: { width: 9, height: 18 },
  },
};
