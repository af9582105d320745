export type { Span } from './cut.ts';
export { findingFrames, framesOf, type Frame, type Frames } from './frames.ts';
export { heatOf, type Heat } from './heat.ts';
