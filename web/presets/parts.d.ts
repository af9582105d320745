/** Written by scripts/vite/preset-parts.ts. The parts are in the order of their presets' ids. */
declare module 'virtual:preset-parts' {
  const parts: { first: string; load(): Promise<{ texts: Map<string, string> }> }[];
  export default parts;
}
