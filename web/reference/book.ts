import type { Entry } from '../../engine/lab/reference/index.ts';
import type { Preset } from '../presets/preset.ts';
import { presets } from '../presets/presets.ts';
import { PerScript } from '../state/scripts.svelte.ts';
import { ui } from '../state/ui.svelte.ts';
import { area } from '../state/worker.ts';

export const referenceApi = area<typeof import('../../worker/reference.area.ts')>('reference');

/** The pages that set entries against terminals, by their ids. */
export const TABLES: Record<string, string> = {
  quirks: 'Quirks against terminals',
  support: 'What terminals support',
};

/** The id of the page that shows what `vtlab probe` found. The findings follow it. */
export const PROBE = 'probe:';

/** The probe that came with this script's link, so that the contents can lead back to it. */
export const probeEntry = new PerScript<string | null>('probe', null);

export function show(id: string | null): void {
  ui.openView('reference', id);
}

export function colorOf(entry: Entry): string {
  if (entry.kind === 'quirk') return 'var(--text)';
  return `var(--family-${entry.kind === 'mode' ? 'modes' : entry.doc.family})`;
}

let usage: Promise<string[][]> | undefined;

/** The presets that use an entry, those that use the fewest others first. */
export async function presetsUsing(id: string): Promise<Preset[]> {
  usage ??= referenceApi.usage(presets.map(({ text }) => text));
  const used = await usage;
  return presets
    .map((preset, index) => ({ preset, ids: used[index] }))
    .filter(({ preset, ids }) => ids.includes(id) && !['quirks', 'lessons'].includes(preset.topic))
    .sort((a, b) => a.ids.length - b.ids.length)
    .map(({ preset }) => preset);
}
