// npm run build [-- cli|lib|web]: those parts, or else everything if the sources have changed.
import { build, buildIfStale, PARTS, type Part } from './build/index.ts';
import { choose } from './choose.ts';

const parts = choose(process.argv.slice(2), Object.keys(PARTS) as Part[]);
try {
  await (parts.length > 0 ? build(parts) : buildIfStale());
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
