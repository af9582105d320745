export { CastWriter } from './asciicast.ts';
export { exportScript, type ExportOptions } from './export.ts';
export { EXPORT_FORMATS, type Exported, type ExportFormat } from './formats.ts';
export { rawNotes } from './notes.ts';
export { bugReport, type ReportOptions } from './report.ts';
