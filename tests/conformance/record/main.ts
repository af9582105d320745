// npm run record: measures the real terminals, and writes what they show into the project.
import { Argument, Command } from 'commander';
import { withBackends } from '../../../bridge/backends/index.ts';
import { recordCorpus } from '../../fuzz/corpus.ts';
import { recordCases, recordPresets } from './presets.ts';
import { recordPrograms } from './programs.ts';
import { recordQuirkSides } from './quirk-sides.ts';
import { recordTable } from './table.ts';
import { recordWidths } from './widths.ts';

const PARTS = ['presets', 'cases', 'quirks', 'table', 'programs', 'widths', 'fuzz'];

await new Command('npm run record --')
  .addArgument(
    new Argument('[parts...]').choices(PARTS).default(PARTS.slice(0, 4), 'the first four'),
  )
  .option('--anew', 'record every preset, and not only the new and the changed', false)
  .option('--only <word>', 'of the programs, only those with this word in their name')
  .action((parts: string[], options: { anew: boolean; only?: string }) =>
    withBackends(async (pool) => {
      if (
        parts.some((part) => part !== 'programs') &&
        !(await pool.version('tmux')).startsWith('3.6')
      ) {
        console.error('error: the records follow tmux 3.6; set VTLAB_TMUX to the path of one');
        process.exitCode = 2;
        return;
      }
      if (parts.includes('programs')) await recordPrograms(pool.run, options.only);
      if (parts.includes('presets')) await recordPresets(pool.run, options.anew);
      if (parts.includes('cases')) await recordCases(pool.run, options.anew);
      if (parts.includes('quirks')) await recordQuirkSides(pool.run);
      if (parts.includes('table')) await recordTable(pool.run);
      if (parts.includes('widths')) await recordWidths(pool.run);
      if (parts.includes('fuzz')) await recordCorpus(pool.run);
    }),
  )
  .parseAsync();
