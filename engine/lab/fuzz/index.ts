export { ALL_FAMILIES, type FamilyName } from './families.ts';
export { fuzz, type Finding, type FuzzProgress, type FuzzResult } from './fuzz.ts';
