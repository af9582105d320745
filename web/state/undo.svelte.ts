import { spliceBetween, spliced, type Splice } from './splice.ts';

/**
 * One script's edits. They are kept here and not in Monaco, which loads late, is gone while a program
 * runs, and holds only a window on a long text.
 */
export class UndoHistory {
  #stacks = $state.raw<Record<'undo' | 'redo', Splice[]>>({ undo: [], redo: [] });
  /** Whether the last entry undoes a run of keys, which the next key may join. */
  #isRunOpen = false;

  can(way: 'undo' | 'redo'): boolean {
    return this.#stacks[way].length > 0;
  }

  /** `continues` is given for a key: true if it is undone together with the key before it. */
  record(before: string, [at, removed, inserted]: Splice, continues?: boolean): void {
    const earlier = [...this.#stacks.undo];
    const run = continues && this.#isRunOpen ? earlier.pop() : undefined;
    const [runAt, runLength, runText] = run ?? [at, 0, ''];
    // One splice takes back both the run so far and this edit, so it spans both.
    const [from, to] = [Math.min(at, runAt), Math.max(at + removed, runAt + runLength)];
    const old = before.slice(from, runAt) + runText + before.slice(runAt + runLength, to);
    const undo: Splice = [from, to - from - removed + inserted.length, structuredClone(old)];
    this.#isRunOpen = continues !== undefined;
    this.#stacks = { undo: [...earlier, undo], redo: [] };
  }

  /** Undoes or redoes one entry. Returns the new text, and the index at which the change ends. */
  step(way: 'undo' | 'redo', text: string): { text: string; caret: number } | null {
    const splice = this.#stacks[way].at(-1);
    if (!splice) return null;
    const changed = spliced(text, splice);
    const other = way === 'undo' ? 'redo' : 'undo';
    const back = spliceBetween(changed, text);
    this.#isRunOpen = false;
    this.#stacks = {
      ...this.#stacks,
      [way]: this.#stacks[way].slice(0, -1),
      [other]: [...this.#stacks[other], back],
    };
    return { text: changed, caret: back[0] + back[1] };
  }
}
