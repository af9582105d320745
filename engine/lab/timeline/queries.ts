// Search and breakpoints. They are not in index.ts, because they load the importer's readers.
export {
  type Breakpoint,
  checkBreakpoint,
  type Direction,
  runningToBreakpoint,
  runToBreakpoint,
  type Stop,
} from './breakpoints.ts';
export { searchingSteps, searchSteps, type TraceFilter } from './search.ts';
