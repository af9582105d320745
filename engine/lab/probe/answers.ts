// What a terminal is asked, and how its answers are picked out of all that it sends.
import type { Size } from '../../terminal/index.ts';
import type { CellPlace } from '../dump/index.ts';

export const QUERY = {
  cursor: '\x1b[6n',
  da1: '\x1b[c',
  da2: '\x1b[>c',
  version: '\x1b[>q',
  topMargin: '\x1bP$qr\x1b\\',
  leftMargin: '\x1bP$qs\x1b\\',
  mode: (id: string): string => `\x1b[${id}$p`,
};

/** The replies to one question. Each question ends with DA1, so what is missing here got no reply. */
export interface Answer {
  da1: string;
  da2?: string;
  version?: string;
  /** As it was reported, which need not be where the cursor is. */
  cursor?: CellPlace;
  top?: number;
  left?: number;
  /** DECRQM's values, by the mode's id. */
  modes: Partial<Record<string, number>>;
}

/** A terminal with a blank screen to draw on. A question is any bytes, with at most one cursor query. */
export interface Stage {
  size: Size;
  /** Sends all the questions at once, and gives an answer for each. */
  ask(questions: string[]): Promise<Answer[]>;
  /** The same, but before each question the screen is cleared and the settings are put back. */
  askAfresh(questions: string[]): Promise<Answer[]>;
}

const REPLY =
  /\x1b\[(?<mark>[?>]?)(?<numbers>[\d;]{1,200})(?<final>c|R|\$y)|\x1bP(?<kind>>\||[01]\$r)(?<text>[^\x07\x1b]{0,400})(?:\x07|\x1b\\)/g;
const LONGEST_REPLY = 410;
const LONGEST_VERSION = 80;

/** Reads a terminal's input, in any pieces. Keys and whatever else is no reply are passed over. */
export class AnswerReader {
  #unread = '';
  #answer: Omit<Answer, 'da1'> = { modes: {} };
  #reports: CellPlace[] = [];
  #reportsCursor = false;
  /** For each open question, whether it asks for the cursor. */
  readonly #open: boolean[] = [];

  /** Notes a question, and returns the bytes to send for it. */
  expect(question: string): string {
    this.#open.push(question.includes(QUERY.cursor));
    return question + QUERY.da1;
  }

  /** Takes one character for each byte, and returns the answers that these complete. */
  read(input: string): Answer[] {
    const text = this.#unread + input;
    const answers: Answer[] = [];
    let end = 0;
    for (const match of text.matchAll(REPLY)) {
      end = match.index + match[0].length;
      const answer = this.#open.length > 0 && this.#take(match.groups!);
      if (answer) answers.push(answer);
    }
    this.#unread = text.slice(Math.max(end, text.length - LONGEST_REPLY));
    return answers;
  }

  #take({ mark, numbers = '', final, kind, text }: Record<string, string>): Answer | void {
    const answer = this.#answer;
    const [first, second] = numbers.split(';').map(Number);
    if (kind === '>|') answer.version = text.replace(/[^ -~]/g, '?').slice(0, LONGEST_VERSION);
    else if (kind) {
      const [, margin, which] = /^(\d{1,4});\d+([rs])$/.exec(text) ?? [];
      if (which) answer[which === 'r' ? 'top' : 'left'] = Number(margin);
    } else if (final === '$y') {
      if (second <= 4) answer.modes[`${mark}${first}`] = second;
    } else if (final === 'R') {
      if (!mark && second >= 0) this.#reports.push({ row: first, col: second });
    } else if (mark === '>') answer.da2 = numbers;
    else if (mark === '?') return this.#finish(numbers);
  }

  #finish(da1: string): Answer | void {
    const reports = this.#reports;
    // A DA1 ahead of the cursor report is not ours: some terminals answer DA2 with one.
    if (this.#open[0] && this.#reportsCursor && reports.length === 0) return;
    const likely = reports.length > 1 ? reports.filter((report) => !mayBeF3(report)) : reports;
    const cursor = this.#open.shift() && likely.length === 1 ? likely[0] : undefined;
    const answer = { ...this.#answer, da1, cursor };
    this.#reportsCursor ||= cursor !== undefined;
    [this.#answer, this.#reports] = [{ modes: {} }, []];
    return answer;
  }
}

/** F3 with Shift, Ctrl, Alt or Meta sends the same bytes as a cursor report. */
function mayBeF3({ row, col }: CellPlace): boolean {
  return row === 1 && col >= 2 && col <= 16;
}
