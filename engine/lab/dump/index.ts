export type { CellDifference } from './cells.ts';
export {
  describeDetail,
  difference,
  fieldsAsked,
  isGiven,
  isSame,
  type Difference,
  type DifferenceOptions,
} from './difference.ts';
export * from './dump.ts';
export { FIELDS, inCell, type Detail, type Field } from './fields.ts';
export { gapsOf, type Gap } from './gaps.ts';
export { dumpOf } from './of-terminal.ts';
export { needsCells, packDump, unpackScreen, type DumpCache, type DumpSource } from './pack.ts';
export { RowCache } from './row-cache.ts';
export { firstDetail, lookSame } from './two-terminals.ts';
