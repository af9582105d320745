<!-- Where links point, for a page that runs on the user's own machine. -->
<script lang="ts">
  import { isPageAddress } from '../../engine/light.ts';
  import { publicAddress } from './link.ts';

  const id = $props.id();
  const isWrong = $derived(publicAddress.value !== '' && !isPageAddress(publicAddress.value));
</script>

<label class="cluster">
  Public address
  <input
    class="fill"
    type="url"
    placeholder="https://example.org/vtlab/"
    spellcheck="false"
    aria-invalid={isWrong}
    aria-describedby={id}
    bind:value={() => publicAddress.value, (typed) => (publicAddress.value = typed.trim())}
  />
</label>
<p {id} class="muted">
  {isWrong
    ? 'Write the whole address of a vtlab page, from https:// on. Until then it is not used.'
    : 'If you know of a public copy of vtlab, links can point there. This browser remembers it.'}
</p>

<style>
  label {
    align-items: center;
  }
  input {
    min-width: 180px;
  }
  p {
    margin-top: calc(-1 * var(--s3));
    font-size: var(--text-s);
  }
</style>
