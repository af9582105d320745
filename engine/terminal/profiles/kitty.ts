import { KITTY_TERMCAP } from './kitty-termcap.ts';
import type { Profile } from './profile.ts';

const VERSION = '0.48.2';
const SELECTION = { selectionForeground: '#000000', selectionBackground: '#fffacd' };
const MOUSE_MODES = ['?1000', '?1002', '?1003', '?1005', '?1006', '?1015', '?1016'];
const NEWER_MODES = ['?1004', '?2004', '?2026', '?2031', '?2033', '?2048', '?5522'];

export const kitty: Profile = {
  summary: 'What kitty 0.48 does',
  quirks: ['paints-at-once', 'window-ops-refused'],
  identity: {
    da1: '62;52;',
    da2: '1;4000;48',
    version: `kitty(${VERSION})`,
    termcap: { ...KITTY_TERMCAP, 'kitty-query-version': VERSION },
  },
  features: {
    controls: ['DECRQM-ansi', 'XTPUSHCOLORS', 'XTREPORTCOLORS', 'kitty-keys'],
    queries: {
      DECDSR: [5, 6, 996, 998],
      DECRQM: 'all',
      DECRQSS: ['m', 'r', ' q', '*x'],
      OSC: [4, 10, 11, 12, 17, 19],
      XTWINOPS: [14, 16, 18, 22, 23],
    },
    modes: {
      known: [...'4 20 ?1 ?3 ?5 ?6 ?7 ?8 ?25 ?1049'.split(' '), ...MOUSE_MODES, ...NEWER_MODES],
      initiallySet: ['?8'],
    },
    fixedModes: { '?1015': 0 },
    keyFlags: { depth: 8, bits: 7 },
    habits: [
      'replies-end-with-st',
      'plain-dec-status',
      'scheme-by-luma',
      'capabilities-one-by-one',
      'kitty-pen-report',
      'rolling-color-stack',
      'any-reset-ends-encoding',
    ],
    faults: ['block-styles-swapped', 'rectangle-reported-as-1'],
  },
  // The dark colours are kitty's defaults, and the cell is that of DejaVu Sans Mono at 11 points.
  theme: {
    light: { foreground: '#000000', background: '#ffffff', cursor: '#000000', ...SELECTION },
    dark: { foreground: '#dddddd', background: '#000000', cursor: '#cccccc', ...SELECTION },
    startsDark: true,
    ansi: [
      ['#000000', '#cc0403', '#19cb00', '#cecb00', '#0d73cc', '#cb1ed1', '#0dcdcd', '#dddddd'],
      ['#767676', '#f2201f', '#23fd00', '#fffd00', '#1a8fff', '#fd28ff', '#14ffff', '#ffffff'],
    ].flat(),
    defaultCursor: 'blinking-block',
    unknownStyleIsDefault: true,
    cell: { width: 9, height: 18 },
  },
};
