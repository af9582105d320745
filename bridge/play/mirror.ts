// Models the user's terminal from what it is sent, to protect it and to restore it afterwards.
import { endSequence, isLeft, SETTINGS, undo, type Setting } from '../../engine/lab/lint/index.ts';
import { machineOf, Terminal, type Size } from '../../engine/terminal/index.ts';

const RIS = '\x1bc';
const DECSTR = /^\x1b\[[\d;]*!p$/;
const CLEARS_ALL_TABS = /^\x1b\[0*3(;[\d;]*)?g$/;
const CHANGES_ONE_TAB = /^\x1b(H|\[0*(;[\d;]*)?g)$/;
const RESETS_COLORS = /^\x1b\](104|11[012])(;[\d;]*)?(?:\x07|\x1b\\)$/;

/** These resets are always sent, since terminals differ in which of them DECRC restores. */
const BASICS = '\x1b]8;;\x1b\\\x1b[0m\x1b(B\x0f\x1b[?25h\x1b[?6l\x1b[r';

/** The first SHOWING settings decide whether the primary screen is shown. */
const SHOWING = SETTINGS.findIndex(({ rule }) => rule === 'left-alt-screen') + 1;

export class Mirror {
  /** The user's terminal may obey a sequence as xterm does, or ignore it as tmux does. */
  readonly #models: Terminal[];
  #resized = false;

  constructor(private readonly size: Size) {
    const onResize = (): void => void (this.#resized = true);
    this.#models = (['default', 'tmux'] as const).map(
      (profile) => new Terminal({ ...size, profile, scrollback: 0, onResize }),
    );
  }

  /** Tracks bytes that are sent unchanged. Like the other methods, it returns what to send. */
  follow<Data extends Uint8Array | string>(data: Data): Data {
    for (const model of this.#models) model.write(data);
    return data;
  }

  /**
   * Makes an allowed step safe. A reset would also wipe the user's scrollback, palette and tab
   * stops, so it is replaced by sequences that undo only what the script did.
   */
  tame(step: string): string {
    const [model] = this.#models;
    if (step === RIS)
      return this.#undo(this.#resetBy(step)) + this.follow('\x1b[m\x1b[H\x1b[2J\x1b7');
    if (DECSTR.test(step)) {
      const { cursor, sgr } = this.#after(step).state();
      const rest = `\x1b[0;${sgr}m\x1b[H\x1b7\x1b[${cursor.row};${cursor.col}H`;
      return this.#undo(this.#resetBy(step)) + this.follow(rest);
    }
    const { col, left, modes, pendingWrap } = machineOf(model);
    const edge = modes.origin ? left : 0;
    const toColumn = (column: number): string => `\x1b[${column - edge}G`;
    if (CLEARS_ALL_TABS.test(step)) {
      const stops = model.state().tabs.filter((stop) => stop > edge);
      const cleared = stops.map((stop) => `${toColumn(stop)}\x1b[g`).join('');
      return this.follow(cleared + toColumn(col + 1));
    }
    // The real cursor may be elsewhere, as after an emoji, so move it to where the model has the stop.
    if (CHANGES_ONE_TAB.test(step) && !pendingWrap) return this.follow(toColumn(col + 1) + step);
    const reset = RESETS_COLORS.exec(step);
    if (reset && (reset[2] ?? '').length < 2) return this.#undo(this.#resetBy(step));
    // With UTF-8 off, xterm reads the bytes 0x80 to 0x9F inside a character as C1 controls.
    const safe = machineOf(model).readsUtf8() ? step : step.replace(/[^\0-\x7f]/gu, withoutC1);
    return this.follow(safe);
  }

  resize({ cols, rows }: Size): void {
    for (const model of this.#models) model.resize(cols, rows);
  }

  /**
   * The bytes that undo what is left changed, which is often nothing. They keep the cursor where it
   * is, so they also suit a terminal whose screen was not blank at the start.
   */
  undoInPlace(): string {
    const shown = this.#each(endSequence) + this.#undo(SETTINGS.slice(0, SHOWING));
    if (!this.#models.some((model) => SETTINGS.some((each) => isLeft(model, each)))) return shown;
    const kept = this.follow('\x1b7') + this.#undo(SETTINGS) + this.follow('\x1b8');
    // The pen and the character sets came back with the cursor.
    return shown + kept + this.#undo(SETTINGS) + this.follow('\x1b7');
  }

  /** The bytes that restore the terminal, and put the cursor on a new row below the output. */
  restore(): string {
    const { sent, lastRow } = this.undoAll();
    return sent + this.follow(lastRow === 0 ? '\x1b[H' : `\x1b[${lastRow}H\r\n`);
  }

  /** The bytes that restore the terminal's settings, and the last row that the output took. */
  undoAll(): { sent: string; lastRow: number } {
    const { cols, rows } = this.size;
    let sent = this.#each(endSequence) + this.#undo(SETTINGS.slice(0, SHOWING));
    // Measure this first, since undoing the other settings moves the cursor.
    let lastRow = Math.max(...this.#models.map(lastUsedRow));
    sent += this.#undo(SETTINGS);
    if (this.#resized) {
      sent += this.follow(`\x1b[8;${rows};${cols}t`);
      // Rows may have come back from a scrollback that the models do not have.
      lastRow = rows;
    }
    // Undo again: a sequence sent for one model may have changed the other.
    sent += this.#undo(SETTINGS);
    sent += this.follow(BASICS);
    // A saved cursor holds a pen and character sets, which a stray restore would bring back.
    if (this.#models.some((model) => machineOf(model).saved.primary)) sent += this.follow('\x1b7');
    return { sent, lastRow };
  }

  #after(step: string): Terminal {
    const after = this.#models[0].clone();
    after.write(step);
    return after;
  }

  /** The settings that a step would leave as in a fresh terminal. */
  #resetBy(step: string): Setting[] {
    const [model] = this.#models;
    const after = this.#after(step);
    // Leaving the alternate screen can bring back settings that are not left now.
    return SETTINGS.filter(
      (setting) => !isLeft(after, setting) && (step === RIS || isLeft(model, setting)),
    );
  }

  #undo(settings: readonly Setting[]): string {
    return this.#each((model) => undo(model, settings));
  }

  /** Runs `send` on each model, and writes what it sent to the other models too. */
  #each(send: (model: Terminal) => string): string {
    let all = '';
    for (const model of this.#models) {
      const sent = send(model);
      for (const other of this.#models) if (other !== model) other.write(sent);
      all += sent;
    }
    return all;
  }
}

function withoutC1(char: string): string {
  return Buffer.from(char).some((byte) => byte < 0xa0) ? '\ufffd' : char;
}

/** A row of double size counts even if it is blank, since the prompt would take its size. */
function lastUsedRow(model: Terminal): number {
  const { lines, row } = machineOf(model);
  return Math.max(row, lines.findLastIndex((line) => line.text() || line.size !== 'single') + 1);
}
