// From the editor to the lab: edits, the caret, clicks in the gutter and pastes.
import { isLink } from '../../engine/lab/link/index.ts';
import { openLink } from '../share/open.ts';
import { editor } from '../state/editor.svelte.ts';
import { lab } from '../state/lab.svelte.ts';
import { attempt } from '../state/notices.svelte.ts';
import { monaco, type CodeEditor } from './monaco.ts';
import type { TextWindow } from './text-window.svelte.ts';

const { GUTTER_GLYPH_MARGIN, GUTTER_LINE_NUMBERS } = monaco.editor.MouseTargetType;

/** `onBareBreak` gets the model's line that Enter just ended, if that line sends no new line. */
export function takeInput(
  code: CodeEditor,
  window: TextWindow,
  onBareBreak: (line: number | null) => void,
): void {
  const model = code.getModel()!;

  model.onDidChangeContent(({ changes: [change], isUndoing, isRedoing }) => {
    if (window.syncing) return onBareBreak(null);
    const line = change.range.startLineNumber;
    // An edit past the step that is shown would seem to do nothing.
    const shownLine = lab.frame?.step?.range.endLine ?? 0;
    const isPast = window.lineInScript(change.range.endLineNumber) >= shownLine;
    if (!editor.followsCaret && lab.target !== null) lab.seek(isPast ? null : lab.step);
    lab.edit(window.read());
    if (change.text !== '\n' || isUndoing || isRedoing) return;
    const ended = model.getLineContent(line);
    onBareBreak(/^([#@]|$)|\\(n|x0a|0?12)$/i.test(ended) ? null : line);
  });

  code.onDidChangeCursorSelection(({ selection }) => {
    editor.caret = {
      line: window.lineInScript(selection.positionLineNumber),
      column: selection.positionColumn,
    };
    editor.selection = window.rangeInScript(selection);
    if (editor.followsCaret && !window.syncing) lab.seek({ line: editor.caret.line });
  });

  code.onMouseDown(({ target }) => {
    const line = window.lineInScript(target.position?.lineNumber ?? 1);
    if (target.type === GUTTER_GLYPH_MARGIN) editor.toggleBreakLine(line);
    if (target.type === GUTTER_LINE_NUMBERS) lab.seek({ line });
  });

  code
    .getContainerDomNode()
    .addEventListener('paste', (event) => code.hasTextFocus() && takePaste(event), {
      capture: true,
    });
}

function takePaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? '';
  if (isLink(text)) void attempt(() => openLink(text));
  else if (!editor.onPaste?.(text)) return;
  event.preventDefault();
  event.stopPropagation();
}
