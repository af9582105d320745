export {
  BackendMissing,
  CannotShow,
  type Backend,
  type BackendInfo,
  type BackendName,
  type BackendResult,
  type Runner,
  type ShowOptions,
  type Shown,
} from './backend.ts';
export { compare, createBackends, type CompareOptions, type Comparison } from './compare.ts';
export { difference, type Difference, type DifferenceOptions } from './difference.ts';
export { firstDivergence, type Divergence, type DivergenceOptions } from './divergence.ts';
export { explainVerdict, type Verdict } from './verdict.ts';
