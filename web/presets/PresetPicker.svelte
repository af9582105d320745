<script lang="ts">
  import { openDraft } from '../share/open.ts';
  import { listDrafts, type Draft } from '../state/drafts.ts';
  import Picker, { type Choice } from '../ui/Picker.svelte';
  import { openPreset, presets } from './presets.ts';

  /** In the order of the list. A folder that is not here comes last, under its own name. */
  const TOPICS: Record<string, string> = {
    start: 'Start here',
    'alt-screen': 'The alternate screen',
    resize: 'Resizing',
    faults: 'Classic faults of programs',
    programs: 'Real programs',
    cursor: 'The cursor',
    wrap: 'Wrapping',
    editing: 'Erasing and editing',
    margins: 'Margins',
    pen: 'The pen',
    characters: 'Characters',
    queries: 'Queries and replies',
    parser: 'The parser',
    quirks: 'Where terminals disagree',
  };
  const order = [...new Set([...Object.keys(TOPICS), ...presets.map(({ topic }) => topic)])];

  function ofDraft(draft: Draft): Choice {
    const firstLine = /^(?:@title\s+|(?![@#]))(.+)/m.exec(draft.opening)?.[1];
    return {
      title: `Draft of ${new Date(draft.savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}`,
      group: 'Your drafts',
      detail: firstLine,
      run: () => openDraft(draft),
    };
  }

  const [newest, ...older] = listDrafts().map(ofDraft);
  const listed = presets
    .filter(({ topic }) => topic !== 'lessons')
    .sort((a, b) => order.indexOf(a.topic) - order.indexOf(b.topic))
    .map(({ id, topic, title, summary, text }): Choice => ({
      title,
      group: TOPICS[topic] ?? topic,
      detail: summary,
      keywords: `${id} ${text.slice(0, 1000)}`,
      run: () => openPreset(id),
    }));
  const choices = [
    ...(newest ? [newest] : []),
    ...listed,
    ...older.map((draft) => ({ ...draft, group: 'Earlier drafts' })),
  ];
</script>

<Picker
  title="Presets"
  placeholder="Search {listed.length} presets: resize, 1049, wide, colour…"
  {choices}
/>
