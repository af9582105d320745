// `vtlab/driver`: what docs/testing.md shows. Public signatures take the engine's types from
// engine/index.ts, which the typings turn into an import of `vtlab`.
export type { App, Exit, MouseOptions, WaitOptions } from './app.ts';
export { DriverError } from './failure.ts';
export { launch, type LaunchOptions } from './launch.ts';
