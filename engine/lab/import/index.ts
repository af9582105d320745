export { ImportError } from './errors.ts';
export { formatNamed, formatOfFile, IMPORT_FORMATS, type ImportFormat } from './formats.ts';
export { detectFormat, importScript, type Imported, type ImportOptions } from './import.ts';
export { looksLikeTiming } from './recordings/typescript.ts';
export type { ImportWarning } from './sink.ts';
