<script lang="ts">
  import { listDrafts, titleOf } from '../drafts/drafts.ts';
  import { describeDraft } from '../drafts/words.ts';
  import { openDraft } from '../share/open.ts';
  import { ui } from '../state/ui.svelte.ts';
  import Picker, { type Choice } from '../ui/Picker.svelte';
  import { openPreset } from './preset.ts';
  import { presets } from './presets.ts';

  const DRAFTS_LISTED = 3;
  /** In the order of the list. A folder that is not here comes last, under its own name. */
  const TOPICS: Record<string, string> = {
    start: 'Start here',
    'alt-screen': 'The alternate screen',
    resize: 'Resizing',
    faults: 'Classic faults of programs',
    flicker: 'Flicker',
    programs: 'Real programs',
    cursor: 'The cursor',
    wrap: 'Wrapping',
    editing: 'Erasing and editing',
    margins: 'Margins',
    pen: 'The pen',
    characters: 'Characters',
    images: 'Images',
    shell: 'Shell integration',
    queries: 'Queries and replies',
    keys: 'Keys and the mouse',
    parser: 'The parser',
    quirks: 'Where terminals disagree',
  };
  const order = [...new Set([...Object.keys(TOPICS), ...presets.map(({ topic }) => topic)])];

  const drafts = listDrafts().map((draft, index): Choice => ({
    title: titleOf(draft),
    group: 'Your drafts',
    detail: describeDraft(draft),
    keywords: draft.text?.slice(0, 2000) ?? draft.opening,
    onlyFound: index >= DRAFTS_LISTED,
    run: () => openDraft(draft),
  }));
  const allDrafts: Choice = {
    title: `All drafts (${drafts.length})…`,
    group: 'Your drafts',
    detail: 'Open, rename or delete one',
    run: () => ui.openDialog('drafts'),
  };
  const listed = presets
    .filter(({ topic }) => topic !== 'lessons')
    .sort((a, b) => order.indexOf(a.topic) - order.indexOf(b.topic))
    .map((preset): Choice => ({
      title: preset.title,
      group: TOPICS[preset.topic] ?? preset.topic,
      detail: preset.summary,
      keywords: `${preset.id} ${preset.text.slice(0, 1000)}`,
      run: () => openPreset(preset),
    }));
  const choices = [...drafts, ...(drafts.length > 0 ? [allDrafts] : []), ...listed];
</script>

<Picker
  title="Presets"
  placeholder="Search {listed.length} presets: resize, 1049, wide, colour…"
  {choices}
/>
