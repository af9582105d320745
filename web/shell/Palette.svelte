<script lang="ts">
  import { commands } from '../state/commands.svelte.ts';
  import Picker from '../ui/Picker.svelte';

  const groups = commands.all.map(({ group }) => group);
  const choices = commands.available
    .filter(({ id }) => id !== 'palette')
    .sort((a, b) => groups.indexOf(a.group) - groups.indexOf(b.group));
</script>

<Picker title="Commands" placeholder="Type a command" {choices} />
