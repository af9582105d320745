import type { Position, TextRange } from '../../engine/lab/script/index.ts';
import { analysis } from './analysis.svelte.ts';
import { scripts } from './scripts.svelte.ts';
import { area } from './worker.ts';

export interface Finding {
  range: TextRange;
  severity: 'error' | 'warning' | 'info';
  message: string;
}

export const editorApi = area<typeof import('../../worker/editor.area.ts')>('editor');

/** The index in a text at which a line starts; the text's length if it has no such line. */
export function lineStart(text: string, line: number, from = 0): number {
  let at = from;
  for (let passed = 1; passed < line; passed++) {
    at = text.indexOf('\n', at) + 1;
    if (at === 0) return text.length;
  }
  return at;
}

export function indexAt(text: string, line: number, column: number): number {
  const start = lineStart(text, line);
  const end = text.indexOf('\n', start);
  return Math.min(start + column - 1, end < 0 ? text.length : end);
}

/** What the rest of the page knows of the editor. It all works before Monaco has loaded. */
class Editor {
  caret = $state.raw({ line: 1, column: 1 });
  selection: TextRange = { line: 1, column: 1, endLine: 1, endColumn: 1 };
  findings = $state.raw<Finding[]>([]);
  followsCaret = $state(false);
  /** The latest request to show a range. */
  revealed = $state.raw<{ range: TextRange; focus: boolean } | null>(null);
  /** May take a paste over, by returning true. */
  onPaste: ((text: string) => boolean) | null = null;

  canRevert(way: 'undo' | 'redo'): boolean {
    const { history, isPaste } = scripts.current;
    return history.can(way) || (way === 'undo' && isPaste && scripts.canGoBack);
  }

  /** Undoes or redoes an edit, and puts the caret where it was made. */
  revert(way: 'undo' | 'redo'): void {
    const index = scripts.current.revert(way);
    if (index === undefined) return this.canRevert(way) ? history.back() : undefined;
    const lines = scripts.current.text.slice(0, index).split('\n');
    const [line, column] = [lines.length, lines[lines.length - 1].length + 1];
    this.reveal({ line, column, endLine: line, endColumn: column }, { focus: false });
  }

  reveal(range: TextRange, { focus = true } = {}): void {
    this.revealed = { range, focus };
  }

  /** Inserts whole lines at a position, or at the end for `null`. It may break a line in two. */
  async insertAt(position: Position | null, lines: string[]): Promise<void> {
    const place = position && (await editorApi.placeOf(position));
    analysis.requireValid();
    const { text } = scripts.current;
    const at = place ? indexAt(text, place.line, place.column) : text.length;
    const [before, rest] = [text.slice(0, at), text.slice(at)];
    const breaksLine = at > 0 && !before.endsWith('\n');
    // What is left of a broken line must not turn into a comment or a directive.
    const after = breaksLine ? rest.replace(/^[#@]/, '\\$&').replace(/^\n/, '') : rest;
    scripts.current.edit(`${before}${breaksLine ? '\n' : ''}${lines.join('\n')}\n${after}`);
  }
}

export const editor = new Editor();

export function startOfLine(line: number): TextRange {
  return { line, column: 1, endLine: line, endColumn: 1 };
}
