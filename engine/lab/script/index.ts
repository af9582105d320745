export { evaluateCheck, type Outcome } from './evaluate.ts';
export {
  deliver,
  feedAsync,
  isEndOf,
  partsOf,
  receivedPart,
  resizesOf,
  scriptOfParts,
  scriptUpTo,
  sizesOf,
  type Part,
  type Receiver,
} from './feed.ts';
export { writeStretch, type Stretch } from './format.ts';
export * from './language.ts';
export { pinState } from './pin.ts';
export { runScript, type CheckResult, type Run, type RunOptions } from './run.ts';
export { decodeText } from './text-file.ts';
