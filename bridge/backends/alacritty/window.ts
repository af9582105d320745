// One fresh Alacritty. With `--ref-test` it records each byte as it reads it, and writes its grid when
// it ends.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { SCROLLBACK_ROWS } from '../../../engine/lab/dump/index.ts';
import type { Size } from '../../../engine/terminal/index.ts';
import { Inbox, send } from '../inbox.ts';
import { idleProgram, ProgramTty } from '../program-tty.ts';
import { startChild, type Child } from '../scratch.ts';
import { waitUntil } from '../wait.ts';
import type { Display } from '../xterm/display.ts';

/** Debian's Alacritty does not depend on the libraries that it loads to draw, nor on a font. */
export const PACKAGES =
  'alacritty xvfb libegl1 libgl1-mesa-dri libxcursor1 libxi6 libxrandr2 libxkbcommon-x11-0 fonts-dejavu-core';

/** Given as options, these are read alike by the versions with YAML and with TOML. */
const SETTINGS = [
  `scrolling.history=${SCROLLBACK_ROWS}`,
  // Beside the screen, a window never meets the pointer.
  'window.position.x=2000',
  'window.position.y=0',
  // Cells of a few pixels are cheap, and still show the cursor's shape.
  'font.size=1',
  'font.offset.x=3',
  'font.offset.y=2',
  'cursor.unfocused_hollow=false',
  'cursor.style.blinking="Never"',
];

/** Mesa draws in software, on one thread. */
const ENV = { LIBGL_ALWAYS_SOFTWARE: '1', LP_NUM_THREADS: '0', WINIT_X11_SCALE_FACTOR: '1' };

const PROGRAM = ['/bin/sh', '-c', idleProgram('echo "$(tty) $WINDOWID $$" >&3')];

/** Two queries with their answers. A random row of them is a marker that no script's replies equal. */
const ECHOES = [
  ['\x1b[5n', '\x1b[0n'],
  ['\x1b[c', '\x1b[?6c'],
];

/** Clear of the pointer, which rests in the middle of the screen. */
const IN_SIGHT_X = 600;

export class AlacrittyWindow {
  /** Rejects if it fails, or if a thread panics, which the others would outlive. */
  readonly failed: Promise<never>;
  cell = { width: 0, height: 0 };
  private readonly child: Child;
  private readonly folder: string;
  private readonly closing = new AbortController();
  private tty!: ProgramTty;
  private id = 0;
  private programPid = 0;
  private written = 0;
  private isDumping = false;

  constructor(
    program: string,
    private readonly display: Display,
    private readonly size: Size,
  ) {
    this.folder = mkdtempSync(join(display.folder, 'run-'));
    const dimensions = [
      `window.dimensions.columns=${size.cols}`,
      `window.dimensions.lines=${size.rows}`,
    ];
    const options = [...SETTINGS, ...dimensions].flatMap((setting) => ['-o', setting]);
    const flags = [
      '--ref-test',
      '--config-file',
      '/dev/null',
      '--socket',
      join(this.folder, 'socket'),
    ];
    this.child = startChild(program, [...flags, ...options, '-e', ...PROGRAM], {
      cwd: this.folder,
      env: { ...display.env, ...ENV, TMPDIR: this.folder },
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    });
    const panic = panicIn(Inbox.of(this.child.process.stderr as Readable));
    const death = this.child.ended.catch((error: Error) => {
      if (this.isDumping && this.child.process.exitCode === 0) return panic;
      throw error;
    });
    this.failed = Promise.race([panic, death]).catch(({ message }: Error) => {
      throw new Error(
        this.tty ? message : `${message}; on Debian it needs: apt install ${PACKAGES}`,
      );
    });
  }

  async start(): Promise<void> {
    const told = await Inbox.of(this.child.process.stdio[3] as Readable).until('\n');
    this.closing.signal.throwIfAborted();
    const [path, id, pid] = told.split(' ');
    [this.tty, this.id, this.programPid] = [new ProgramTty(path), Number(id), Number(pid)];
    // Drawing would take longer than all the rest.
    await this.display.x.tellCovered(this.id, true);
    const { width, height } = await this.display.x.pixelSize(this.id);
    this.cell = { width: width / this.size.cols, height: height / this.size.rows };
  }

  /** It records bytes and parses them under one lock, so nothing can come between the two. */
  async write(bytes: Uint8Array | string): Promise<void> {
    await this.send(bytes);
    const recording = join(this.folder, 'alacritty.recording');
    await this.until(() => statSync(recording, { throwIfNoEntry: false })?.size === this.written);
  }

  /** Likewise it resizes the tty and the grid under that lock. */
  async resize({ cols, rows }: Size): Promise<void> {
    const { width, height } = this.cell;
    await this.display.x.resize(this.id, cols * width, rows * height);
    await this.until(() => this.tty.hasSize({ cols, rows }));
  }

  /** Sends queries, and returns all that Alacritty has answered up to their end. */
  ask = async (queries: string): Promise<string> => {
    const picks = [...randomBytes(48)].map((byte) => ECHOES[byte % 2]);
    await this.send(queries + picks.map(([query]) => query).join(''));
    return this.tty.inbox.until(picks.map(([, answer]) => answer).join(''));
  };

  /** Changes settings. It hangs up once they are in its queue, ahead of all that happens later. */
  async configure(options: string[]): Promise<void> {
    const message = JSON.stringify({ Config: { options, window_id: this.id, reset: false } });
    await once(connect(join(this.folder, 'socket')).end(`${message}\n`).resume(), 'close');
  }

  /** The pixels of a row's first two cells, once they are as `isDrawn` wants them. */
  async look(row: number, isDrawn: (pixels: number[]) => boolean): Promise<number[]> {
    const { x } = this.display;
    const { width, height } = this.cell;
    const top = (row - 1) * height;
    await x.move(this.id, IN_SIGHT_X, -top);
    await x.tellCovered(this.id, false);
    let pixels: number[] = [];
    await this.until(async () =>
      isDrawn((pixels = await x.pixels(this.id, 0, top, 2 * width, height))),
    );
    return pixels;
  }

  /** Ends it through the program in its window, and returns the JSON of the grid that it showed. */
  async dump(): Promise<string> {
    this.isDumping = true;
    process.kill(this.programPid, 'SIGKILL');
    await this.child.ended.catch(() => this.child.process.exitCode === 0 || this.failed);
    return readFileSync(join(this.folder, 'grid.json'), 'utf8');
  }

  async close(): Promise<void> {
    this.closing.abort();
    this.tty?.close();
    await this.child.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private send(bytes: Uint8Array | string): Promise<void> {
    this.written += Buffer.byteLength(bytes);
    return send(this.tty.stream, bytes);
  }

  private until(isThere: () => boolean | Promise<boolean>): Promise<void> {
    return waitUntil(isThere, this.closing.signal);
  }
}

async function panicIn(errors: Inbox): Promise<never> {
  await errors.until(' panicked at ');
  const first = await errors.until('\n');
  // Newer versions give the place first, and the reason on the next line.
  const reason = first.endsWith(':') ? `${first} ${await errors.until('\n')}` : first;
  throw new Error(`it panicked at ${reason}`);
}
