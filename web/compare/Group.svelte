<!-- The screens of backends that show the same, with the cells marked that differ from the engine's. -->
<script lang="ts">
  import type { Answered } from '../../engine/lab/compare/index.ts';
  import type { CellPlace } from '../../engine/lab/dump/index.ts';
  import type { Survey } from '../../worker/survey.ts';
  import Enlarge from '../screen/Enlarge.svelte';
  import PlainScreen from '../screen/PlainScreen.svelte';
  import CursorOnly from './CursorOnly.svelte';
  import Source from './Source.svelte';

  interface Props {
    survey: Survey;
    group: string[];
    profile?: string;
    cell: CellPlace | null;
    onchoose?: (cell: CellPlace) => void;
  }

  const { survey, group, profile, cell, onchoose }: Props = $props();

  /** Screens stand side by side only while a cell stays this wide. */
  const READABLE_CELL_PX = 7;

  const isOurs = $derived(group === survey.groups[0]);
  const first = $derived(survey.results[group[0]] as Answered);
  const withText = $derived(group.filter((name) => !(survey.results[name] as Answered).noText));
  const how = $derived(survey.differences[group[0]]);
  const withScrollback = $derived(
    Object.values(survey.differences).some(({ fields }) => fields.includes('scrollback')),
  );
</script>

<section aria-label={group.join(', ')} class={{ differs: !isOurs }}>
  <h3>
    <span class="muted cursor">
      cursor {first.cursor.row},{first.cursor.col}{first.cursorVisible === false ? ', hidden' : ''}
    </span>
    {#if isOurs}
      {group.length > 1
        ? `= The same ${withText.length > 1 ? '' : 'cursor '}as the engine`
        : 'The engine alone'}
    {:else if how}
      ≠
      <span>
        {#each how.details as { what, values }, index (index)}
          {index > 0 ? '; ' : ''}{what} is <code>{values[1]}</code>, not <code>{values[0]}</code>
        {/each}
        {#if how.from !== survey.groups[0][0]}(against {how.from}){/if}
      </span>
    {/if}
  </h3>
  <div class="screens" style:--least="{Math.max(160, first.cols * READABLE_CELL_PX)}px">
    {#each group as name (name)}
      {const dump = $derived(survey.results[name] as Answered)}
      {const found = $derived(survey.differences[name])}
      {const screen = $derived({
        dump,
        withScrollback,
        marks: found?.cells,
        chosen: cell,
        cursorDiffers: found?.fields.includes('cursor'),
      })}
      <figure aria-label="Screen of {name}">
        <figcaption class="hstack">
          <b>{name}</b>
          <span class="muted truncated" title={dump.version}>
            {name === 'vtlab' ? `${profile} profile` : dump.version}
          </span>
          <Source of={dump} />
          {#if !dump.noText}<Enlarge title="{name} {dump.version}" {...screen} />{/if}
        </figcaption>
        {#if dump.noText}
          <CursorOnly {dump} />
        {:else}
          <PlainScreen {...screen} {onchoose} tallest={420} />
        {/if}
      </figure>
    {/each}
  </div>
</section>

<style>
  section {
    min-width: 0;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--surface);
  }
  h3 {
    padding: var(--s3) var(--s4);
    border-bottom: 1px solid var(--border);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
  .differs h3 {
    background: var(--bad-soft);
  }
  code {
    white-space: pre-wrap;
  }
  h3 .cursor {
    float: right;
    margin-left: var(--s3);
  }
  figure {
    min-width: 0;
  }
  figcaption > :global(button) {
    margin-left: auto;
  }
  h3 span {
    font-weight: 400;
  }
  .screens {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(var(--least), 100%), 1fr));
    gap: var(--s4);
    padding: var(--s3) var(--s4) var(--s4);
  }
  figcaption {
    white-space: nowrap;
    gap: 0 var(--s2);
    min-height: 24px;
    font-size: var(--text-s);
  }
</style>
