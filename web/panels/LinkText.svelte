<!-- A hyperlink from the stream. Only http and https can be followed; any other stays text. -->
<script lang="ts">
  const { uri }: { uri: string } = $props();
</script>

{#if /^https?:\/\//i.test(uri)}
  <a href={uri} target="_blank" rel="noopener noreferrer">{uri}</a>
{:else}
  {uri}
{/if}
