export { forAnyWindow, reproductionOf, type AnyWindow } from './any-window.ts';
export { backendsDiffer, everyDifference, type DifferenceCondition } from './differences.ts';
export { expectFails, findingStays, NothingToShrink, type Condition } from './conditions.ts';
export {
  shrink,
  type Holds,
  type ShrinkOptions,
  type ShrinkPhase,
  type ShrinkProgress,
  type ShrinkResult,
} from './shrink.ts';
export { backendFails, hasFailed } from './failure.ts';
