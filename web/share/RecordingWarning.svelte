<!-- Says what a recording gives away, with the switch for its input. Other scripts get nothing. -->
<script lang="ts">
  import { isRecording } from '../../engine/light.ts';
  import { analysis } from '../state/analysis.svelte.ts';
  import { scripts } from '../state/scripts.svelte.ts';
  import Note from '../ui/Note.svelte';

  interface Props {
    /** Whether what is being made holds the input. */
    withInput: boolean;
    hasSwitch: boolean;
  }

  let { withInput = $bindable(), hasSwitch }: Props = $props();

  const hasInput = $derived(analysis.info?.hasInput);
</script>

{#if hasInput || isRecording(scripts.current.text)}
  <Note tone="warning">
    This recording holds all that the program printed{hasInput && withInput
      ? ', and all that was typed, passwords too'
      : ''}. Read it before you share it.
    {#if hasInput && hasSwitch}
      <label class="hstack">
        <input type="checkbox" bind:checked={withInput} /> Include the typed input
      </label>
    {/if}
  </Note>
{/if}

<style>
  label {
    margin-top: var(--s2);
  }
  input {
    margin: 0;
  }
</style>
