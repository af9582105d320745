import type { Shown } from '../engine/lab/compare/backend.ts';
import { shownByTerminal } from '../engine/lab/compare/engine-backend.ts';
import type { Position, Script } from '../engine/lab/script/index.ts';
import type { LabDocument } from './document.ts';

/** The script with only what a terminal receives. */
export function stream({ script }: LabDocument): Script {
  return { ...script, events: script.events.filter((event) => event.type === 'resize') };
}

export function shownAt({ timeline }: LabDocument, position: Position): Shown {
  return shownByTerminal(timeline.terminalAt(position));
}
