import { readFileSync } from 'node:fs';
import { scriptOfParts } from '../../engine/lab/script/feed.ts';
import type { Script } from '../../engine/lab/script/script.ts';

interface Case {
  id: string;
  title: string;
  cols: number;
  rows: number;
  steps: (string | { hex: string } | { resize: [number, number] })[];
  expect: { default: { lines: string[]; cursor: [number, number]; why?: string } };
  shown: Record<string, { lines: string[]; cursor: [number, number] } | null>;
}

/** The cases of cases.json, each with its script. */
export function caseScripts(): (Case & { script: Script })[] {
  const cases = JSON.parse(
    readFileSync(new URL('./cases.json', import.meta.url), 'utf8'),
  ) as Case[];
  return cases.map((each) => {
    const feed = each.steps.map((step) => {
      if (typeof step === 'string') return step;
      return 'hex' in step
        ? Buffer.from(step.hex, 'hex')
        : { cols: step.resize[0], rows: step.resize[1] };
    });
    return { ...each, script: scriptOfParts({ cols: each.cols, rows: each.rows }, feed) };
  });
}
