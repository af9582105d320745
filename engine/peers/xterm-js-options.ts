// How xterm.js is set up, for the headless peer and for the one that the page shows.
// Both load @xterm/addon-unicode11 and then select this version of the widths.

export const XTERM_JS_UNICODE = '11';

export const XTERM_JS_OPTIONS = {
  allowProposedApi: true,
  scrollback: 1000,
  logLevel: 'off',
} as const;
