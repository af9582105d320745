import type { TextRange } from '../../engine/lab/script/index.ts';
import type { CheckMark } from '../../worker/document.ts';
import type { Annotation } from '../../worker/editor.area.ts';
import { startOfLine } from '../state/editor.svelte.ts';
import { monaco, type Decoration } from './monaco.ts';
import type { TextWindow } from './text-window.svelte.ts';

/** A line with at most this many sequences gets its whole hint, even if that wraps. */
const ALWAYS_EXPLAINED = 3;
/** Hints after shorter lines start in one column. */
const HINT_COLUMN = 14;
const KEEPS_ITS_SIZE = monaco.editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges;

const familyRules = document.head.appendChild(document.createElement('style')).sheet!;
const styled = new Set<string>();

/** Monaco takes only a class, so each family gets a rule for its colour when it first appears. */
function classOf(family: Annotation['info']['family']): string {
  if (!styled.has(family)) {
    familyRules.insertRule(`.monaco-editor .vt-${family} { color: var(--family-${family}) }`);
    styled.add(family);
  }
  return `vt-${family}`;
}

/** Monaco's decorations for what the worker says of a script. */
export class Decorator {
  constructor(
    private readonly model: monaco.editor.ITextModel,
    private readonly window: TextWindow,
  ) {}

  colors(annotations: Annotation[]): Decoration[] {
    return annotations
      .filter(({ info, range }) => info.family !== 'text' && this.window.has(range.line))
      .map(({ range, info }) => ({
        range: this.window.rangeInModel(range),
        options: { inlineClassName: classOf(info.family), stickiness: KEEPS_ITS_SIZE },
      }));
  }

  /** After each line, what its sequences do. */
  hints(annotations: Annotation[], columns: number): Decoration[] {
    const meanings = new Map<number, string[]>();
    annotations.forEach(({ range, info, asInput }, index) => {
      if (info.syntax === 'text' || isPartOfNewline(annotations, index)) return;
      const meaning = asInput ? `as input, ${asInput.description}` : info.meaning;
      if (!meanings.get(range.endLine)?.push(meaning)) meanings.set(range.endLine, [meaning]);
    });
    return [...meanings].flatMap(([line, all]) => {
      const room = columns - Math.max(HINT_COLUMN, this.#lengthOf(line) + 3);
      const hint = all.length <= ALWAYS_EXPLAINED ? all.join(' · ') : fitted(all, room);
      return hint ? this.#afterLine(line, hint, 'vt-hint', HINT_COLUMN) : [];
    });
  }

  checks(marks: CheckMark[]): Decoration[] {
    return marks.flatMap(({ type, line, passed, got }) => {
      if (passed) return this.#afterLine(line, '✓', 'vt-passed');
      return type === 'goal'
        ? this.#afterLine(line, '○ not yet', 'vt-hint')
        : this.#afterLine(line, `✗ got ${got}`, 'vt-failed');
    });
  }

  step(range: TextRange | undefined): Decoration[] {
    if (!range || !this.window.has(range.line)) return [];
    const options = { className: 'vt-step', stickiness: KEEPS_ITS_SIZE };
    return [
      { range: this.window.rangeInModel(range), options },
      ...this.inGutter([range.endLine], 'vt-step-arrow'),
    ];
  }

  inGutter(lines: number[], glyphMarginClassName: string): Decoration[] {
    return lines
      .filter((line) => this.window.has(line))
      .map((line) => ({
        range: this.window.rangeInModel(startOfLine(line)),
        options: { glyphMarginClassName },
      }));
  }

  #lengthOf(line: number): number {
    return this.window.has(line) ? this.model.getLineLength(line - this.window.first + 1) : 0;
  }

  #afterLine(line: number, content: string, inlineClassName: string, column = 0): Decoration[] {
    if (!this.window.has(line)) return [];
    const modelLine = line - this.window.first + 1;
    const end = this.model.getLineMaxColumn(modelLine);
    const range = new monaco.Range(modelLine, end, modelLine, end);
    const stickiness = monaco.editor.TrackedRangeStickiness.GrowsOnlyWhenTypingAfter;
    const gap = { content: ' '.repeat(Math.max(2, column - end)) };
    return [gap, { content, inlineClassName, inlineClassNameAffectsLetterSpacing: true }].map(
      (text) => ({
        range,
        options: {
          after: { ...text, cursorStops: monaco.editor.InjectedTextCursorStops.None },
          showIfCollapsed: true,
          stickiness,
        },
      }),
    );
  }
}

/** As many whole meanings as there is room for, and a count of the rest. */
function fitted(meanings: string[], room: number): string {
  let hint = '';
  for (let count = 1; count <= meanings.length; count++) {
    const rest = count < meanings.length ? [`${meanings.length - count} more`] : [];
    const longer = [...meanings.slice(0, count), ...rest].join(' · ');
    if (longer.length > room) break;
    hint = longer;
  }
  return hint;
}

/** CR LF needs no hint, though each of the two does when it stands alone. */
function isPartOfNewline(annotations: Annotation[], index: number): boolean {
  const pairAt = (at: number): boolean =>
    annotations[at]?.info.mnemonic === 'CR' && annotations[at + 1]?.info.mnemonic === 'LF';
  return pairAt(index) || pairAt(index - 1);
}
