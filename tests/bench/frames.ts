// How long `vtlab frames` takes for recordings of 10 MB, from the file to the JSON.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Sandbox } from '../bridge/support.ts';
import { cli, root } from '../support/paths.ts';
import { vtlab } from './engine/streams.ts';

const BYTES = 10e6;
const TARGET_S = 3;
const RECORDINGS = {
  ink: 'unit/frames/ink-tall',
  vim: 'conformance/recordings/vim',
  htop: 'conformance/recordings/htop',
};

/** The writes and pauses of a recording, again and again. */
function repeated(path) {
  const text = readFileSync(join(root, 'tests', `${path}.vt`), 'utf8');
  const { size, bytes } = vtlab.parseScript(text);
  const body = text.replace(/^(@(?!wait|split)|#).*\n/gm, '');
  return `@size ${size.cols}x${size.rows}\n${body.repeat(Math.ceil(BYTES / bytes.length))}`;
}

const log = `@size 120x40\n${`${'a line of a log '.repeat(6)}\\r\\n\n@wait 1\n`.repeat(BYTES / 98)}`;
const box = new Sandbox();
try {
  for (const [name, text] of [
    ...Object.entries(RECORDINGS).map(([name, path]) => [name, repeated(path)]),
    ['log', log],
  ]) {
    const args = [cli, 'frames', box.file(`${name}.vt`, text), '--json'];
    const began = performance.now();
    const { stdout } = spawnSync(process.execPath, args, { maxBuffer: 1 << 28 });
    const seconds = ((performance.now() - began) / 1000).toFixed(1);
    console.log(
      `${name}: ${JSON.parse(stdout).summary.frames} frames in ${seconds} s (target: ${TARGET_S} s)`,
    );
  }
} finally {
  await box.dispose();
}
