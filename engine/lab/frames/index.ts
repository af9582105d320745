export type { Span } from './cut.ts';
export { findingFrames, framesOf, type Frame, type Frames } from './frames.ts';
export { findingHeat, heatOf, type Heat } from './heat.ts';
