export { AnswerReader, QUERY, type Answer, type Stage } from './answers.ts';
export { cursorResult, type CursorResult, type Playable } from './cursor-result.ts';
export { followCursor } from './follow.ts';
export { identityOf, identityQuestion, modesOf, type Identity } from './identity.ts';
export { measureQuirks } from './quirks.ts';
export { readTraits, tablesOf, type TraitTables } from './read-traits.ts';
export { measureReporting } from './reports.ts';
export { linkOfTraits, type Traits } from './traits.ts';
export { measureWidths } from './widths.ts';
