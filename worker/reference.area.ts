import type { TraitTables } from '../engine/lab/probe/index.ts';
import {
  entriesUsedBy,
  measuredExamples,
  referenceEntries,
  referenceSearch,
  SUPPORT,
  TERMINALS,
  type Entry,
} from '../engine/lab/reference/index.ts';
import { parseScript } from '../engine/lab/script/index.ts';
import type { LabDocument } from './document.ts';

export interface Book {
  entries: Entry[];
  terminals: string[];
  versions: Record<string, string>;
  support: typeof SUPPORT;
}

const entries = referenceEntries();
const find = referenceSearch(entries);

export function book(): Book {
  return { entries, terminals: TERMINALS, versions: measuredExamples.versions, support: SUPPORT };
}

/** What `vtlab probe` put into a link. Null if it is damaged. */
export async function probed(_: LabDocument, entry: string): Promise<TraitTables | null> {
  return (await import('../engine/lab/probe/index.ts')).readTraits(entry);
}

export function search(_: LabDocument, query: string): string[] {
  return find(query);
}

/** For each script, the ids of the entries that it uses. */
export function usage(_: LabDocument, texts: string[]): string[][] {
  return texts.map((text) => entriesUsedBy(parseScript(text)));
}
