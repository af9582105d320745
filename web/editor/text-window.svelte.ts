import type { TextRange } from '../../engine/lab/script/index.ts';
import { lineStart } from '../state/editor.svelte.ts';
import { spliceBetween } from '../state/splice.ts';
import { monaco } from './monaco.ts';

/** A longer text is shown this many lines at a time. */
const LONGEST_WHOLE = 1_000_000;
const WINDOW_LINES = 1000;

/** Keeps Monaco's model equal to the script, or to a window on a huge one. Lines are the script's. */
export class TextWindow {
  first = $state(1);
  last = $state(1);
  hasMore = $state(false);
  /** Grows when the model gets a new text, which drops its decorations. */
  fills = $state(0);
  /** True while the page, and not the user, is changing the model. */
  syncing = false;

  #text = '';
  /** The text before and after the window. */
  #before = '';
  #after = '';

  constructor(private readonly model: monaco.editor.ITextModel) {}

  get partial(): boolean {
    return this.first > 1 || this.hasMore;
  }

  has(line: number): boolean {
    return line >= this.first && line <= this.last;
  }

  lineInScript(modelLine: number): number {
    return modelLine + this.first - 1;
  }

  rangeInScript(range: monaco.IRange): TextRange {
    const [line, endLine] = [range.startLineNumber, range.endLineNumber].map((each) =>
      this.lineInScript(each),
    );
    return { line, column: range.startColumn, endLine, endColumn: range.endColumn };
  }

  rangeInModel({ line, column, endLine, endColumn }: TextRange): monaco.Range {
    return new monaco.Range(line - this.first + 1, column, endLine - this.first + 1, endColumn);
  }

  /** The whole script, after the user has edited the model. */
  read(): string {
    this.last = this.lineInScript(this.model.getLineCount());
    const shown = this.model.getValue(monaco.editor.EndOfLinePreference.LF);
    return (this.#text = this.#before + shown + this.#after);
  }

  /** Takes another script. Nothing of the last one stays in the model. */
  fill(text: string): void {
    this.#text = text;
    this.moveTo(1);
  }

  /** Takes an edit that was made elsewhere. */
  write(text: string, near: number): void {
    if (text === this.#text) return;
    const old = this.#text;
    this.#text = text;
    if (this.partial || text.length > LONGEST_WHOLE) return this.moveTo(near);
    const [at, removed, inserted] = spliceBetween(old, text);
    const [start, end] = [at, at + removed].map((index) => this.model.getPositionAt(index));
    const edit = { range: monaco.Range.fromPositions(start, end), text: inserted };
    this.quietly(() => this.model.pushEditOperations(null, [edit], () => null));
  }

  /** Puts the window around a line. */
  moveTo(line: number): void {
    const text = this.#text;
    const whole = text.length <= LONGEST_WHOLE;
    const first = whole ? 1 : Math.max(1, line - WINDOW_LINES / 2);
    const from = lineStart(text, first);
    if (from === text.length && first > 1) return this.moveTo(1);
    const next = whole ? text.length : lineStart(text, WINDOW_LINES + 1, from);
    const to = next === text.length ? next : next - 1;
    [this.#before, this.#after] = [text.slice(0, from), text.slice(to)];
    [this.first, this.hasMore] = [first, to < text.length];
    this.quietly(() => {
      this.model.setValue(text.slice(from, to));
      this.model.setEOL(monaco.editor.EndOfLineSequence.LF);
    });
    this.fills++;
  }

  /** Changes the editor in a way that is not taken for the user's. */
  quietly(change: () => void): void {
    this.syncing = true;
    change();
    this.syncing = false;
    this.last = this.lineInScript(this.model.getLineCount());
  }
}
