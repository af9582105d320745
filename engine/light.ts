// What the page's own thread may use. None of it needs a terminal, which runs only in workers.
export { describeAbsence } from './lab/compare/both.ts';
export { isEngine } from './lab/compare/registry.ts';
export { describeCoverage, describeEvidence, headlineOf } from './lab/compare/verdict-words.ts';
export { formatRecording, RecordingCopy } from './lab/driver/export.ts';
export { EXPORT_FORMATS } from './lab/export/formats.ts';
export { classify } from './lab/import/classify.ts';
export { formatNamed, FORMATS } from './lab/import/formats/index.ts';
export { looksLikeTiming } from './lab/import/formats/typescript.ts';
export { isLesson, withLessonSettings } from './lab/lessons/text.ts';
export { isLink, isLocalLink, isPageAddress } from './lab/link/link.ts';
export { INPUT_LEFT_OUT } from './lab/link/shareable.ts';
export { LINT_COVERS } from './lab/lint/covered.ts';
export { parseSize } from './lab/script/arguments.ts';
export { withSetting } from './lab/script/edit.ts';
export { toUtf8 } from './lab/script/encoding.ts';
export { withFullStop } from './lab/script/error.ts';
export { escapeBytes, hexByte } from './lab/script/escape.ts';
export { deliver, feedAsync, scriptAfter, scriptUpTo } from './lab/script/feed.ts';
export { isRecording } from './lab/script/recording.ts';
export { firstIndex } from './lab/script/sorted.ts';
export { decodeText } from './lab/script/text-file.ts';
export { createSearch } from './lab/search/index.ts';
export { actionWords } from './lab/timeline/blame-words.ts';
export { STEP_KINDS } from './lab/timeline/step-index.ts';
export { watchXtermJs } from './peers/xterm-js-dump.ts';
export { hasSixel, loadImageAddon } from './peers/xterm-js-images.ts';
export { XTERM_JS_OPTIONS, XTERM_JS_UNICODE } from './peers/xterm-js-options.ts';
export { xtermJsReceiver } from './peers/xterm-js-receiver.ts';
export {
  BRIDGE_PATH,
  BRIDGE_PROTOCOL,
  Calls,
  MESSAGE_TOO_LARGE,
  Refusal,
} from './protocol/calls.ts';
export { decodeBytes, describeEnd, RECORDING_FULL } from './protocol/replies.ts';
export { Supervisor, WorkerLost } from './supervisor/index.ts';
export { gridCell, gridRuns, gridSized, gridText, gridWidth } from './terminal/grid.ts';
export { layerOf } from './terminal/images/strip.ts';
export {
  ALT,
  CAPS_LOCK,
  CTRL,
  eventOf,
  keyName,
  KEYPAD,
  LOCKS,
  MODIFIER_KEYS,
  NUM_LOCK,
  parseKey,
  SHIFT,
  SUPER,
} from './terminal/input/key-names.ts';
export { encodeAction } from './terminal/input/actions.ts';
export { checkSize, isValidSize, SIZE_LIMITS } from './terminal/limits.ts';
export { channelsOf, luma, paletteColor } from './terminal/palette.ts';
export { sentenceOf } from './terminal/quirk-sentences.ts';
export { wordOf } from './terminal/quirk-values.ts';
export { SAVED_PAGE_APP } from './lab/export/page-app.ts';
export { hasRunHere, isFromLink } from './lab/compare/evidence/source.ts';
export { LOCAL_REPORT_LINK } from './lab/export/notes.ts';

/** The decoders of images are not small, so they load when the first image is drawn. */
export const loadDecoders = (): Promise<typeof import('./lab/pixels/index.ts')> =>
  import('./lab/pixels/index.ts');
