<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Circle from '@lucide/svelte/icons/circle';
  import X from '@lucide/svelte/icons/x';

  const LOOKS = {
    right: { icon: Check, color: 'var(--ok)' },
    wrong: { icon: X, color: 'var(--bad)' },
    done: { icon: Check, color: 'var(--ok)' },
    'not yet': { icon: Circle, color: 'var(--muted)' },
  };

  const { is }: { is: keyof typeof LOOKS } = $props();
  const look = $derived(LOOKS[is]);
</script>

<span role="img" aria-label={is} style:color={look.color}>
  <look.icon size={14} strokeWidth={is === 'not yet' ? 1.5 : 3} />
</span>

<style>
  span {
    display: inline-flex;
    align-self: center;
  }
</style>
