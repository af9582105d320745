export type { Span } from './cut.ts';
export { findingFrames, framesOf, type Frame, type Frames } from './frames.ts';
export { findingHeat, type Heat } from './heat.ts';
