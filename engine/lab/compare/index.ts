export {
  BackendMissing,
  CannotShow,
  type Backend,
  type BackendResult,
  type Runner,
  type ShowOptions,
} from './backend.ts';
export { compare, createBackends, type CompareOptions, type Comparison } from './compare.ts';
export { firstDivergence, type Divergence } from './divergence.ts';
export type { DivergenceOptions } from './search.ts';
export { explainVerdict } from './verdict-words.ts';
export type { Verdict } from './verdict.ts';
