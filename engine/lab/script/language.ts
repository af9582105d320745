// The script language without the terminal, for code that must stay light.
export { parseSize } from './arguments.ts';
export { ByteBuffer, utf8Length } from './byte-buffer.ts';
export { CHECKS, formatCheck, type SyntaxDoc } from './checks.ts';
export { DIRECTIVE_NAMES, DIRECTIVES } from './directives.ts';
export { withSetting } from './edit.ts';
export { codePointAt, firstInvalidUtf8, fromUtf8, isScalar, toUtf8 } from './encoding.ts';
export { ScriptError } from './error.ts';
export { escapeBytes, excerpt, hexByte, isLegible, quoteBytes } from './escape.ts';
export { formatBytes, formatScript } from './format.ts';
export { hasSameLetters, nearest } from './nearest.ts';
export { parseScript, readScript } from './parse.ts';
export { isRecording } from './recording.ts';
export * from './script.ts';
export { Unit } from './unescape.ts';
export type { SourceMap, TextRange } from './source-map.ts';
