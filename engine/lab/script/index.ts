export { evaluateCheck, type Outcome } from './evaluate.ts';
export * from './language.ts';
export { pinState } from './pin.ts';
export { runScript, type CheckResult, type Run, type RunOptions } from './run.ts';
