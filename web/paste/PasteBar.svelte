<!-- Says what a paste or a file was taken for, and reads it another way on request. -->
<script lang="ts">
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { formatNamed, FORMATS } from '../../engine/light.ts';
  import type { ImportFormat } from '../../engine/lab/import/formats/index.ts';
  import { openKeys } from '../keys/open.ts';
  import { commands } from '../state/commands.svelte.ts';
  import Button from '../ui/Button.svelte';
  import { incoming } from './incoming.svelte.ts';
  import { inputOffer } from './input-offer.svelte.ts';

  const shown = $derived(incoming.shown);
  const refusal = $derived(shown?.refusal);
  // The list scrolls, so what was not read comes before the remarks.
  const warnings = $derived(
    ((refusal ?? shown?.reading)?.warnings ?? []).toSorted((a, b) => +b.unread - +a.unread),
  );
  const crlf = $derived(shown?.reading?.crlf ?? null);
  const what = $derived(typeof shown?.source === 'object' ? shown.source.name : 'the paste');
  const isWrong = $derived(Boolean(refusal) || warnings.some(({ unread }) => unread));
  const verb = $derived(incoming.busy ? 'Reading' : refusal ? 'Could not read' : 'Read');
</script>

{#if inputOffer.shown}
  {const { key, bytes, description } = $derived(inputOffer.shown)}
  <section aria-label="Input, not output">
    <div class="controls cluster">
      <p role="status">A terminal sends this to a program: <b>{description}</b>.</p>
      <Button label="Show in Keys" onclick={() => openKeys(key ? { key } : { bytes })} />
    </div>
    <Button label="Close" icon={X} iconOnly onclick={() => inputOffer.dismiss()} />
  </section>
{/if}

{#if shown}
  <section aria-label="What was read" class={{ wrong: isWrong }}>
    <div class="controls cluster">
      <p role="status">
        {verb}
        <span class="name">{what}</span>
        {#if shown.format}as <b>{formatNamed(shown.format)?.label}</b>{/if}
      </p>
      <select
        aria-label="Read it another way"
        value=""
        onchange={({ currentTarget: select }) => {
          void incoming.reread({ from: select.value as ImportFormat });
          select.value = '';
        }}
      >
        <option value="" disabled>Another way…</option>
        {#each FORMATS.filter(({ name }) => name !== shown.format) as { name, label } (name)}
          <option value={name}>{label}</option>
        {/each}
      </select>
      {#if refusal?.otherwise}
        <Button
          label="Draw it as it is"
          onclick={() => incoming.reread({ from: refusal.otherwise })}
        />
      {:else if shown.format !== 'text'}
        <Button label="As plain text" onclick={() => incoming.reread({ from: 'text' })} />
      {/if}
      {#if shown.around && shown.placed}
        <Button
          label={shown.placed === 'alone' ? 'Insert at the caret' : 'Replace the script'}
          onclick={() => incoming.reread({ alone: shown.placed !== 'alone' })}
        />
      {/if}
      {#if shown.format === 'typescript' && shown.choices.timing === undefined}
        <Button label="Add its timing file" onclick={() => commands.run('open')} />
      {/if}
      {#if crlf !== null}
        <label class="hstack" title="A tty turns each LF that a program prints into CR LF">
          <input
            type="checkbox"
            checked={crlf}
            onchange={(event) => incoming.reread({ crlf: event.currentTarget.checked })}
          />
          LF becomes CR LF
        </label>
      {/if}
    </div>
    <Button
      label={incoming.busy ? 'Cancel' : 'Dismiss'}
      icon={X}
      iconOnly
      onclick={() => incoming.dismiss()}
    />
    {#if refusal}
      <p class="failure" role="alert">{refusal.failure}. The script is unchanged.</p>
    {/if}
    {#if warnings.length > 0}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <ul aria-label="Warnings" tabindex="0">
        {#each warnings as { line, message, unread }, index (index)}
          <li class={{ unread }}>
            {#if unread}<TriangleAlert size={13} />{:else}<Info size={13} />{/if}
            <span>
              <b>{line ? `Its line ${line}` : 'Note'}{unread ? ', not read' : ''}:</b>
              {message}
            </span>
          </li>
        {/each}
      </ul>
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--s2);
    padding: 6px var(--s2) 6px var(--s4);
    border-bottom: 1px solid var(--border);
    background: var(--accent-soft);
    font-size: var(--text-s);
  }
  .wrong {
    background: var(--warn-soft);
  }
  .controls {
    align-items: center;
    gap: var(--s2) var(--s3);
  }
  p,
  li {
    overflow-wrap: anywhere;
  }
  b {
    font-weight: 600;
  }
  select {
    width: 132px;
  }
  label {
    gap: var(--s2);
  }
  input {
    margin: 0;
  }
  ul,
  .failure {
    grid-column: 1 / -1;
    max-height: 92px;
    overflow: auto;
  }
  li {
    display: flex;
    gap: 6px;
    padding: 1px 0;
    color: var(--muted);
  }
  li :global(svg) {
    margin-top: var(--s1);
  }
  .unread {
    color: var(--text);
  }
  .unread :global(svg) {
    color: var(--warn);
  }
</style>
