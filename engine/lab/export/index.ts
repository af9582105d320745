export { CastWriter } from './asciicast.ts';
export { exportScript, type ExportOptions } from './export.ts';
export { EXPORT_FORMATS, type Exported, type ExportFormat } from './formats.ts';
export { LOCAL_REPORT_LINK, rawNotes } from './notes.ts';
export { bugReport, type ReportOptions } from './report.ts';
export { SAVED_PAGE_APP } from './page-app.ts';
export { savedPage, type PageContent } from './page.ts';
export { toPrintfAtPrompt } from './programs.ts';
