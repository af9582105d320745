export { controlDocs, quirkDocs } from './docs.ts';
export {
  type Grid,
  gridCell,
  gridRuns,
  gridText,
  gridWidth,
  gridWords,
  type StyleRun,
} from './grid.ts';
export { encodeKey, encodePaste } from './input/keys.ts';
export { encodeMouse } from './input/mouse.ts';
export { checkSize, isValidSize, SIZE_LIMITS } from './limits.ts';
export { modeDocs } from './modes/table.ts';
export { hexColor, paletteColor } from './palette.ts';
export { PROFILE_NAMES, PROFILES, quirksOf, type ProfileName } from './profiles/index.ts';
export type { Profile } from './profiles/profile.ts';
export { quirkNamed, QUIRKS, type QuirkName, type Quirks } from './quirks.ts';
export { styleToSgr } from './sgr-text.ts';
export { tagOrigin, type TagOrigin } from './tags.ts';
export { machineOf, Terminal, type TerminalOptions } from './terminal.ts';
export type * from './types.ts';
export { charWidth } from './unicode/width.ts';
export { UNICODE_VERSION } from './unicode/width-table.ts';
