// A real program on a PTY, with real xterm answering its queries, kept as a script.
import { setTimeout as sleep } from 'node:timers/promises';
import { requireProgram } from '../../../bridge/backends/scratch.ts';
import type { Display } from '../../../bridge/backends/xterm/display.ts';
import { XtermWindow } from '../../../bridge/backends/xterm/window.ts';
import type { Launch } from '../../../bridge/pty/program.ts';
import { Pty } from '../../../bridge/pty/pty.ts';
import { makeScript, type Script, type ScriptEvent } from '../../../engine/lab/script/script.ts';
import type { Size } from '../../../engine/terminal/types.ts';

const QUIET_MS = 500;

export class Session {
  /** All that the program has printed, one character for each byte. */
  output = '';
  /** A pause stands wherever the program had finished drawing. */
  private readonly events: ScriptEvent[] = [];
  private readonly pty: Pty;
  private readonly xterm: XtermWindow;
  private shown: Promise<void>;

  constructor(
    display: Display,
    launch: Launch,
    private readonly size: Size,
  ) {
    this.xterm = new XtermWindow(requireProgram('xterm', 'xterm'), display, size);
    this.shown = this.xterm.start();
    this.pty = new Pty(launch, size, (bytes) => {
      this.output += bytes.toString('latin1');
      this.shown = this.shown.then(async () => {
        await this.xterm.write(bytes);
        const { inbox } = this.xterm;
        this.pty.write(await inbox.take(inbox.text.length));
      });
    });
  }

  async rest(): Promise<void> {
    for (let seen = -1; seen !== this.output.length;) {
      seen = this.output.length;
      await this.shown;
      await sleep(QUIET_MS);
    }
    this.events.push({ type: 'wait', ms: QUIET_MS, offset: this.output.length });
  }

  async type(keys: string): Promise<void> {
    const bytes = Buffer.from(keys);
    this.events.push({ type: 'input', bytes, offset: this.output.length });
    this.pty.write(bytes);
    await this.rest();
  }

  async resize(size: Size): Promise<void> {
    this.events.push({ type: 'resize', ...size, offset: this.output.length });
    await this.xterm.resize(size);
    this.pty.device.resize(size);
    await this.rest();
  }

  async end(): Promise<Script> {
    await this.pty.end();
    await this.xterm.close();
    return makeScript({
      size: this.size,
      bytes: Buffer.from(this.output, 'latin1'),
      events: this.events,
    });
  }
}
