import { dumpOf } from '../engine/lab/dump/index.ts';
import { receivedPart, type Position, type Script } from '../engine/lab/script/index.ts';
import type { LabDocument } from './document.ts';

export function stream({ script }: LabDocument): Script {
  return receivedPart(script);
}

/** As JSON, since the page only passes it on, and a string costs its thread next to nothing. */
export function dumpAt({ timeline }: LabDocument, position: Position): string {
  return JSON.stringify(dumpOf(timeline.terminalAt(position)));
}
