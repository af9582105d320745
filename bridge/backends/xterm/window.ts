// One fresh xterm. It reads a socket of ours in place of a tty, and it is resized and made to print
// through X events, so that nothing is ever put between a script's own bytes.
import { execFile } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { SCROLLBACK_ROWS } from '../../../engine/lab/dump/index.ts';
import type { Size } from '../../../engine/terminal/index.ts';
import { readProc } from '../../pty/processes.ts';
import { Inbox, send } from '../inbox.ts';
import { startChild, type Child } from '../scratch.ts';
import type { Display } from './display.ts';
import type { Atom } from './x-client.ts';

const PRINT_FILE = 'printed';

export type Resources = Record<string, string | number | boolean>;

const RESOURCES: Resources = {
  // What is measured: a VT420 in UTF-8 that keeps combining marks apart and answers every query.
  decTerminalID: 420,
  precompose: false,
  saveLines: SCROLLBACK_ROWS,
  boldColors: false,
  allowWindowOps: false,
  disallowedWindowOps: 'SetXprop',
  allowTcapOps: true,
  // What a script must not reach. With no printer command, the printing controls do nothing.
  allowFontOps: false,
  logInhibit: true,
  utmpInhibit: true,
  tekInhibit: true,
  printerCommand: '',
  limitResize: 7,
  // The dump. Printing with attributes tells the size of each row.
  'vt100.translations':
    '#override <Message>NOTICE: print-immediate()\\n<Message>CURSOR: soft-reset()',
  printFileImmediate: PRINT_FILE,
  printOptsImmediate: 1,
  printModeImmediate: 1,
  // The window is its cells and nothing more, and a scroll bar is narrower than a cell.
  font: 'fixed',
  renderFont: false,
  internalBorder: 0,
  'scrollbar.thickness': 2,
  'scrollbar.borderWidth': 1,
  // Work that a start can do without.
  openIm: false,
  sessionMgt: false,
  activeIcon: false,
  iconHint: 'none',
  bellSuppressTime: 0,
  visualBellDelay: 0,
};

/** Where /proc does not tell what xterm waits for, it must sleep this long to count as idle. */
const QUIET_MS = 250;

export class XtermWindow {
  private readonly child: Child;
  private readonly folder: string;
  private readonly socket: Duplex;
  readonly inbox: Inbox;
  private frame = 0;
  private cell = { width: 0, height: 0 };

  constructor(
    program: string,
    private readonly display: Display,
    private readonly size: Size,
    resources: Resources = {},
  ) {
    this.folder = mkdtempSync(join(display.folder, 'run-'));
    const settings = Object.entries({ ...RESOURCES, ...resources }).flatMap(([name, value]) => [
      '-xrm',
      `*${name}: ${value}`,
    ]);
    const args = ['-u8', '-geometry', `${size.cols}x${size.rows}`, ...settings, '-Svtlab/3'];
    this.child = startChild(program, args, {
      cwd: this.folder,
      // The system's resource files would make the result depend on the distribution.
      env: { ...display.env, XFILESEARCHPATH: '/dev/null' },
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    });
    this.socket = this.child.process.stdio[3] as Duplex;
    this.inbox = Inbox.of(this.socket);
  }

  get ended(): Promise<never> {
    return this.child.ended;
  }

  async start(): Promise<void> {
    this.frame = parseInt(await this.inbox.until('\n'), 16);
    await this.settle();
    const { width, height } = await this.display.x.pixelSize(this.frame);
    this.cell = { width: width / this.size.cols, height: height / this.size.rows };
  }

  async write(bytes: Uint8Array): Promise<void> {
    await send(this.socket, bytes);
    await this.settle();
  }

  async resize({ cols, rows }: Size): Promise<void> {
    const { width, height } = this.cell;
    await this.display.x.resize(this.frame, (cols + 1) * width - 1, rows * height);
    await this.settle();
  }

  /** A soft reset, which also brings the parser back to its ground state. */
  reset(): Promise<void> {
    return this.act('CURSOR');
  }

  async print(): Promise<string> {
    await this.act('NOTICE');
    const file = readdirSync(this.folder).find((name) => name.startsWith(PRINT_FILE));
    if (!file) throw new Error('xterm did not print its screen');
    const printed = readFileSync(join(this.folder, file), 'utf8');
    rmSync(join(this.folder, file));
    return printed;
  }

  /** Sends queries, and returns all that xterm has answered up to their end. */
  async ask(queries: string): Promise<string> {
    // DECCKSR echoes a number, so two of them make a marker that no script's reply can equal.
    const ids = [randomInt(1, 32768), randomInt(1, 32768)];
    await send(this.socket, queries + ids.map((id) => `\x1b[?63;${id}n`).join(''));
    return this.inbox.until(ids.map((id) => `\x1bP${id}!~0000\x1b\\`).join(''));
  }

  async close(): Promise<void> {
    await this.child.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private async act(message: Atom): Promise<void> {
    await this.display.x.notify(await this.display.x.firstChild(this.frame), message);
    await this.settle();
  }

  /** Waits until xterm has dealt with every byte and event, and with the events that those caused. */
  private async settle(): Promise<void> {
    await this.idle();
    await this.display.x.delivered();
    await this.idle();
  }

  private async idle(): Promise<void> {
    const pid = this.child.process.pid ?? 0;
    for (;;) {
      // The state comes first: a process that has just been woken still shows its last system call.
      const stat = readProc(pid, 'stat');
      const asleep = stat.includes(') S ');
      const call = readProc(pid, 'syscall');
      if (!call && (asleep || !stat)) return quiet(pid);
      // Idle is asleep in select(), whose first argument is a small count of descriptors. A wait
      // for the X server is a poll(), where it is an address, and in a pause it is 0 or 1.
      const first = Number(call.split(' ')[1]);
      if (asleep && first > 3 && first < 1024) return;
      await sleep(1);
    }
  }
}

/** Waits until a process has ended, or is asleep and has done no work for a while. */
async function quiet(pid: number): Promise<void> {
  const look = async (): Promise<string> =>
    readProc(pid, 'stat') ||
    new Promise((resolve) =>
      execFile('ps', ['-o', 'state=,time=', '-p', String(pid)], (_, printed) => resolve(printed)),
    );
  for (let before = await look(); ;) {
    await sleep(QUIET_MS);
    const now = await look();
    if (now === before && /^$|^\s*[SI]|\) S /.test(now)) return;
    before = now;
  }
}
