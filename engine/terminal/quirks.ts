/**
 * Where real terminals differ, each with the values that it has beside on and off. A quirk is off in
 * xterm. quirk-sentences.ts says what each value does, and the quirk's preset in presets/quirks
 * tells them all apart.
 */
export const QUIRKS = {
  // Resizing
  'hidden-screen-resized-as-shown': [],
  'hidden-screen-resized-on-return': [],
  'cut-columns-are-lost': [],
  reflow: ['from-top', 'but-cursor-line'],
  'resize-keeps-origin': ['mode-only'],
  'resize-sets-tabs': ['in-new-columns', 'after-last'],
  'scrollback-takes-more': [],
  'scrollback-takes-less': ['only-line-feeds'],
  'ed-3-follows-screen': ['and-clears-it'],
  'paints-at-once': [],
  'window-ops-refused': [],
  'deccolm-needs-no-permission': [],
  'deccolm-only-clears': ['when-set', 'never'],
  'deccolm-can-keep-screen': [],
  // The two screens and saved cursors
  'alt-screen-starts-blank': ['in-background', 'only-by-1049'],
  'alt-screen-homes-cursor': [],
  'alt-screen-has-own-tabs': ['and-margins'],
  'alt-reentry-ignored': ['but-saves'],
  '1049-has-own-slot': [],
  '1049-drops-pending-wrap': [],
  'one-saved-cursor': [],
  'decsc-saves-more': ['no-modes'],
  'saved-cursor-follows-text': [],
  'unpaired-reset-ignored': [],
  'no-1048': ['only-saves'],
  'ris-stays-on-alt-screen': [],
  'ris-forgets-alt-screen': ['only-its-cursor', 'not-hidden-cursor'],
  'soft-reset-does-more': ['all-but-screen'],
  'reset-takes-all-colors': ['none'],
  // The cursor
  'cursor-rests-past-edge': ['until-moved', 'for-erasing'],
  'tab-takes-pending-wrap': [],
  'backspace-unwraps': ['always', 'in-mode-45'],
  'margins-do-not-hold-cursor': [],
  'margins-stop-only-inside': [],
  'origin-added-twice': [],
  'cpr-ignores-origin': ['always-row-1'],
  // Editing
  'line-edit-keeps-column': [],
  'line-edit-outside-region': [],
  'zero-scrolls': ['never'],
  'new-rows-are-plain': ['from-sd'],
  'erasing-takes-whole-pen': [],
  'dch-takes-whole-wide': [],
  'cut-wide-keeps-style': ['takes-pen'],
  'wide-at-edge-backs-up': ['never'],
  'ich-clears-only-moved-cells': [],
  'insert-before-wrap': [],
  'rep-stops-at-edge': [],
  'rep-remembers': ['marks'],
  'decaln-keeps-pen': ['and-fills-with-it'],
  // What some terminals lack
  'no-rare-moves': ['but-ecma'],
  'no-column-editing': [],
  'no-rare-modes': ['but-xtsave', 'but-reverse-wrap'],
  'no-soft-reset': ['but-decstr'],
  'no-line-sizes': [],
  'no-reverse-video': [],
  'no-vt52': [],
  'only-line-drawing': ['and-british'],
  'national-sets-always': [],
  'no-pen-stack': [],
  'no-side-margins': ['nor-saving'],
  'no-protection': ['but-erases', 'but-decsca'],
  'no-rectangles': ['but-deccara'],
  'rgb-needs-color-space': [],
  'no-invisible-text': [],
  // Images and sized text
  sixel: ['last-row', 'below'],
  'kitty-graphics': [],
  'text-sizing': [],
  // Text
  'mode-2027': [],
  'emoji-join': ['all-clusters'],
  'marks-join-left-cell': ['if-written', 'never'],
  'many-combining-marks': [],
  'c1-controls': [],
  'eight-bit-input': [],
  'invalid-utf-8-dropped': [],
  'stray-byte-is-swallowed': [],
  'colons-allowed': ['as-semicolons'],
  'counts-parameters': [],
  'modern-reports': ['no-keyboard'],
  'controls-work-after-colon': [],
  'cut-string-is-forgotten': ['reads-tmux-wrapper'],
  'color-parsing': ['css'],
} as const;

export type QuirkName = keyof typeof QUIRKS;

export type NamedValue<Name extends QuirkName> = (typeof QUIRKS)[Name][number];

/** True is on and false is off. */
export type QuirkValue<Name extends QuirkName = QuirkName> = boolean | NamedValue<Name>;
export type Quirks = { [Name in QuirkName]: QuirkValue<Name> };

/** A quirk that is on, or one with a named value, as `--quirk` takes them. */
export type QuirkSetting = { [Name in QuirkName]: Name | `${Name}=${NamedValue<Name>}` }[QuirkName];

export const QUIRK_NAMES = Object.keys(QUIRKS) as QuirkName[];

/** Throws a RangeError that lists the quirks if `name` is none of them. */
export function quirkNamed(name: string): QuirkName {
  if (Object.hasOwn(QUIRKS, name)) return name as QuirkName;
  const known = QUIRK_NAMES.join(', ');
  throw new RangeError(`unknown quirk ${JSON.stringify(name)}; the quirks are ${known}`);
}
