// From the editor to the lab: edits, the caret, clicks in the gutter and pastes.
import { isLink } from '../../engine/light.ts';
import { breakpoints } from '../debugger/breakpoints.svelte.ts';
import { openLink } from '../share/open.ts';
import { editor } from '../state/editor.svelte.ts';
import { attempt } from '../state/notices.svelte.ts';
import { playhead } from '../state/playhead.svelte.ts';
import { scripts } from '../state/scripts.svelte.ts';
import { monaco, type CodeEditor } from './monaco.ts';
import type { TextWindow } from './text-window.svelte.ts';

const { GUTTER_GLYPH_MARGIN, GUTTER_LINE_NUMBERS } = monaco.editor.MouseTargetType;

/** `onBareBreak` gets the model's line when Enter ends one that has no `\n` at its end. */
export function takeInput(
  code: CodeEditor,
  window: TextWindow,
  onBareBreak: (line: number | null) => void,
): void {
  const model = code.getModel()!;
  const continues = followRuns();

  model.onDidChangeContent(({ changes: [change] }) => {
    if (window.syncing) return onBareBreak(null);
    const line = change.range.startLineNumber;
    // An edit past the step that is shown would seem to do nothing.
    const shownLine = playhead.frame?.step?.range.endLine ?? 0;
    const isPast = window.lineInScript(change.range.endLineNumber) >= shownLine;
    if (!editor.followsCaret && playhead.target !== null)
      playhead.seek(isPast ? null : playhead.step);
    scripts.current.edit(window.read(), { continues: continues(change) });
    if (change.text !== '\n') return;
    const ended = model.getLineContent(line);
    onBareBreak(/^([#@]|$)|\\(n|x0a|0?12)$/i.test(ended) ? null : line);
  });

  code.onDidChangeCursorSelection(({ selection }) => {
    editor.caret = {
      line: window.lineInScript(selection.positionLineNumber),
      column: selection.positionColumn,
    };
    editor.selection = window.rangeInScript(selection);
    if (editor.followsCaret && !window.syncing) playhead.seek({ line: editor.caret.line });
  });

  code.onMouseDown(({ target }) => {
    const line = window.lineInScript(target.position?.lineNumber ?? 1);
    if (target.type === GUTTER_GLYPH_MARGIN)
      void attempt(() => breakpoints.toggle({ kind: 'line', line }));
    if (target.type === GUTTER_LINE_NUMBERS) playhead.seek({ line });
  });

  code
    .getContainerDomNode()
    .addEventListener('paste', (event) => code.hasTextFocus() && takePaste(event), {
      capture: true,
    });
}

/** Tells whether a change continues a word or a run of deletions, and so shares its undo step. */
function followRuns(): (change: monaco.editor.IModelContentChange) => boolean {
  let last = { kind: '', end: -1 };
  return ({ text, rangeOffset: start, rangeLength: removed }) => {
    const kind = /^.$/u.test(text) ? 'type' : text === '' && removed <= 2 ? 'delete' : '';
    const isAdjacent =
      kind === 'type'
        ? start === last.end && removed === 0 && text !== ' '
        : [start, start + removed].includes(last.end);
    const continues = kind !== '' && kind === last.kind && isAdjacent;
    last = { kind, end: start + text.length };
    return continues;
  };
}

function takePaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (isLink(text)) void attempt(() => openLink(text, { isPaste: true }));
  else if (!editor.onPaste?.(text)) return;
  event.preventDefault();
  event.stopPropagation();
}
