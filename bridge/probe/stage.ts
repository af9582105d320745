// Borrows the user's screen for a probe, and gives it back.
import type { CellPlace } from '../../engine/lab/dump/index.ts';
import { identityQuestion, QUERY, type Answer, type Stage } from '../../engine/lab/probe/index.ts';
import { checkSize, modeDocs, type Size } from '../../engine/terminal/index.ts';
import { Mirror } from '../play/mirror.ts';
import { blankScreen, usersChoices } from '../play/player.ts';
import type { Line } from './line.ts';

const [SET, RESET] = [1, 2];
const ALT = { on: '\x1b[?1049h', off: '\x1b[?1049l' };
const SIZE_QUERY = `\x1b[?6l\x1b[r\x1b[9999;9999H${QUERY.cursor}`;

/** Some terminals move the screen into the scrollback on ED 2, or on ED 0 from the corner. */
const CLEAR = '\x1b[H\x1b#5\x1b[2K\x1b[C\x1b[J\x1b[H\x1b7';
/** The alternate screen keeps the text and the saved cursor of the last program that used it. */
const CLEAR_ALT = `\x1b[?47h${CLEAR}\x1b[?47l`;

/** These modes are no choice of the user's, and setting one does more than switch it. */
const NO_CHOICE = ['?6', '?47', '?1047', '?1048', '?1049', '?2026'];

const moveTo = ({ row, col }: CellPlace): string => `\x1b[${row};${col}H`;

export function switchesScreens(sent: string): boolean {
  return /\x1b\[\?([\d;]*;)?0*(47|104[789])[;hl]/.test(sent);
}

export class BorrowedScreen implements Stage {
  readonly #mirror: Mirror;
  #usersModes: Answer['modes'] = {};
  /** The modes that were set or reset. The mirror always shows the cursor. */
  readonly #switched = new Set(['?25']);
  #isAltUsed: boolean;

  private constructor(
    private readonly line: Line,
    readonly size: Size,
    /** Whether all is played on the alternate screen, which keeps it out of the scrollback. */
    private readonly onAlt: boolean,
    /** Where the user's cursor was, if their text stays in place behind the alternate screen. */
    private readonly kept: CellPlace | null,
  ) {
    this.#mirror = new Mirror(size);
    this.#isAltUsed = !onAlt;
  }

  /** Measures the window, and changes nothing yet. `start` is where the cursor is. */
  static async measure(line: Line, start: CellPlace, onAlt: boolean): Promise<BorrowedScreen> {
    const altCheck = onAlt ? ALT.on + QUERY.mode('?1049') + ALT.off : '';
    const [{ cursor, modes }] = await line.ask([altCheck + SIZE_QUERY + moveTo(start)]);
    if (!cursor) throw new Error('the terminal did not tell its size');
    checkSize(cursor.col, cursor.row);
    // A terminal may have no alternate screen, so the user's text is left there only on its word.
    const kept = modes['?1049'] === SET ? start : null;
    return new BorrowedScreen(line, { cols: cursor.col, rows: cursor.row }, onAlt, kept);
  }

  /** Makes the screen blank, and asks who the terminal is while its modes are still the user's. */
  async take(): Promise<Answer> {
    const scroll = this.kept ? '' : blankScreen(this.size.rows);
    const enter = usersChoices()[0] + scroll + (this.onAlt ? `${ALT.on}\x1b[H` : '');
    const [answer] = await this.line.ask([enter + identityQuestion()]);
    this.#usersModes = answer.modes;
    return answer;
  }

  ask(questions: string[]): Promise<Answer[]> {
    return this.line.ask(questions.map((question) => this.#follow(question)));
  }

  askAfresh(questions: string[]): Promise<Answer[]> {
    return this.line.ask(questions.map((question) => this.#fresh() + this.#follow(question)));
  }

  /** The last question, which puts all back. Its cursor report is the window's size once more. */
  giveBack(): string {
    const leave = (this.onAlt ? ALT.off : '') + moveTo(this.kept ?? { row: 1, col: 1 });
    return this.#fresh() + SIZE_QUERY + leave + usersChoices()[1];
  }

  #fresh(): string {
    const undone = this.#mirror.undoAll().sent;
    const modes = modeDocs()
      .filter(({ id }) => this.#switched.has(id) && !NO_CHOICE.includes(id))
      .map(({ id, initial }) =>
        this.#usersModes[id] === (initial ? RESET : SET) ? `\x1b[${id}${initial ? 'l' : 'h'}` : '',
      );
    const clear = (this.#isAltUsed ? CLEAR_ALT : '') + CLEAR;
    this.#isAltUsed = false;
    return undone + this.#mirror.follow(clear + modes.join(''));
  }

  #follow(sent: string): string {
    for (const [, mark, numbers] of sent.matchAll(/\x1b\[(\??)([\d;]+)[hl]/g)) {
      for (const number of numbers.split(';')) this.#switched.add(mark + Number(number));
    }
    this.#isAltUsed ||= switchesScreens(sent);
    return this.#mirror.follow(sent);
  }
}
