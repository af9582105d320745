<!-- Says what a recording gives away. It shows nothing for any other script. -->
<script lang="ts">
  import { lab } from '../state/lab.svelte.ts';
  import Note from '../ui/Note.svelte';

  const recorded = $derived(/^# Recorded from a live program/m.test(lab.text.slice(0, 2000)));
</script>

{#if recorded || lab.info?.hasInput}
  <Note tone="warning">
    This recording holds all that the program printed{lab.info?.hasInput
      ? ', and all that was typed, passwords too'
      : ''}. Read it before you share it.
  </Note>
{/if}
