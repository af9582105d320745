// The runs of real programs that are kept as tests. Each is set up to show nothing of the machine.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createScratch, versionOf } from '../../../bridge/backends/scratch.ts';
import { openDisplay } from '../../../bridge/backends/xterm/display.ts';
import type { Runner } from '../../../engine/lab/compare/backend.ts';
import { formatScript } from '../../../engine/lab/script/format.ts';
import type { ProfileName } from '../../../engine/terminal/profiles/index.ts';
import type { Size } from '../../../engine/terminal/types.ts';
import { root } from '../../support/paths.ts';
import { pinXtermScreens } from './pin.ts';
import { Session } from './session.ts';

interface Take {
  title: string;
  size: Size;
  /** A line for sh, run in a folder that holds FILES. */
  command: string;
  profile?: ProfileName;
  drive(session: Session): Promise<void>;
}

const FILES = {
  'fib.c': [
    '#include <stdio.h>',
    '',
    '/* The nth Fibonacci number: 斐波那契 */',
    'static long fib(int n) {',
    '\tlong a = 0, b = 1;',
    '\twhile (n-- > 0) {',
    '\t\tlong next = a + b;',
    '\t\ta = b;',
    '\t\tb = next;',
    '\t}',
    '\treturn a;',
    '}',
    '',
    'int main(void) {',
    '\tfor (int n = 0; n < 20; n++)',
    '\t\tprintf("%2d %ld\\n", n, fib(n));',
    '\treturn 0;',
    '}',
  ],
  'squares.txt': Array.from({ length: 60 }, (_, n) => `${n + 1} squared is ${(n + 1) ** 2}`),
  htoprc: [
    'fields=2 18 46 49 1',
    'left_meters=CPU',
    'left_meter_modes=1',
    'right_meters=Blank',
    'right_meter_modes=2',
    'delay=100',
  ],
  'tmux.conf': [
    'set -g status-right " demo "',
    `set -g default-command "PS1='$ ' sh"`,
    'set -g automatic-rename off',
  ],
};

const steps =
  (...actions: (string | Size)[]): Take['drive'] =>
  async (session) => {
    for (const action of actions) {
      await (typeof action === 'string' ? session.type(action) : session.resize(action));
    }
  };

/** Shows a command after a prompt, runs it, and shows the next prompt. */
const atPrompt = (shown: string, command: string): string =>
  `echo '$ ${shown}'; ${command}; printf '$ '`;

const VIM = atPrompt('vim fib.c', 'vim -u DEFAULTS -i NONE -n --cmd "set encoding=utf-8" fib.c');

/** Goes through one of vttest's menus, or through these items of it. */
function vttest(menu: number, title: string, items: number[] = []): Take {
  return {
    title: `vttest menu ${menu}: ${title}`,
    size: { cols: 80, rows: 24 },
    command: 'exec vttest',
    profile: 'xterm',
    async drive(session) {
      for (const choice of [menu, ...items]) {
        await session.type(`${choice}\r`);
        while (!/Enter choice number[^\n]*$/.test(session.output)) await session.type('\r');
      }
      if (items.length > 0) await session.type('0\r');
      await session.type('0\r');
    },
  };
}

const SMALL = { cols: 60, rows: 14 };

const TAKES: Record<string, Take> = {
  'recordings/vim': {
    title: 'vim: scroll, search, insert, split and quit',
    size: SMALL,
    command: VIM,
    drive: steps('G', '/next\r', 'O/* step */\x1b', ':vsplit\r', 'dd', ':qa!\r'),
  },
  'recordings/vim-resized': {
    title: 'vim: resized twice while it runs',
    size: SMALL,
    command: VIM,
    profile: 'xterm',
    drive: steps({ cols: 40, rows: 9 }, 'G', { cols: 70, rows: 20 }, ':q\r'),
  },
  'recordings/less': {
    title: 'less: page, scroll back, search and quit',
    size: { cols: 40, rows: 10 },
    command: atPrompt('less squares.txt', 'less squares.txt'),
    drive: steps(' ', 'kk', '/44\r', 'G', 'q'),
  },
  'recordings/htop': {
    title: 'htop: three sleeping processes, the sort menu and quit',
    size: { cols: 70, rows: 14 },
    command:
      'for n in 600 700 800; do sleep $n & pids=$pids${pids:+,}$!; done; ' +
      atPrompt('htop', 'HTOPRC=htoprc htop -p $pids'),
    drive: steps('\x1bOB', '>', '\x1bOB', '\r', 'q'),
  },
  'recordings/tmux': {
    title: 'tmux: two panes, scrolling in one, and exit',
    size: SMALL,
    command: atPrompt('tmux', 'tmux -u -S socket -f tmux.conf new-session -n sh'),
    drive: steps('echo left\r', '\x02%', 'head -20 squares.txt\r', '\x02z', 'exit\r', 'exit\r'),
  },
  'recordings/shell': {
    title: 'bash: a coloured prompt, line editing, wrapping and history',
    size: { cols: 40, rows: 10 },
    command: "PS1='\\[\\e[1;32m\\]demo\\[\\e[m\\]$ ' HISTFILE= exec bash --norc --noprofile",
    drive: steps(
      'grep --color fib fib.c\r',
      'echo a line long enough to wrap around the edge',
      '\x01\x1bf 中文\x05\r',
      '\x1b[A\x17\x17\r',
      'exit\r',
    ),
  },
  'vttest/1-cursor': vttest(1, 'cursor movements'),
  'vttest/2-screen': vttest(2, 'screen features'),
  'vttest/3-charsets': vttest(3, 'character sets', [8, 9, 10, 11]),
  'vttest/6-reports': vttest(6, 'terminal reports', [3, 4, 5, 6, 7]),
  'vttest/8-editing': vttest(8, 'inserting and deleting'),
};

/** Records anew each run whose name holds the word. */
export async function recordPrograms(run: Runner, word = ''): Promise<void> {
  const display = await openDisplay();
  const xterm = await versionOf('xterm', '-version', /\((\d+)\)/);
  for (const [name, take] of Object.entries(TAKES).filter(([name]) => name.includes(word))) {
    const scratch = createScratch('take');
    const cwd = join(scratch.folder, 'demo');
    mkdirSync(cwd);
    for (const [file, lines] of Object.entries(FILES))
      writeFileSync(join(cwd, file), `${lines.join('\n')}\n`);
    const env = { ...scratch.env, TERM: 'xterm-256color' };
    const session = new Session(
      display,
      { file: '/bin/sh', args: ['-c', take.command], cwd, env },
      take.size,
    );
    await session.rest();
    await take.drive(session);
    const script = await pinXtermScreens(await session.end(), run);
    const text = formatScript({ ...script, title: take.title, profile: take.profile ?? 'default' });
    const note = `# Made by \`npm run record -- programs\`. Each @expect is what xterm ${xterm} showed.`;
    writeFileSync(join(root, 'tests/conformance', `${name}.vt`), text.replace('\n', `\n${note}\n`));
    scratch.remove();
    console.log(`${name}: ${script.bytes.length} bytes`);
  }
  await display.close();
}
