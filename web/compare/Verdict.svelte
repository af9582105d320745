<!-- The verdict, and the sentence that says it in full. -->
<script lang="ts">
  import { headlineOf } from '../../engine/light.ts';
  import type { Survey } from '../../worker/survey.ts';
  import Badge from '../ui/Badge.svelte';

  const { survey }: { survey: Survey } = $props();
  const TONES = { AGREES: 'ok', DIFFERS: 'bad', UNDEFINED: 'warn', INCOMPLETE: 'warn' } as const;
</script>

<Badge tone={TONES[survey.verdict]} title={survey.verdict}>{headlineOf(survey)}</Badge>
<span>{survey.summary}</span>

<style>
  span {
    margin-left: var(--s1);
    overflow-wrap: anywhere;
  }
</style>
