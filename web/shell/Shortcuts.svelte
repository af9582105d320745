<script lang="ts">
  import { commands, keyLabel, type Command } from '../state/commands.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';

  /** What the editor and the grid do by themselves. */
  const BUILT_IN = [
    { group: 'Editor', title: 'Complete by name or in plain words', keys: ['Ctrl+Space'] },
    { group: 'Editor', title: 'Turn lines into comments and back', keys: ['Mod+/'] },
    { group: 'Editor', title: 'Find', keys: ['Mod+F'] },
    { group: 'Editor', title: 'Show the state after a line', keys: ['Click its number'] },
    { group: 'Engine screen', title: 'Point at a cell', keys: ['← ↑ ↓ →'] },
    { group: 'Engine screen', title: 'Ask who wrote it', keys: ['Enter', 'Click'] },
    { group: 'Engine screen', title: 'Scroll back and forth', keys: ['PageUp', 'PageDown'] },
  ];

  const all: Pick<Command, 'group' | 'title' | 'keys'>[] = $derived([
    ...BUILT_IN,
    ...commands.all.filter(({ keys }) => keys?.length),
  ]);
  const groups = $derived([...new Set(all.map(({ group }) => group))]);
</script>

<Dialog title="Keyboard shortcuts" width={780} onclose={() => ui.closeDialog()}>
  <div class="groups">
    {#each groups as group (group)}
      <div class="group">
        <h3>{group}</h3>
        <dl>
          {#each all.filter((each) => each.group === group) as { title, keys = [] } (title)}
            <div>
              <dt>{title}</dt>
              <dd>
                {#each keys as each (each)}<kbd>{keyLabel(each)}</kbd>{/each}
              </dd>
            </div>
          {/each}
        </dl>
      </div>
    {/each}
  </div>
  {#snippet footer()}
    <p class="muted">
      A plain key is a shortcut only outside the editor. <a href="notices.txt" target="_blank">
        Licences of what this page bundles
      </a>
    </p>
  {/snippet}
</Dialog>

<style>
  .groups {
    columns: 300px;
    gap: var(--s6);
  }
  .group {
    padding-bottom: var(--s4);
    break-inside: avoid;
  }
  h3 {
    color: var(--accent);
    font-size: var(--text-s);
  }
  dl div,
  dd {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--s2);
  }
  dl div {
    padding: 3px 0;
  }
  p {
    margin-right: auto;
    font-size: var(--text-s);
  }
</style>
