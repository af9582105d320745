<script lang="ts">
  import { isLesson } from '../../engine/light.ts';
  import { scripts } from '../state/scripts.svelte.ts';
  import Author from './Author.svelte';
  import Faulty from './Faulty.svelte';
  import Goals from './Goals.svelte';
  import Lesson from './Lesson.svelte';
  import { session } from './session.svelte.ts';
</script>

<section class="vstack fill" aria-label="Lesson">
  {#if session.lesson}
    {#key session.lesson}<Lesson lesson={session.lesson} />{/key}
  {:else if session.faulty}
    <Faulty line={session.faulty.faultyLine} source={session.faulty.source} />
  {:else if scripts.current.lesson}
    <!-- The lesson is still being read. -->
  {:else if isLesson(scripts.current.text)}
    <Author />
  {:else}
    <div class="goals"><Goals /></div>
  {/if}
</section>

<style>
  section {
    --note-radius: 0;
    background: var(--surface);
  }
  .goals {
    padding: var(--s3) var(--s4);
  }
</style>
