// The files that the commands are timed on, each made to about a given length.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../support/paths.ts';
import { vtlab } from '../engine/streams.ts';
import { workloads } from '../engine/workloads.ts';

export interface Input {
  extension: 'raw' | 'vt';
  data: Uint8Array | string;
}

export type Maker = (length: number) => Input;

const GENERATED = workloads(1e6);

const generated =
  (name: string): Maker =>
  (length) => ({ extension: 'raw', data: Buffer.alloc(length, GENERATED[name]) });

function recorded(path: string, isTimed: boolean): Maker {
  const text = readFileSync(join(root, 'tests', `${path}.vt`), 'utf8');
  const { bytes } = vtlab.parseScript(text);
  const body = text.replace(/^(@(?!wait|split|resize)|#).*\n/gm, '');
  return (length) => {
    const times = Math.ceil(length / bytes.length);
    if (isTimed) return { extension: 'vt', data: body.repeat(times) };
    return { extension: 'raw', data: Buffer.alloc(times * bytes.length, bytes) };
  };
}

const random: Maker = (length) => {
  let seed = 1;
  const next = (): number => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 24;
  return { extension: 'raw', data: Uint8Array.from({ length }, next) };
};

const LINE = `${'a line of a log '.repeat(6)}\\r\\n\n@wait 1\n`;

export const INPUTS = {
  log: generated('log'),
  colour: generated('colour'),
  redraw: generated('redraw'),
  unicode: generated('unicode'),
  vim: recorded('conformance/recordings/vim', false),
  'timed htop': recorded('conformance/recordings/htop', true),
  'timed log': (length) => ({ extension: 'vt', data: LINE.repeat(length / 98) }),
  random,
} satisfies Record<string, Maker>;

/** A full scrollback, and then so many resizes around 80x24 with a line after each. */
export function resizes(count: number): Input {
  const log = GENERATED.log.toString('latin1', 0, 2e5).replaceAll('\r\n', '\\r\\n\n');
  const lines = Array.from({ length: count }, (_, n) => {
    const size = n % 2 === 1 ? '80x24' : `${60 + ((n * 7) % 41)}x${20 + (n % 9)}`;
    return `@resize ${size}\nline ${n}\\r\\n\n`;
  });
  return { extension: 'vt', data: `${log.trimEnd()}\n${lines.join('')}` };
}

/** Pastes that count to `n`, or to `side` twice over. */
export function loops(n: number): Record<string, string> {
  const side = Math.round(Math.sqrt(n));
  return {
    'for ((…))': `for ((i=0; i<${n}; i++)); do printf '\\e[%dm' $((i % 8)); done`,
    while: `i=0; while [ $i -lt ${n} ]; do printf x; i=$((i+1)); done`,
    seq: `for i in $(seq ${n}); do printf x; done`,
    'seq, while read': `seq ${n} | while read i; do printf x; done`,
    'a brace range': `for i in {1..${n}}; do printf x; done`,
    nested: `for i in {1..${side}}; do for ((j=0; j<${side}; j++)); do printf x; done; done`,
    'nested, in C': `#include <stdio.h>\nint main() { for (int i = 0; i < ${side}; i++) for (int j = 0; j < ${side}; j++) printf("\\033[%dm", j); }`,
    'with no bound to see': `i=0; while :; do printf x; ((i++ * 2 > ${n} * 2)) && break; done`,
  };
}
