export { ImportError } from './errors.ts';
export type { ImportFormat } from './formats/index.ts';
export { detectFormat, importScript, type Imported, type ImportOptions } from './import.ts';
export { readNotation } from './notation.ts';
export type { ImportWarning } from './sink.ts';
