// GNU screen, attached to a PTY of ours, since only then can it be resized.

import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { latin1toString } from '@exodus/bytes/single-byte.js';
import type { IPty, spawn } from '@lydell/node-pty';
import {
  CannotShow,
  unlessAborted,
  type Backend,
  type BackendEntry,
  type ShowOptions,
} from '../../engine/lab/compare/index.ts';
import { feedAsync, partsOf, type Script } from '../../engine/lab/script/index.ts';
import {
  BLANK,
  packDump,
  SCROLLBACK_ROWS,
  STYLE_FIELDS,
  type ScreenDump,
} from '../../engine/lab/dump/index.ts';
import type { Size } from '../../engine/terminal/index.ts';
import { Inbox, send } from './inbox.ts';
import { idleProgram, ProgramTty } from './program-tty.ts';
import { askWidths, cursorShapeOf } from './reports.ts';
import { atExit, createScratch, requireProgram, versionOf } from './scratch.ts';
import { cellsOfRedraw, DISPLAY } from './screen-redraw.ts';
import { PARTIAL_CHARACTER, withoutPartialCharacter, withoutPartialOsc } from './unfinished.ts';

export const SCREEN_SETTINGS = [
  // Without this it ignores modes 47, 1047 and 1049.
  'altscreen on',
  'startup_message off',
  `defscrollback ${SCROLLBACK_ROWS}`,
  'bind h hardcopy -h hardcopy',
  DISPLAY.setting,
  'deflogin off',
  'defflow off',
  'vbell off',
  'msgwait 0',
  'msgminwait 0',
  // It goes when its PTY does, even if we are killed.
  'autodetach off',
];

