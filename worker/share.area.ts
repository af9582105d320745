import {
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

export function link(_: LabDocument, target: LinkTarget, options: LinkOptions): MadeLink {
  const url = makeLink(target, options);
  return { url, notes: linkNotes(url) };
}
