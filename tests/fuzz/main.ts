// npm run fuzz: the engine against a real terminal, on seeded random scripts.
import { Command, InvalidArgumentError, Option } from 'commander';
import { withBackends } from '../../bridge/backends/index.ts';
import { formatScript } from '../../engine/lab/script/language.ts';
import { generate } from './generate.ts';
import { ALL_GROUPS, TMUX_GROUPS, type GroupName } from './groups.ts';
import { fuzz, type Round } from './round.ts';

function whole(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

function groupList(text: string): GroupName[] {
  const names = text === 'all' ? ALL_GROUPS : (text.split(',') as GroupName[]);
  if (names.every((name) => ALL_GROUPS.includes(name))) return names;
  throw new InvalidArgumentError(`The groups are ${ALL_GROUPS.join(', ')}.`);
}

const options = new Command('npm run fuzz --')
  .addOption(new Option('--against <terminal>').choices(['xterm', 'tmux']).default('xterm'))
  .option('--count <n>', 'how many scripts', whole, 500)
  .option('--seed <n>', 'the same seed gives the same scripts', whole, Date.now() % 1e6)
  .option('--groups <a,b>', `all, or some of: ${ALL_GROUPS.join(', ')}`, groupList)
  .option('--without <a,b>', 'groups to leave out', groupList, [])
  .option('--replies', 'compare the answers to queries as well', false)
  .option('--styles', 'compare the style of each cell as well', false)
  .option('--shrink <n>', 'how many misses to cut down', whole, 20)
  .option('--jobs <n>', 'how many scripts run at once', whole, 2)
  .option('--print <n>', 'print the script with this number, and run nothing', whole)
  .parse()
  .opts<
    Omit<Round, 'pair' | 'groups'> & {
      against: 'xterm' | 'tmux';
      groups?: GroupName[];
      without: GroupName[];
      print?: number;
    }
  >();

const { against, seed } = options;
const groups = (options.groups ?? (against === 'tmux' ? TMUX_GROUPS : ALL_GROUPS)).filter(
  (name) => !options.without.includes(name),
);

if (options.print !== undefined) {
  console.log(formatScript({ ...generate(seed, options.print, groups), profile: against }));
} else {
  await withBackends(async (pool) => {
    const version = await pool.version(against);
    const started = performance.now();
    const round: Round = { ...options, groups, pair: [`vtlab:${against}`, against] };
    const { compared, missed, skipped, kinds } = await fuzz(pool.run, round, console.log);
    for (const [kind, times] of kinds) if (times > 1) console.log(`${times} times: ${kind}`);
    for (const [reason, times] of skipped) console.log(`${times} without a verdict: ${reason}`);
    const agreed = compared - missed.length;
    console.log(
      `${agreed} of ${compared} agree with ${against} ${version} ` +
        `(${((100 * agreed) / compared).toFixed(2)}%), seed ${seed}, ` +
        `${((performance.now() - started) / 1000).toFixed(0)} s`,
    );
    process.exitCode = missed.length > 0 || compared === 0 ? 1 : 0;
  });
}
