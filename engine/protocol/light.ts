// The protocol without its schemas, for the page and the command, which start faster without zod.
export * from './calls.ts';
export type * from './operations.ts';
export * from './replies.ts';
