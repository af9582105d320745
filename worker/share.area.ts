import { whyNoEvidence, withEvidence, type Comparison } from '../engine/lab/compare/index.ts';
import {
  leftOutNotes,
  linkNotes,
  makeLink,
  type LinkNote,
  type LinkOptions,
  type LinkTarget,
} from '../engine/lab/link/index.ts';
import type { LabDocument } from './document.ts';

export interface MadeLink {
  url: string;
  notes: LinkNote[];
}

/** With a comparison, the link carries its screens. */
export function link(
  { script }: LabDocument,
  target: LinkTarget,
  options: LinkOptions,
  comparison?: Comparison,
): MadeLink {
  const view = comparison ? withEvidence(script, comparison, options.view) : options.view;
  const url = makeLink(target, { ...options, view });
  const leftOut = [
    ...('text' in target ? leftOutNotes(target.text, options) : []),
    ...(comparison && !view?.evidence ? [whyNoEvidence(comparison)] : []),
    comparison?.evidence?.unused ?? '',
  ];
  const message = leftOut.join(' ').trim();
  const notes = linkNotes(url);
  if (message) notes.unshift({ kind: 'left-out', message });
  return { url, notes };
}
