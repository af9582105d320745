<!-- A dialog that searches a list as the user types. -->
<script lang="ts" module>
  export interface Choice {
    title: string;
    group: string;
    detail?: string;
    keys?: string[];
    /** More text that the search should find it by. */
    keywords?: string;
    /** Keeps it out of the list until it is searched for. */
    onlyFound?: boolean;
    run: () => unknown;
  }
</script>

<script lang="ts">
  import { createSearch } from '../../engine/light.ts';
  import { keyLabel } from '../state/commands.svelte.ts';
  import { attempt } from '../state/notices.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Dialog from './Dialog.svelte';
  import { tick } from 'svelte';

  interface Props {
    title: string;
    placeholder: string;
    choices: Choice[];
  }

  const { title, placeholder, choices }: Props = $props();
  const id = $props.id();

  let query = $state('');
  let at = $state(0);
  const search = $derived(
    createSearch(choices, ({ title, group, detail = '', keywords }) => ({
      name: title,
      about: `${group} ${detail}`,
      more: keywords,
    })),
  );
  const found = $derived.by(() => {
    if (!query.trim()) return choices.filter(({ onlyFound }) => !onlyFound);
    const whole = search(query, { everyWord: true });
    return whole.length > 0 ? whole : search(query);
  });

  async function choose(choice: Choice | undefined): Promise<void> {
    if (!choice) return;
    ui.closeDialog();
    await tick();
    await attempt(choice.run);
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 }[event.key];
    if (by) {
      at = Math.max(0, Math.min(found.length - 1, at + by));
      document.getElementById(`${id}-${at}`)?.scrollIntoView({ block: 'nearest' });
    } else if (event.key === 'Enter') void choose(found[at]);
    else return;
    event.preventDefault();
  }
</script>

<Dialog {title} width={680} flush onclose={() => ui.closeDialog()}>
  <input
    type="text"
    role="combobox"
    aria-label="Search {title.toLowerCase()}"
    aria-expanded="true"
    aria-controls={id}
    aria-activedescendant={found[at] && `${id}-${at}`}
    autocomplete="off"
    spellcheck="false"
    {placeholder}
    bind:value={query}
    oninput={() => (at = 0)}
    {onkeydown}
  />
  {#key query}
    <div {id} class="list" role="listbox" aria-label={title} hidden={found.length === 0}>
      {#each found as choice, index (choice)}
        {#if !query && choice.group !== found[index - 1]?.group}
          <p class="group" aria-hidden="true">{choice.group}</p>
        {/if}
        <!-- The search field handles the keys. -->
        <!-- svelte-ignore a11y_click_events_have_key_events -->
        <div
          id="{id}-{index}"
          role="option"
          tabindex="-1"
          aria-selected={index === at}
          onpointermove={() => (at = index)}
          onclick={() => choose(choice)}
        >
          <div class="line hstack">
            <span class="title">{choice.title}</span>
            {#each choice.keys ?? [] as keys (keys)}<kbd>{keyLabel(keys)}</kbd>{/each}
            {#if query}<small aria-hidden="true">{choice.group}</small>{/if}
          </div>
          {#if choice.detail}<small class="detail truncated" aria-hidden="true">
              {choice.detail}
            </small>{/if}
        </div>
      {/each}
    </div>
  {/key}
  {#if found.length === 0}<p class="none muted" role="status">Nothing matches “{query}”.</p>{/if}
</Dialog>

<style>
  input {
    flex: none;
    height: 34px;
    margin: var(--s1) var(--s5) var(--s3);
  }
  .list {
    padding: 0 var(--s3) var(--s3);
    overflow: auto;
  }
  .group {
    padding: var(--s4) var(--s3) var(--s2);
    color: var(--accent);
    font-size: var(--text-s);
    font-weight: 600;
  }
  [role='option'] {
    padding: 5px var(--s3);
    border-radius: var(--radius);
    cursor: pointer;
  }
  [aria-selected='true'] {
    background: var(--accent-soft);
    box-shadow: inset 2px 0 0 var(--accent);
  }
  .line {
    align-items: baseline;
  }
  .title {
    flex: 1;
  }
  small {
    color: var(--muted);
    font-size: var(--text-s);
    white-space: nowrap;
  }
  .detail {
    display: block;
  }
  .none {
    padding: var(--s3) var(--s5) var(--s5);
  }
</style>
