// The public library: what docs/library.md shows, and the types that its signatures name.
// After a change, `npm run api` renews the report in tests/package.

export {
  charWidth,
  controlDocs,
  modeDocs,
  paletteColor,
  PROFILES,
  quirkDocs,
  SIZE_LIMITS,
  styleToSgr,
  Terminal,
  UNICODE_VERSION,
  type ProfileName,
  type QuirkName,
  type Quirks,
  type QuirkValue,
  type TerminalOptions,
} from './terminal/index.ts';
export type {
  Cell,
  Color,
  ControlDoc,
  Cursor,
  GridName,
  ModeDoc,
  QuirkDoc,
  Size,
  StepInfo,
  Style,
  TerminalState,
} from './terminal/types.ts';

export {
  decodeText,
  escapeBytes,
  formatScript,
  makeScript,
  parseScript,
  runScript,
  ScriptError,
  type Check,
  type CheckResult,
  type Position,
  type Run,
  type RunOptions,
  type Script,
  type ScriptEvent,
} from './lab/script/index.ts';

export {
  ImportError,
  importScript,
  type Imported,
  type ImportFormat,
  type ImportOptions,
  type ImportWarning,
} from './lab/import/index.ts';

export {
  bugReport,
  exportScript,
  type Exported,
  type ExportFormat,
  type ExportOptions,
  type ReportOptions,
} from './lab/export/index.ts';

export {
  LinkError,
  makeLink,
  readLink,
  type Link,
  type LinkOptions,
  type LinkTarget,
  type LinkView,
} from './lab/link/index.ts';

export {
  blame,
  explain,
  Timeline,
  type Blame,
  type BlameOptions,
  type Step,
  type Subject,
  type TraceRow,
} from './lab/timeline/index.ts';
export {
  runToBreakpoint,
  searchSteps,
  type Breakpoint,
  type TraceFilter,
} from './lab/timeline/queries.ts';

export { lint, type Finding, type LintRule } from './lab/lint/index.ts';

export type { ScreenDump } from './lab/dump/index.ts';
export {
  CannotShow,
  compare,
  createBackends,
  withEvidence,
  type Backend,
  type BackendResult,
  type Cause,
  type CompareOptions,
  type Comparison,
  type Divergence,
  type Runner,
  type ShowOptions,
  type Verdict,
} from './lab/compare/index.ts';
export {
  backendsDiffer,
  expectFails,
  findingStays,
  forAnyWindow,
  NothingToShrink,
  shrink,
  type AnyWindow,
  type Condition,
  type ShrinkOptions,
  type ShrinkResult,
} from './lab/shrink/index.ts';

export { decodeInput, encodeKey, type InputEvent, type KeyEventType } from './terminal/index.ts';
export { framesOf, type Frame, type Frames } from './lab/frames/index.ts';
export { takeSnapshot, type Snapshot } from './lab/driver/snapshot.ts';
