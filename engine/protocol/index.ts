// What the page, the command and MCP say to the bridge.
export * from './calls.ts';
export * from './operations.ts';
export * from './replies.ts';
export * from './requests.ts';