const UNFINISHED = /\x1b(\[[0-?]*[ -/]*|[ -/]*|[\]P_^k!"][^\x07\x1b]*)$/;

/** A hardcopy keeps one byte of each character, and does not say which set a letter is from. */
const BEYOND_HARDCOPY = /[\x80-\xff]|\x1b[()*+][^B]/;

export const screen: BackendEntry = {
  name: 'screen',
  needs: 'GNU screen',
  leavesOut:
    'hyperlinks, styles in the scrollback, the scrollback once a script goes beyond ASCII, and changed colours once it sets the background',
  cannotShow: 'a resize inside a sequence',
  open: openScreen,
};

export async function openScreen(
  opening?: AbortSignal,
  settings = SCREEN_SETTINGS,
): Promise<Backend> {
  const program = requireProgram('screen', 'screen');
  const version = (await versionOf(program, '-v', /version (\S+)/, opening)).replace(
    /\.0(\d)/g,
    '.$1',
  );
  const pty = await import('@lydell/node-pty');
  return {
    version,
    async show(script, options = {}) {
      refuseWhatItCannotShow(script);
      const session = new Session(pty.spawn, program, settings, script.size);
      try {
        return await unlessAborted(options.signal, session.play(script, options), session.ended);
      } finally {
        await session.close();
      }
    },
  };
}

function refuseWhatItCannotShow(script: Script): void {
  const writes = [...partsOf(script)].slice(0, -1);
  const texts = writes.map((part) => ('cols' in part ? '' : latin1toString(part)));
  if (texts.some((text) => UNFINISHED.test(text) || PARTIAL_CHARACTER.test(text.slice(-3)))) {
    throw new CannotShow('it cannot be resized in the middle of a sequence');
  }
}

class Session {
  readonly ended: Promise<never>;
  private readonly scratch = createScratch('screen');
  private readonly display: IPty;
  private readonly drawn = new Inbox();
  private readonly hangUp: () => void;
  private tty?: ProgramTty;
  private closed = false;
  /** Each marker that we print begins with this, so that one printed twice can be dropped. */
  private readonly mark = randomUUID();
  private words = 0;
  /** What screen has last told its display. A redraw does not say it again. */
  private reverseVideo = false;

  constructor(start: typeof spawn, program: string, settings: string[], size: Size) {
    const { folder, env } = this.scratch;
    const rc = join(folder, 'screenrc');
    writeFileSync(rc, settings.join('\n'));
    mkdirSync(join(folder, 's'), { mode: 0o700 });
    // screen passes a DCS string on to its display, which is how the window tells us its tty.
    const window = idleProgram('printf "\\033P<tty %s>\\033\\134" "$(tty)"');
    this.display = start(program, ['-U', '-S', 'v', '-c', rc, '/bin/sh', '-c', window], {
      ...size,
      name: DISPLAY.name,
      cwd: folder,
      env: { ...env, SCREENDIR: join(folder, 's'), SYSSCREENRC: '/dev/null' },
    });
    this.hangUp = atExit(() => this.display.kill('SIGHUP'));
    this.display.onData((text) => this.drawn.add(text));
    this.ended = new Promise((_, reject) => {
      this.display.onExit(({ exitCode }) => reject(new Error(`it exited with status ${exitCode}`)));
    });
  }

  async play(script: Script, { scrollback = true }: ShowOptions): Promise<ScreenDump> {
    await this.drawn.until('<tty ');
    const tty = (this.tty = new ProgramTty(await this.drawn.until('>')));
    await feedAsync(withoutPartialOsc(withoutPartialCharacter(script)), {
      write: (bytes) => this.write(tty, bytes),
      resize: (cols, rows) => this.resize(tty, { cols, rows }),
    });
    const size = tty.size();
    // C-a l redraws the display.
    const replies = await this.type(tty, '\x01l');
    const redraw = (await this.write(tty, '')).split(DISPLAY.clear).at(-1) as string;
    const [row, col] = (await this.ask(tty, '\x1b[6n')).match(/\d+/g)?.map(Number) ?? [];
    const { reverseVideo } = this;
    const text = latin1toString(script.bytes);
    const isPlain = !BEYOND_HARDCOPY.test(text);
    const above = scrollback && isPlain ? await this.readScrollback(tty) : undefined;
    const cells = cellsOfRedraw(redraw, await this.measure(tty, redraw));
    return packDump({
      ...size,
      cursor: { row, col },
      replies,
      scrollbackRows: above?.length,
      styles: { fields: STYLE_FIELDS.filter((field) => field !== 'link'), screenOnly: true },
      cellAt: (y, x) =>
        y < 0 ? { ...BLANK, text: above?.at(y)?.[x] ?? ' ' } : (cells[y]?.[x] ?? BLANK),
      cursorVisible: !redraw.includes('\x1b[?25l'),
      cursorShape: cursorShapeOf(Number(/.*\x1b\[(\d+) q/s.exec(redraw)?.[1] ?? 0)),
      reverseVideo,
      lineSizes: {},
      // It ignores all colours but the background, which it passes on unread.
      colors: /\]0*11;[^?]/.test(text) ? undefined : {},
    });
  }

  async close(): Promise<void> {
    this.closed = true;
    this.tty?.close();
    this.hangUp();
    const force = setTimeout(() => this.display.kill('SIGKILL'), 1000);
    await this.ended.catch(() => clearTimeout(force));
    this.scratch.remove();
  }

  /** Writes, ends whatever is unfinished, and returns what was drawn up to a marker of ours. */
  private async write(tty: ProgramTty, bytes: Uint8Array | string): Promise<string> {
    const word = `${this.mark}.${++this.words}.`;
    const drawing = this.drawn.until(word);
    const seen = drawing.then(() => true);
    await send(tty.stream, bytes);
    // While screen shows a message it passes nothing on, so the marker may have to be sent again.
    do tty.stream.write(`\x1b[4i\x1b\\\x1bP${word}\x1b\\`);
    while (!(await Promise.race([seen, sleep(50, false)])) && !this.closed);
    const drawn = (await drawing).replace(new RegExp(`${this.mark}\\.\\d+\\.`, 'g'), '');
    const [on, off] = ['h', 'l'].map((final) => drawn.lastIndexOf(`\x1b[?5${final}`));
    if (on !== off) this.reverseVideo = on > off;
    return drawn;
  }

  /** Types keys for screen itself, and returns what it had answered before them. */
  private type(tty: ProgramTty, keys: string): Promise<string> {
    const word = randomUUID();
    this.display.write(keys + word);
    return tty.inbox.until(word);
  }

  private async ask(tty: ProgramTty, queries: string): Promise<string> {
    await this.write(tty, queries);
    return this.type(tty, '');
  }

  /** The alternate screen has a history of its own, so this leaves it. */
  private async readScrollback(tty: ProgramTty): Promise<string[]> {
    await this.write(tty, '\x1b[?47l');
    await this.type(tty, '\x01h');
    const lines = readFileSync(join(this.scratch.folder, 'hardcopy'), 'latin1').split('\n');
    return lines.slice(0, -tty.size().rows - 1);
  }

  private async measure(tty: ProgramTty, text: string): Promise<Map<string, number>> {
    return askWidths(async (queries) => {
      if (tty.size().cols < 5) await this.resize(tty, { cols: 10, rows: 2 });
      return this.ask(tty, `\x1bc${queries}`);
    }, text);
  }

  private async resize(tty: ProgramTty, { cols, rows }: Size): Promise<void> {
    this.display.resize(cols, rows);
    for (let looks = 1; !this.closed; looks++) {
      if (tty.hasSize({ cols, rows })) return;
      // screen misses a signal that comes just as it goes to sleep.
      if (looks % 50 === 0) this.display.kill('SIGWINCH');
      await sleep(2);
    }
  }
}
