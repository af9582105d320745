export {
  backendsDiffer,
  expectFails,
  findingStays,
  NothingToShrink,
  type Condition,
} from './conditions.ts';
export {
  shrink,
  type Holds,
  type ShrinkOptions,
  type ShrinkPhase,
  type ShrinkProgress,
  type ShrinkResult,
} from './shrink.ts';
