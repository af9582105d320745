import type { CellPlace } from '../engine/lab/dump/index.ts';
import type { LabDocument } from './document.ts';
import { surveyOfLink, type Survey } from './survey.ts';

export function sent(
  { script }: LabDocument,
  evidence: string,
  cell: CellPlace | null,
): Promise<Survey | string> {
  return surveyOfLink(script, evidence, cell);
}
