<script lang="ts" module>
  import type { OpenScript } from '../state/open-script.svelte.ts';

  /** Where the caret and the view were in each script. */
  const views = new WeakMap<OpenScript, monaco.editor.ICodeEditorViewState | null>();
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { editor, startOfLine } from '../state/editor.svelte.ts';
  import { scripts } from '../state/scripts.svelte.ts';
  import { Setting } from '../state/setting.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import { monoFont } from '../theme/font.svelte.ts';
  import Button from '../ui/Button.svelte';
  import Note from '../ui/Note.svelte';
  import { formatCount } from '../ui/count.ts';
  import { completionProvider } from './completion.ts';
  import { hoverProvider } from './hover.ts';
  import { applyTheme, LANGUAGE, monaco, OPTIONS, redrawNow, type CodeEditor } from './monaco.ts';
  import { showScript } from './show-script.svelte.ts';
  import { takeInput } from './take-input.ts';
  import { TextWindow } from './text-window.svelte.ts';

  const knowsBreaks = new Setting<boolean>('knows-line-breaks', false);

  let code: CodeEditor;
  let shown = $state.raw<TextWindow>();
  let bareBreak = $state<number | null>(null);

  function create(host: HTMLElement): () => void {
    applyTheme(ui.dark);
    code = monaco.editor.create(host, { ...OPTIONS, fontFamily: monoFont() });
    const window = (shown = new TextWindow(code.getModel()!));

    // Monaco does not tell a provider whether the user asked or merely typed.
    let asked = false;
    code.onKeyDown((event) => {
      if (event.keyCode === monaco.KeyCode.Space && event.ctrlKey) asked = true;
      else if (
        [monaco.KeyCode.Enter, monaco.KeyCode.Escape, monaco.KeyCode.Tab].includes(event.keyCode)
      )
        asked = false;
    });
    const providers = [
      monaco.languages.registerHoverProvider(LANGUAGE, hoverProvider(window)),
      monaco.languages.registerCompletionItemProvider(
        LANGUAGE,
        completionProvider(
          () => asked,
          () => code.trigger('vtlab', 'editor.action.triggerSuggest', { auto: !asked }),
        ),
      ),
    ];

    let script: OpenScript | undefined;
    const leave = (): void => {
      if (script && !window.partial) views.set(script, code.saveViewState());
    };
    $effect(() => {
      const { current } = scripts;
      const { text } = current;
      untrack(() => {
        if (current === script) return window.write(text, editor.caret.line);
        leave();
        script = current;
        window.fill(text);
        window.quietly(() => code.restoreViewState(views.get(current) ?? null));
      });
    });
    $effect(() => applyTheme(ui.dark));
    $effect(() => {
      const { first } = window;
      code.updateOptions({
        fontFamily: monoFont(),
        lineNumbers: (line) => String(line + first - 1),
        lineNumbersMinChars: Math.max(2, String(window.last).length),
      });
      untrack(() => redrawNow(code));
    });
    showScript(code, window);
    takeInput(code, window, (line) => (bareBreak = line));

    return () => {
      leave();
      for (const each of [...providers, code.getModel()!, code]) each.dispose();
    };
  }

  function sendNewline(line: number): void {
    const model = code.getModel()!;
    const end = model.validatePosition({ lineNumber: line, column: Infinity });
    code.executeEdits('vtlab', [{ range: monaco.Range.fromPositions(end), text: '\\r\\n' }]);
    bareBreak = null;
    code.focus();
  }

  function showAround(line: number): void {
    editor.reveal(startOfLine(line), { focus: false });
  }
</script>

{#if shown?.partial}
  {const { first, last, hasMore } = $derived(shown)}
  <Note>
    Lines {formatCount(first)} to {formatCount(last)} of a long script. The window follows the step.
    {#snippet actions()}
      <Button label="Earlier" disabled={first === 1} onclick={() => showAround(first - 1)} />
      <Button label="Later" disabled={!hasMore} onclick={() => showAround(last + 1)} />
    {/snippet}
  </Note>
{/if}
<div class="box"><div class="host" {@attach (host) => untrack(() => create(host))}></div></div>
{#if bareBreak !== null && !knowsBreaks.value}
  {const line = $derived(bareBreak)}
  <Note>
    A line break in the script sends nothing. For a new line on the screen, write <code>\r\n</code>.
    {#snippet actions()}
      <Button label="Add \r\n" onclick={() => sendNewline(line)} />
      <Button label="Got it" variant="ghost" onclick={() => (knowsBreaks.value = true)} />
    {/snippet}
  </Note>
{/if}

<style>
  .box {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .host {
    position: absolute;
    inset: 0;
  }
</style>
