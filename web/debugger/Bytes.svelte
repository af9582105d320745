<script lang="ts">
  import type { Family } from '../../engine/terminal/index.ts';
  import { familyColour } from './api.ts';

  const { bytes, family, whole }: { bytes: string; family: Family; whole?: boolean } = $props();
</script>

<!-- Text has a background, which shows where its spaces are. -->
<code class={{ whole }} style:color={familyColour(family)} title={bytes}>
  <span class={{ text: family === 'text' }}>{bytes}</span>
</code>

<style>
  code {
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: pre;
  }
  .whole {
    margin-right: var(--s2);
    white-space: break-spaces;
  }
  .text {
    padding: 1px 0;
    border-radius: 2px;
    background: color-mix(in srgb, var(--muted) 14%, transparent);
  }
</style>
