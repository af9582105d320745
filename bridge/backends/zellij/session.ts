// A zellij session of our own, with its client on a PTY of ours and no plugin loaded.
import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { IPty, spawn } from '@lydell/node-pty';
import { SCROLLBACK_ROWS } from '../../../engine/lab/dump/index.ts';
import { paletteColor, type Size } from '../../../engine/terminal/index.ts';
import { Inbox } from '../inbox.ts';
import { idleProgram, ProgramTty } from '../program-tty.ts';
import { PALETTE_KEYS } from '../reports.ts';
import { atExit, createScratch, startChild, type Child } from '../scratch.ts';
import { waitUntil } from '../wait.ts';

/** Ctrl and u, r and t. */
export const KEYS = { pageUp: '\x15', redraw: '\x12', word: '\x14' };

/** Scrolling down from the bottom moves nothing, and makes zellij draw every row. */
const settingsIn = (folder: string, word: string): string => `
keybinds clear-defaults=true {
  normal {
    bind "Ctrl u" { PageScrollUp; }
    bind "Ctrl r" { ScrollDown; WriteChars "${word}"; }
    bind "Ctrl t" { WriteChars "${word}"; }
  }
}
load_plugins {}
default_layout ${JSON.stringify(join(folder, 'layout.kdl'))}
default_shell ${JSON.stringify(join(folder, 'program'))}
pane_frames false
scroll_buffer_size ${3 * SCROLLBACK_ROWS}
mouse_mode false
show_startup_tips false
show_release_notes false
session_serialization false
disable_session_metadata true
web_server false
web_sharing "disabled"
on_force_close "quit"
`;

/** What the display is said to have answered. zellij repeats it to a program that asks. */
const DISPLAY_COLORS = [
  { ForegroundColor: 'rgb:ffff/ffff/ffff' },
  { BackgroundColor: 'rgb:0000/0000/0000' },
  {
    ColorRegisters: PALETTE_KEYS.map(Number).map((index) => [
      index,
      paletteColor(index).replace(/#(..)(..)(..)/, 'rgb:$1$1/$2$2/$3$3'),
    ]),
  },
];

/** zellij passes a pane's title on to its display, which is how the pane tells us its tty. */
const PROGRAM = `#!/bin/sh\n${idleProgram('printf "\\033]0;<tty %s>\\007" "$(tty)"')}\n`;

/**
 * The server detaches, and a busy one does not notice that its client has gone. So when its input
 * closes, as it does even if we are killed, this ends the processes that have the folder as home.
 */
const REAPER = `trap '' TERM; read line
while pids=$(grep -lszxF "HOME=$0" /proc/[0-9]*/environ | cut -d/ -f3); [ "$pids" ]; do
  kill -9 $pids
done`;

export class ZellijSession {
  readonly ended: Promise<never>;
  readonly drawn = new Inbox();
  private readonly scratch = createScratch('zellij');
  private readonly closing = new AbortController();
  /** What two of the keys make zellij type, once it has done the rest. */
  readonly word = randomUUID();
  private readonly reaper: Child;
  private readonly client: IPty;
  private readonly hangUp: () => void;
  private tty?: ProgramTty;

  constructor(start: typeof spawn, program: string, version: string, size: Size) {
    const { folder, env } = this.scratch;
    writeFileSync(join(folder, 'config.kdl'), settingsIn(folder, this.word));
    writeFileSync(join(folder, 'layout.kdl'), 'layout { pane borderless=true; }');
    writeFileSync(join(folder, 'program'), PROGRAM, { mode: 0o700 });
    // Without this it asks its display for colours, and waits half a second for them.
    const cache = join(folder, '.cache', 'zellij', version);
    mkdirSync(cache, { recursive: true });
    writeFileSync(join(cache, 'stdin_cache'), JSON.stringify(DISPLAY_COLORS));
    this.reaper = startChild('/bin/sh', ['-c', REAPER, folder], {
      env: { PATH: env.PATH },
      stdio: ['pipe', 'ignore', 'pipe'],
      stopWith: 'SIGTERM',
    });
    this.client = start(program, ['--config-dir', folder, '--data-dir', folder, '--session', 'v'], {
      cols: size.cols,
      rows: size.rows,
      cwd: folder,
      env: { ...env, TMPDIR: folder, ZELLIJ_SOCKET_DIR: folder },
    });
    this.hangUp = atExit(() => this.client.kill('SIGHUP'));
    let said = '';
    this.client.onData((text) => {
      said = (said + text).slice(-8000);
      this.drawn.add(text);
    });
    this.ended = new Promise((_, reject) => {
      this.client.onExit(({ exitCode }) => reject(new Error(reasonIn(said, exitCode))));
    });
  }

  /** Waits for the program in the pane. */
  async start(): Promise<ProgramTty> {
    await this.drawn.until('<tty ');
    const path = await this.drawn.until('>');
    this.closing.signal.throwIfAborted();
    return (this.tty = new ProgramTty(path));
  }

  press(key: string): void {
    this.client.write(key);
  }

  /** One thread resizes the tty and the grid, and parses what the pane prints only afterwards. */
  resize(size: Size): Promise<void> {
    this.client.resize(size.cols, size.rows);
    return waitUntil(() => this.tty?.hasSize(size) === true, this.closing.signal);
  }

  async close(): Promise<void> {
    this.closing.abort();
    this.tty?.close();
    this.hangUp();
    this.reaper.process.stdin?.end();
    await Promise.allSettled([this.reaper.ended, this.ended]);
    this.scratch.remove();
  }
}

/** Why the client ended. It prints the report of a panic in its server. */
function reasonIn(said: string, status: number): string {
  const text = said.replace(/\x1b\[[^@-~]*./g, '');
  const [, place, reason] = /At (\S+:\d+):\d+.*?╰─▶ ([^\r\n]*)/s.exec(text) ?? [];
  return place ? `it panicked at ${place}: ${reason}` : `it exited with status ${status}`;
}
