// The built commands beside `vtlab run`: at the usual size, at ten times that, and on a screen with
// ten times the cells. Name some of the parts below to run only those.
import { Sandbox } from '../bridge/support.ts';
import { type Input, INPUTS, loops, resizes } from './commands/inputs.ts';
import { type Measured, measurer } from './commands/measure.ts';
import { printTable } from './engine/table.ts';

type Name = keyof typeof INPUTS;

const USUAL = ['--size', '120x40'];
const LARGE = ['--size', '380x126'];
const REFUSED = 2;

const box = new Sandbox();
const measure = measurer((name, data) => box.file(name, data));
const save = ({ extension, data }: Input): string => box.file(`input.${extension}`, data);
const time = ({ seconds }: Measured): string => `${seconds.toFixed(2)} s`;
const memory = ({ megabytes }: Measured): string => `${megabytes.toFixed(0)} MB`;
const ratio = (a: Measured, b: Measured): string => `${(a.seconds / b.seconds).toFixed(1)}x`;

async function succeeding(...args: string[]): Promise<Measured> {
  const measured = await measure(...args);
  if (measured.status !== 0 && measured.status !== 1) throw new Error(`${args.join(' ')} failed`);
  return measured;
}

async function besideRun(command: string, names: Name[], megabytes: number): Promise<void> {
  const rows: string[][] = [];
  for (const name of names) {
    for (const size of [megabytes, megabytes * 10]) {
      const file = save(INPUTS[name](size * 1e6));
      const run = await succeeding('run', file, ...USUAL);
      const usual = await succeeding(command, file, ...USUAL);
      const large = size === megabytes ? await succeeding(command, file, ...LARGE) : null;
      const first = `${usual.firstSeconds.toFixed(2)} s`;
      const figures = [time(run), time(usual), ratio(usual, run), first, memory(usual)];
      rows.push([`${name}, ${size} MB`, ...figures, large ? ratio(large, usual) : '']);
    }
  }
  const head = ['run', command, 'over run', 'first line', 'peak memory', 'ten times the cells'];
  printTable(['at 120x40', ...head], rows);
}

async function resizing(): Promise<void> {
  const rows: string[][] = [];
  for (const args of [['run'], ['run', '--profile', 'tmux'], ['lint']]) {
    const none = await succeeding(...args, save(resizes(1)));
    for (const count of [200, 2000]) {
      const some = await succeeding(...args, save(resizes(count)));
      const each = ((Math.max(0, some.seconds - none.seconds) / count) * 1000).toFixed(2);
      rows.push([`${args.join(' ')}, ${count} times`, time(some), `${each} ms`, memory(some)]);
    }
  }
  printTable(['resizing with a full scrollback', 'time', 'each', 'peak memory'], rows);
}

async function refusing(): Promise<void> {
  const counts = [2_500_000, 25_000_000];
  const rows: string[][] = [];
  for (const name of Object.keys(loops(1))) {
    const row = [name];
    for (const count of counts) {
      const measured = await measure('run', box.file('paste', loops(count)[name]));
      if (measured.status !== REFUSED) throw new Error(`${name} was not refused`);
      row.push(`${time(measured)}, ${memory(measured)}`);
    }
    rows.push(row);
  }
  printTable(['refusing a loop (1 s)', ...counts.map((count) => `to ${count}`)], rows);
}

const PARTS: Record<string, () => Promise<void>> = {
  explain: () => besideRun('explain', ['log', 'colour', 'redraw', 'timed htop'], 0.5),
  lint: () => besideRun('lint', ['log', 'colour', 'redraw', 'unicode', 'timed log'], 5),
  'lint-vim': () => besideRun('lint', ['vim'], 5),
  'lint-random': () => besideRun('lint', ['random'], 0.4),
  resize: resizing,
  loops: refusing,
};

const asked = process.argv.slice(2);
try {
  for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
    if (!(name in PARTS)) throw new Error(`the parts are ${Object.keys(PARTS).join(', ')}`);
    await PARTS[name]();
  }
} finally {
  await box.dispose();
}
