// Links, saved pages and reports, made on real terminals and opened without them.
import { execFileSync } from 'node:child_process';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { formatScript, scriptOfParts } from '../../engine/lab/script/index.ts';
import { needs } from '../support/needs.ts';
import { Sandbox } from './support.ts';

const TWO_DIFFERENCES = String.raw`printf 'a\nb\nc\e[2;5H\e[Lz'; printf '\e[10;1H%080d\e[K' 7`;
const SMALL = '@size 20x5\none \\e[1;31mred\\e[m\\r\\ntwo\\e[2;5H\\e[Lz\\e[4;11H0123456789\\e[KX';

let box: Sandbox;
beforeEach(() => void (box = new Sandbox()));
afterEach(() => box.dispose());

const run = (args: string, input = '', env = {}) => box.run(args.split(' '), input, env);
const withNothingInstalled = (...args: string[]) => box.run(args, '', { PATH: box.folder });

it('puts six backends into a link in under 500 characters, for a reader who has none', async (test) => {
  needs(test, 'xterm', 'Xvfb', 'tmux', 'screen');
  const bare = (await run('convert --to link -', SMALL)).stdout.trim();
  const made = await run('convert --to link --with xterm.js,ghostty,xterm,tmux,screen -', SMALL);
  const link = made.stdout.trim();
  expect(link.length - bare.length).toBeLessThan(500);
  expect(made.stderr).toMatch(/points at your own machine.*VTLAB_URL/);

  const { stdout, status } = await withNothingInstalled('compare', '--json', link);
  const { results, firstDivergence } = JSON.parse(stdout);
  expect(results.tmux).toMatchObject({
    recorded: true,
    lines: ['one red', '    z', 'two', '          0123456789', 'X'],
  });
  expect(results.xterm).toMatchObject({
    recorded: true,
    version: '379',
    lines: ['one red', 'z', 'two', '          012345678X', ''],
  });
  expect(results.ghostty.version).toMatch(/^1\.\d+\.\d+.*\(ghostty-web /);
  expect(results.ghostty).not.toHaveProperty('recorded');
  expect([firstDivergence.name, status]).toEqual(['Insert Line', 1]);

  const resized = await withNothingInstalled('compare', '--size', '21x5', '--with', 'tmux', link);
  expect([resized.stdout, resized.status]).toEqual([expect.stringContaining('left out'), 2]);
  const passedOn = await withNothingInstalled('convert', '--to', 'link', link);
  expect(passedOn.stdout.trim()).toBe(link);
  const dropped = await withNothingInstalled('convert', '--to', 'link', '--at', '3', link);
  expect(dropped.stdout).not.toContain('evidence=');
  expect(dropped.stderr).toContain('left out');
});

it('makes no link that lacks a backend which was named', async () => {
  expect(await run('convert --to link --with tmux -', SMALL, { PATH: box.folder })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('tmux is missing'),
  });
});

it('saves a page under 400 kB, which vtlab reads as it does the link', async (test) => {
  needs(test, 'tmux');
  const text = `@title </title><script>x</script>\n${SMALL}`;
  const { stdout: page } = await run('convert --to html --with tmux -', text);
  expect(Buffer.byteLength(page)).toBeLessThan(400_000);
  expect(page.match(/<\/script>/g)).toHaveLength(1);
  const { stdout } = await withNothingInstalled(
    'compare',
    '--with',
    'tmux',
    box.file('a.html', page),
  );
  expect(stdout).toMatch(/^DIFFERS: At the end, tmux 3[^]*tmux 3\S+ \(from the link\)/);
});

it.for([
  ['1', 'Insert Line', (_: number) => [['*'], [' *']]],
  ['2', 'Erase in Line', (cols: number) => [['0'], [`0${'0'.padStart(cols - 1)}`]]],
] as const)(
  'shrinks to difference %s, %s, whose report shows it in real windows of two sizes',
  async ([keep, name, rowsAt], test) => {
    needs(test, 'xterm', 'Xvfb', 'tmux');
    const shrunk = await run(`shrink --with tmux --keep ${keep} -`, TWO_DIFFERENCES);
    expect(shrunk.stderr).toMatch(new RegExp(`^Keeping this: .*${name}.*\n.*other.*\n  --keep `));
    const { stdout: report } = await run('convert --to report --with xterm,tmux -', shrunk.stdout);
    const [, line] = /any size:\n\n```sh\n(.*)\n/.exec(report)!;
    // A tty turns each LF into CR LF.
    const printed = execFileSync('sh', ['-c', line], { encoding: 'utf8' }).replaceAll('\n', '\r\n');

    for (const size of [
      { cols: 100, rows: 30 },
      { cols: 61, rows: 17 },
    ]) {
      const session = scriptOfParts(size, [`$ ${line}\r\n`, printed, '$ ']);
      const { stdout } = await run('compare --json --with xterm,tmux -', formatScript(session));
      const { xterm, tmux } = JSON.parse(stdout).results;
      const shown = [xterm, tmux].map(({ lines }) => lines.slice(0, 2));
      expect(shown).toEqual(rowsAt(size.cols).map((rows) => [...rows, '$']));
    }
  },
);
