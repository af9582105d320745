import {
  bugReport,
  exportScript,
  savedPage,
  type Exported,
  type ExportFormat,
  type PageContent,
  type ReportOptions,
} from '../engine/lab/export/index.ts';
import type { Position } from '../engine/lab/script/index.ts';
import type { LabDocument } from './document.ts';

export function exported(
  { script }: LabDocument,
  format: ExportFormat,
  until?: Position,
): Exported {
  return exportScript(script, format, { until });
}

export function report({ script }: LabDocument, options: ReportOptions): Exported<string> {
  return bugReport(script, options);
}

export function page({ script }: LabDocument, content: PageContent): string {
  return savedPage(script, content);
}
