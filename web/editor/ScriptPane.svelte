<script lang="ts">
  import MessageSquareText from '@lucide/svelte/icons/message-square-text';
  import Redo from '@lucide/svelte/icons/redo-2';
  import TextCursor from '@lucide/svelte/icons/text-cursor';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Feature from '../shell/Feature.svelte';
  import { analysis } from '../state/analysis.svelte.ts';
  import { commands } from '../state/commands.svelte.ts';
  import { editor, startOfLine } from '../state/editor.svelte.ts';
  import { scripts } from '../state/scripts.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Button from '../ui/Button.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Note from '../ui/Note.svelte';
  import Panel from '../ui/Panel.svelte';

  const PREVIEW_LENGTH = 4000;
  const HISTORY = [
    { way: 'undo', label: 'Undo the edit', short: 'Undo', icon: Undo },
    { way: 'redo', label: 'Redo the edit', short: 'Redo', icon: Redo },
  ] as const;

  let width = $state(0);
  const checks = $derived(analysis.info?.checks ?? []);
  const failed = $derived(checks.filter(({ passed }) => !passed));
  const [error] = $derived(analysis.steadyErrors);
</script>

<Panel title="Script">
  {#snippet status()}
    {#if failed.length > 0}
      <button
        title="Go to the first @expect that fails"
        onclick={() => editor.reveal(startOfLine(failed[0].line))}
      >
        <Badge tone="bad">✗ {failed.length} of {checks.length} fail</Badge>
      </button>
    {:else if checks.length > 0}
      <Badge tone="ok" title="Every @expect holds">{checks.length} of {checks.length} pass</Badge>
    {/if}
  {/snippet}
  {#snippet actions()}
    {#each HISTORY as { way, label, short, icon } (way)}
      <Button
        {label}
        {short}
        {icon}
        iconOnly
        disabled={!editor.canRevert(way)}
        onclick={() => commands.run(way)}
      />
    {/each}
    <Button
      label="Follow the caret"
      title="Show the state after the line that the caret is in"
      short="Follow"
      iconOnly={ui.narrow || width < 440}
      icon={TextCursor}
      variant="ghost"
      pressed={editor.followsCaret}
      onclick={() => commands.run('follow-caret')}
    />
    <Button
      label="Say what each line does"
      short="Hints"
      icon={MessageSquareText}
      iconOnly
      pressed={ui.showHints.value}
      onclick={() => commands.run('hints')}
    />
  {/snippet}
  <div class="script vstack fill" bind:clientWidth={width}>
    <Feature name="paste" />
    <Lazy load={() => import('./MonacoEditor.svelte')}>
      <pre>{scripts.current.text.slice(0, PREVIEW_LENGTH)}</pre>
    </Lazy>
    {#if error}
      <Note tone="error">
        <button onclick={() => editor.reveal(error.range)}>
          <b>Line {error.range.line}, column {error.range.column}:</b>
          {error.reason}
        </button>
      </Note>
    {/if}
  </div>
</Panel>

<style>
  .script {
    --note-radius: 0;
    flex: 1 1 0;
  }
  pre {
    flex: 1 1 0;
    padding: var(--s1) 0 0 46px;
    overflow: hidden;
    font-size: 12.5px;
    line-height: 20px;
  }
  @media (width < 760px) {
    .script {
      flex: 0 0 var(--editor-height, 340px);
    }
  }
</style>
