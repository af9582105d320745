// From the lab to the editor: colours, hints, ticks, underlines and the current step.
import { untrack } from 'svelte';
import type { TextRange } from '../../engine/lab/script/index.ts';
import { analysis } from '../state/analysis.svelte.ts';
import { editor, editorApi } from '../state/editor.svelte.ts';
import { reportError } from '../state/notices.svelte.ts';
import { playhead } from '../state/playhead.svelte.ts';
import { breakLines, scripts } from '../state/scripts.svelte.ts';
import { ui } from '../state/ui.svelte.ts';
import { latest } from '../state/worker.ts';
import { Decorator } from './decorations.ts';
import { monaco, redrawNow, type CodeEditor, type Decoration } from './monaco.ts';
import type { TextWindow } from './text-window.svelte.ts';

/** A little more than is in view is explained, so that scrolling finds it coloured. */
const MARGIN = { bytes: 600, lines: 50 };
/** A delay that lets the panels paint first, and keeps the editor still during scrubbing. */
const REST_MS = 40;

const SEVERITIES = {
  error: monaco.MarkerSeverity.Error,
  warning: monaco.MarkerSeverity.Warning,
  info: monaco.MarkerSeverity.Info,
};

function soon(action: () => void): () => void {
  const timer = setTimeout(action, REST_MS);
  return () => clearTimeout(timer);
}

function afterNextPaint(action: () => void): () => void {
  let timer = 0;
  const frame = requestAnimationFrame(() => (timer = window.setTimeout(action)));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}

/** Creates effects, so call it while a component or an effect is being set up. */
export function showScript(code: CodeEditor, window: TextWindow): void {
  const model = code.getModel()!;
  const decorator = new Decorator(model, window);
  const annotate = latest(editorApi.annotate);
  const layer = (decorations: () => Decoration[] | null): void => {
    const collection = code.createDecorationsCollection();
    $effect(() => {
      void window.fills;
      const next = decorations();
      // Monaco takes a quarter of a frame to draw them, so the screen goes first.
      if (next) return afterNextPaint(() => collection.set(next));
    });
  };

  let viewChanges = $state(0);
  code.onDidScrollChange((change) => change.scrollTopChanged && untrack(() => viewChanges++));
  code.onDidLayoutChange(() => untrack(() => viewChanges++));

  // Hints come after a jump and wrap the lines, which can push the place jumped to out of view.
  let jumpedTo: monaco.Position | null = null;
  code.onDidChangeModelContent(() => (jumpedTo = null));
  function keepingJumpInView(change: () => void): void {
    if (jumpedTo && !code.getVisibleRanges()[0]?.containsPosition(jumpedTo)) jumpedTo = null;
    change();
    if (jumpedTo) code.revealPosition(jumpedTo, monaco.editor.ScrollType.Immediate);
  }

  // While the text is ahead of the worker, the old decorations stay and move with the edits.
  const explained = code.createDecorationsCollection();
  $effect(() => {
    void [window.fills, viewChanges];
    const { info } = analysis;
    if (analysis.outdated || !info) return;
    const withHints = ui.showHints.value;
    return soon(() => {
      const view = window.rangeInScript(code.getVisibleRanges()[0] ?? new monaco.Range(1, 1, 1, 1));
      const checks = [...info.checks, ...info.goals].filter(
        ({ line }) => line > view.line - MARGIN.lines && line < view.endLine + MARGIN.lines,
      );
      annotate(view, MARGIN.bytes).then((annotations) => {
        if (model.isDisposed() || analysis.outdated || analysis.info !== info) return;
        const hints = withHints
          ? decorator.hints(annotations, code.getLayoutInfo().viewportColumn)
          : [];
        const all = [...decorator.colors(annotations), ...hints, ...decorator.checks(checks)];
        keepingJumpInView(() => explained.set(all));
        redrawNow(code);
      }, reportError);
    });
  });
  $effect(() => {
    void scripts.current;
    explained.clear();
  });

  layer(() =>
    analysis.steadyErrors.length > 0
      ? []
      : analysis.outdated
        ? null
        : decorator.step(playhead.frame?.step?.range),
  );
  layer(() => decorator.inGutter(breakLines.value, 'vt-break'));

  $effect(() => {
    void window.fills;
    const errors = analysis.steadyErrors.map(({ range, reason }) => ({
      range,
      message: reason,
      severity: 'error' as const,
    }));
    const markers = (errors.length > 0 ? errors : editor.findings)
      .filter(({ range }) => untrack(() => window.has(range.line)))
      .map(({ range, message, severity }) => ({
        ...model.validateRange(window.rangeInModel(range)),
        message,
        severity: SEVERITIES[severity],
      }));
    monaco.editor.setModelMarkers(model, 'vtlab', markers);
  });

  function bringIntoView(range: TextRange): monaco.Range {
    if (!window.has(range.line)) window.moveTo(range.line);
    const shown = model.validateRange(window.rangeInModel(range));
    jumpedTo = shown.getStartPosition();
    code.revealPositionInCenterIfOutsideViewport(jumpedTo, monaco.editor.ScrollType.Immediate);
    return shown;
  }

  // The view follows the step when the user steps or opens a long script, but never while they edit.
  let followed = { target: playhead.shownTarget, script: {} };
  $effect(() => {
    const range = playhead.frame?.step?.range;
    const now = { target: playhead.shownTarget, script: scripts.current };
    if (!range || analysis.outdated) return;
    const opened = now.script !== followed.script;
    const wanted = opened
      ? now.target !== null || untrack(() => window.partial)
      : now.target !== followed.target;
    const byCaret = now.target !== null && typeof now.target === 'object' && 'line' in now.target;
    if (!wanted || byCaret) return void (followed = now);
    return soon(() => {
      followed = now;
      bringIntoView(range);
    });
  });

  $effect(() => {
    const { revealed } = editor;
    if (!revealed) return;
    untrack(() => {
      code.setSelection(bringIntoView(revealed.range));
      if (revealed.focus) code.focus();
      editor.revealed = null;
    });
  });
}
