import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../support/paths.ts';

export const sample = (name: string) => readFileSync(join(root, 'tests/release/85d6a6f', name));

export const links: Record<string, string> = JSON.parse(sample('links.json').toString());

/** A link with evidence of version 1, made on xterm 379 and tmux 3.6a. Never make it again. */
export const EVIDENCE_LINK = readFileSync(
  join(root, 'tests/release/evidence-1.txt'),
  'utf8',
).trim();

/** What `probe --out` saved: of a script in tmux 3.6a, and of kitty 0.26.5. Never make them again. */
export const probeSample = (kind: 'script' | 'terminal') =>
  readFileSync(join(root, `tests/release/probe-${kind}.json`), 'utf8');
