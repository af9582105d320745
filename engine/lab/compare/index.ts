export { unlessAborted } from './abort.ts';
export { answerIn, requestFor } from './adapter/exchange.ts';
export {
  BackendLost,
  BackendMissing,
  CannotShow,
  type Answered,
  type Backend,
  type BackendResult,
  type Runner,
  type ShowOptions,
} from './backend.ts';
export { describeAbsence } from './both.ts';
export type { Cause } from './causes.ts';
export {
  compare,
  createBackends,
  pairsToFollow,
  type CompareOptions,
  type Comparison,
} from './compare.ts';
export { earliestDivergence, firstDivergence, type Divergence } from './divergence.ts';
export { ENGINES, scriptFor } from './engine-backend.ts';
export { whyNoEvidence, withEvidence } from './evidence/pack.ts';
export { readEvidence, type Evidence } from './evidence/read.ts';
export { evidenceFor, type EvidenceUse } from './evidence/use.ts';
export type { Pair } from './explain.ts';
export { highlightsOf, type Highlight } from './highlights.ts';
export { BackendPool, type PoolOptions } from './pool.ts';
export { terminalsOn } from './quirk-sides.ts';
export { recordedResult, unusualFields, type Recorded } from './recorded.ts';
export { checkBackendName, isEngine, parseBackends, PEERS, type BackendEntry } from './registry.ts';
export { connectBackend, hostBackend } from './remote.ts';
export type { DivergenceOptions } from './search.ts';
export { selfTested } from './self-test.ts';
export {
  describeCoverage,
  describeDifferences,
  divergenceTitle,
  describeEvidence,
  headlineOf,
} from './verdict-words.ts';
export {
  differencesOf,
  judge,
  type Differences,
  type Judgement,
  type Results,
  type Verdict,
} from './verdict.ts';
