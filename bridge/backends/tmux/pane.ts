import { randomUUID } from 'node:crypto';
import type { Size } from '../../../engine/terminal/index.ts';
import { idleProgram, ProgramTty } from '../program-tty.ts';
import type { TmuxControl } from './control.ts';

/** One fresh pane. Nothing is put between a script's own bytes: tmux says what it has parsed. */
export class Pane {
  private id = '';
  private tty?: ProgramTty;
  /** It starts at 1 for the NUL with which the pane's program says that its tty is raw. */
  private unparsed = 1;
  private wake = (): void => {};

  constructor(private readonly control: TmuxControl) {}

  async start({ cols, rows }: Size): Promise<void> {
    const program = idleProgram('printf "\\000"');
    const [, [made]] = await Promise.all([
      this.control.command(`set -g default-size ${cols}x${rows}`),
      this.control.command(`new-window -d -P -F '#{pane_id} #{pane_tty}' '${program}'`),
    ]);
    const [id, path] = made.split(' ');
    this.id = id;
    this.control.watch(id, (bytes) => {
      this.unparsed -= bytes;
      this.wake();
    });
    await this.parsed();
    this.tty = new ProgramTty(path);
  }

  write(data: Uint8Array | string): Promise<void> {
    this.unparsed += Buffer.byteLength(data);
    this.tty?.stream.write(data);
    return this.parsed();
  }

  async resize(cols: number, rows: number): Promise<void> {
    await this.command('resize-window', `-x ${cols} -y ${rows}`);
  }

  /** The values of some formats, such as `cursor_x`. One that this tmux lacks is empty. */
  async formats(...names: string[]): Promise<string[]> {
    const [line] = await this.command('display', `-p '#{${names.join('} #{')}}'`);
    return line.split(' ');
  }

  /** Moves the newest rows of the history onto a screen of this size, which grows by as many. */
  async showHistory({ cols, rows }: Size, count: number): Promise<void> {
    const [before] = await this.formats('history_size');
    await this.resize(cols, rows + count);
    const [after] = await this.formats('history_size');
    // Growing brings back only some. Trimming the blank rows below the cursor brings the rest.
    await this.write(`\x1b[${rows + Number(before) - Number(after)}H`);
    await this.command('resize-pane', '-T');
  }

  capture(flags = ''): Promise<string[]> {
    return this.command('capture-pane', `-p ${flags}`);
  }

  /** All that tmux has answered: whatever comes before a marker that we make it type. */
  async replies(): Promise<string> {
    const word = randomUUID().replaceAll('-', '');
    await this.command('send-keys', `-l ${word}`);
    return (this.tty as ProgramTty).inbox.until(word);
  }

  ask = async (queries: string): Promise<string> => {
    await this.write(queries);
    return this.replies();
  };

  close(): void {
    this.tty?.close();
    this.control.watchers.delete(this.id);
    if (this.id) this.command('kill-window', '').catch(() => {}); // it may be gone already
  }

  private command(name: string, rest: string): Promise<string[]> {
    return this.control.command(`${name} -t ${this.id} ${rest}`);
  }

  private async parsed(): Promise<void> {
    while (this.unparsed > 0) await new Promise<void>((resolve) => (this.wake = resolve));
  }
}
