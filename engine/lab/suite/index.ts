export { testExpects, type TestResult } from './expects.ts';
export { countOf, grouped, junitXml, type FileResult } from './junit.ts';
export { testAgainstRecords, type RecordedCases } from './measured.ts';
export { withExpects } from './pin.ts';
