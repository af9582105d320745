export {
  referenceEntries,
  type ControlEntry,
  type Entry,
  type ModeEntry,
  type QuirkEntry,
} from './entries.ts';
export {
  measuredExamples,
  SUPPORT,
  TERMINALS,
  type MeasuredExample,
  type MeasuredExamples,
  type Outcome,
  type Support,
} from './measured.ts';
export { referenceSearch } from './search.ts';
export { entriesUsedBy } from './usage.ts';
export { phrasesOf, weightOf } from './words.ts';
