// `vtlab probe` inside real terminals, against what their backends show.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { startChild } from '../../bridge/backends/scratch.ts';
import { readEvidence, type Answered, type Evidence } from '../../engine/lab/compare/index.ts';
import { readLink } from '../../engine/lab/link/index.ts';
import { parseScript, scriptUpTo } from '../../engine/lab/script/index.ts';
import { quirkValues, wordOf } from '../../engine/terminal/quirk-values.ts';
import { it } from '../bridge/fixture.ts';
import { eventually, type Sandbox } from '../bridge/support.ts';
import { needs } from '../support/needs.ts';
import { cli, root } from '../support/paths.ts';
import { useTerminals } from './terminals.ts';

const terminals = useTerminals();
const X = "xvfb-run -a -s '-screen 0 800x600x24'";
const KITTY_SIZE =
  '-o remember_window_size=no -o initial_window_width=20c -o initial_window_height=6c';

/** Each runs `sh inside.sh` in a window of 20x6. */
const WINDOWS = {
  xterm: `${X} xterm -geometry 20x6 -e sh inside.sh`,
  tmux: `"\${VTLAB_TMUX:-tmux}" -S socket -f /dev/null new -d -x 20 -y 6 sh inside.sh`,
  kitty: `LIBGL_ALWAYS_SOFTWARE=1 ${X} kitty --config NONE ${KITTY_SIZE} sh inside.sh`,
};

const FULL = '0123456789'.repeat(2);

/** The first divergence in each, by its step; 0 for none, and null where the report cannot tell. */
const SCRIPTS: [string, Record<keyof typeof WINDOWS, number | null>][] = [
  // A pending wrap, next to the places that its report looks like.
  [`${FULL}\\e[1m\\e[2H${FULL}\\r\\nb\\e[6H${FULL}`, { xterm: 0, tmux: 0, kitty: 0 }],
  [`a\\r\\n${FULL}\\e[K\\e[1mX`, { xterm: 0, tmux: 7, kitty: 7 }],
  ['\\e[3;5r\\e[?6h\\e[2;4Ha\\e[?6lb', { xterm: 0, tmux: 0, kitty: null }],
  ['\\e[?69h\\e[3;6s\\e[1;3Habcdefg', { xterm: 0, tmux: 4, kitty: 4 }],
  ['ab\\e[3b\\e[L', { xterm: 0, tmux: 3, kitty: 0 }],
];

async function probeInside(box: Sandbox, name: keyof typeof WINDOWS) {
  const files = SCRIPTS.map(([text], index) => box.file(`${index}.vt`, `@size 20x6\n${text}`));
  const runs = [...files, ''].map(
    (file, index) => `'${process.execPath}' '${cli}' probe ${file} --json >${index}.json 2>>errors`,
  );
  box.file('inside.sh', `${runs.join('\n')}\necho >done\n`);
  box.file('done', '');
  const env = { ...box.env, LC_ALL: 'C.UTF-8', VTLAB_TMUX: process.env.VTLAB_TMUX };
  const window = startChild('/bin/sh', ['-c', WINDOWS[name]], {
    cwd: box.folder,
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
    stopWith: 'SIGTERM',
  });
  const read = (file: string) => readFileSync(join(box.folder, file), 'utf8');
  expect(await window.ended.catch(String)).toContain('status 0');
  await eventually(() => read('done'), 'the probes have ended');
  expect(read('errors')).toBe('');
  return runs.map((_, index) => JSON.parse(read(`${index}.json`)));
}

describe('vtlab probe', () => {
  it.for(['xterm', 'tmux', 'kitty'] as const)(
    'finds in %s what its backend shows',
    async (name, { box, skip }) => {
      await terminals.need({ skip } as never, name, name === 'tmux' ? '3.6' : '');
      if (name !== 'tmux') needs({ skip }, 'xvfb-run', 'xauth');
      const results = await probeInside(box, name);
      const show = async (script: ReturnType<typeof parseScript>) =>
        (await terminals.run(name, script)) as Answered;

      for (const [index, [text, steps]] of SCRIPTS.entries()) {
        const { verdict, firstDivergence, link } = results[index];
        const step = steps[name];
        const expected = step === null ? 'INCOMPLETE' : step ? 'DIFFERS' : 'SAME_CURSOR';
        expect([verdict, firstDivergence?.step], text).toEqual([expected, step || undefined]);
        const sent = readLink(link);
        const script = parseScript('text' in sent ? sent.text : '');
        const evidence = (await readEvidence(sent.view.evidence!, script)) as Evidence;
        const { cursor } = await show(scriptUpTo(script, evidence.at));
        expect(evidence.results[`probed-${name}`], text).toMatchObject({ cursor, noText: true });
      }

      const { terminal, size, widths, quirks } = results.at(-1);
      expect([terminal.name, size]).toEqual([`probed-${name}`, { cols: 20, rows: 6 }]);
      for (const { text, width } of widths) {
        expect(width, text).toBe((await show(parseScript(`@size 20x2\na${text}`))).cursor.col - 2);
      }
      // At its own size, the preset leaves the backend's cursor where the engine's is on that side.
      expect(Object.keys(quirks).length).toBeGreaterThan(12);
      for (const [quirk, side] of Object.entries(quirks)) {
        const preset = parseScript(readFileSync(join(root, `presets/quirks/${quirk}.vt`), 'utf8'));
        const outcome = ({ cursor, replies }: Answered) => replies || `${cursor.row},${cursor.col}`;
        const shown = outcome(await show(preset));
        const fitting = [];
        for (const value of quirkValues(quirk)) {
          const ours = await terminals.run('vtlab', { ...preset, quirks: { [quirk]: value } });
          if (outcome(ours as Answered) === shown) fitting.push(wordOf(value));
        }
        expect(fitting.length > 0 ? fitting : ['neither'], quirk).toContain(side);
      }
    },
  );
});
