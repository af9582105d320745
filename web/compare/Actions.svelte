<!-- First divergence, and Shrink with its choice of what must stay. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Scissors from '@lucide/svelte/icons/scissors';
  import Split from '@lucide/svelte/icons/split';
  import { problems } from '../debugger/problems.svelte.ts';
  import { analysis } from '../state/analysis.svelte.ts';
  import { commands } from '../state/commands.svelte.ts';
  import { attempt, notify } from '../state/notices.svelte.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Button from '../ui/Button.svelte';
  import type { MenuItem } from '../ui/menu.ts';
  import Menu from '../ui/Menu.svelte';
  import { comparing } from './comparing.svelte.ts';

  const NEEDS = 'It needs a difference, a failing @expect or a lint finding to keep';
  const group = 'Shrink while';

  const ways = $derived.by((): MenuItem[] => {
    const failure = analysis.info?.checks.find((check) => !check.passed);
    const rules = new Set(problems.all.map((problem) => problem.rule));
    return [
      ...comparing.offers.map(({ label, keep }) => ({
        group,
        label,
        run: () => comparing.shrink(keep),
      })),
      ...(failure
        ? [
            {
              group,
              label: `the @expect on line ${failure.line} fails`,
              run: () => comparing.shrink({ expect: true }),
            },
          ]
        : []),
      ...[...rules].map((rule) => ({
        group,
        label: `lint finds ${rule}`,
        run: () => comparing.shrink({ rule }),
      })),
    ];
  });

  /** Where several groups differ, their causes decide which comes first. */
  const isSettled = $derived(
    !comparing.surveying && !(comparing.explaining && comparing.offers.length > 1),
  );
  const busy = $derived(
    comparing.searching || comparing.shrinking !== null || analysis.errors.length > 0,
  );
  const canSearch = $derived(
    !busy && !comparing.surveying && Boolean(comparing.survey?.pairs.length),
  );
  /** The backends that differ and cannot run here. Shrink would keep something else than their fault. */
  const lacking = $derived(
    comparing.offers.length > 0 ? [] : (comparing.survey?.groups.slice(1).flat() ?? []),
  );
  const hasWays = $derived(!busy && !comparing.surveying && ways.length > 0);
  const canShrink = $derived(hasWays && isSettled && lacking.length === 0);

  // The offer to shrink a link that is too long opens the view with this argument.
  $effect(() => {
    if (ui.viewArgument !== 'shrink' || !isSettled) return;
    ui.viewArgument = null;
    if (ways.length === 0)
      notify({ text: `Nothing to shrink towards. ${NEEDS}.`, tone: 'warning' });
    else notify({ text: `Shrink cuts the script down while ${ways[0].label}.` });
  });

  $effect(() =>
    commands.register(
      {
        id: 'compare.divergence',
        title: 'Go to the first divergence',
        group: 'Compare',
        run: () => comparing.findDivergence(),
        enabled: () => canSearch,
      },
      {
        id: 'compare.shrink',
        title: 'Shrink the script',
        group: 'Compare',
        run: () => ways[0].run(),
        enabled: () => canShrink,
      },
    ),
  );
</script>

<div class="hstack">
  <Button
    label="First divergence"
    icon={Split}
    disabled={!canSearch}
    onclick={() => attempt(() => comparing.findDivergence())}
  />
  <span>
    <Button
      label="Shrink"
      icon={Scissors}
      disabled={!canShrink}
      title={ways[0] ? `${group} ${ways[0].label}` : NEEDS}
      onclick={() => attempt(ways[0].run)}
    />
    <Menu
      label="What must stay"
      short="Keep"
      icon={ChevronDown}
      variant="plain"
      iconOnly
      disabled={!hasWays}
      items={ways}
    />
  </span>
</div>
{#if isSettled && !busy && lacking.length > 0}
  <p class="muted">To shrink this difference, {lacking.join(' or ')} must run here.</p>
{:else if canShrink}
  <p class="muted">
    Shrink keeps this: {ways[0].label}.
    {#if ways.length > 1}Its menu has {ways.length - 1} more.{/if}
  </p>
{/if}

<style>
  p {
    flex: 1 1 300px;
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
  span {
    display: flex;
    align-items: center;
  }
  span > :global(button) {
    border-radius: var(--radius) 0 0 var(--radius);
  }
  span > :global(span > button) {
    margin-left: -1px;
    border-radius: 0 var(--radius) var(--radius) 0;
  }
</style>
