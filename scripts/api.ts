// npm run api [-- --check]: renews the reports of the library's typings, or fails if one is stale.
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { dist, root } from './build/paths.ts';
import { writeTypings } from './build/typings.ts';

mkdirSync(dist, { recursive: true });
const scratch = mkdtempSync(join(dist, 'api-'));
try {
  writeTypings(scratch, scratch);
  for (const name of readdirSync(scratch).filter((name) => name.endsWith('.api.md'))) {
    const [fresh, committed] = [join(scratch, name), join(root, 'tests/package', name)];
    if (!process.argv.includes('--check')) cpSync(fresh, committed);
    else if (readFileSync(fresh, 'utf8') !== readFileSync(committed, 'utf8').replaceAll('\r', '')) {
      console.error(`tests/package/${name} is stale. Run \`npm run api\`, and read its diff.`);
      process.exitCode = 1;
    }
  }
} finally {
  rmSync(scratch, { recursive: true });
}
