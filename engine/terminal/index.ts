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
export { SIZE_LIMITS } from './limits.ts';
export { modeDocs } from './modes/table.ts';
export { paletteColor } from './palette.ts';
export { type ProfileName, PROFILES } from './profiles/index.ts';
export type { Profile } from './profiles/profile.ts';
export { type QuirkName, QUIRKS, type Quirks } from './quirks.ts';
export { styleToSgr } from './sgr-text.ts';
export { tagOrigin, type TagOrigin } from './tags.ts';
export { Terminal, type TerminalOptions } from './terminal.ts';
export type * from './types.ts';
export { charWidth } from './unicode/width.ts';
export { UNICODE_VERSION } from './unicode/width-table.ts';
