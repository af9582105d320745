// npm run docs: writes the reference pages, and corrects the counts in the other docs.
// npm run docs -- measure|measure-all: runs new or all examples on real terminals.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './build/paths.ts';
import { choose } from './choose.ts';
import { withTrueBackends } from './docs/backends.ts';
import { docPaths, withTrueCounts } from './docs/counts.ts';
import { measureExamples } from './docs/measure.ts';
import { referencePages } from './docs/pages.ts';
import { run } from './spawn.ts';

function update(path: string, text: string): void {
  const file = join(root, path);
  if (readFileSync(file, { encoding: 'utf8', flag: 'a+' }) === text) return;
  writeFileSync(file, text);
  console.log(`Wrote ${path}`);
}

const [measure] = choose(process.argv.slice(2), ['measure', 'measure-all']);
if (measure) {
  await measureExamples(measure === 'measure-all');
  // This process has already loaded the earlier measurements.
  if (!run(process.execPath, ['--import', 'tsx', 'scripts/docs.ts'])) process.exitCode = 1;
} else {
  const generated = referencePages();
  for (const [path, text] of Object.entries(generated)) update(path, text);
  for (const path of docPaths().filter((each) => !(each in generated))) {
    update(path, withTrueBackends(withTrueCounts(readFileSync(join(root, path), 'utf8'))));
  }
}
