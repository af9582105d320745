// Each feature is a folder that the shell loads lazily by these entry points.
import type { MenuItem } from '../ui/menu.ts';

export const FEATURES = {
  trace: () => import('../debugger/Trace.svelte'),
  problems: () => import('../debugger/Problems.svelte'),
  blame: () => import('../debugger/Blame.svelte'),
  timeline: () => import('../debugger/Timeline.svelte'),
  frames: () => import('../frames/Lane.svelte'),
  run: () => import('../live/RunDialog.svelte'),
  live: () => import('../live/LivePane.svelte'),
  compare: () => import('../compare/Compare.svelte'),
  reference: () => import('../reference/Reference.svelte'),
  keys: () => import('../keys/Keys.svelte'),
  paste: () => import('../paste/PasteBar.svelte'),
  export: () => import('../export/Export.svelte'),
  lessons: () => import('../lessons/LessonsDialog.svelte'),
  lesson: () => import('../lessons/LessonPane.svelte'),
  presets: () => import('../presets/PresetPicker.svelte'),
  drafts: () => import('../drafts/DraftsDialog.svelte'),
  share: () => import('../share/ShareDialog.svelte'),
  palette: () => import('./Palette.svelte'),
  shortcuts: () => import('./Shortcuts.svelte'),
  embed: () => import('./Embed.svelte'),
};

const setups = import.meta.glob<{ setup(): void }>('../*/setup.ts');

/** Lets each feature register its commands and hooks. */
export async function setUpFeatures(): Promise<void> {
  const modules = await Promise.all(Object.values(setups).map((load) => load()));
  for (const { setup } of modules) setup();
}

export async function openFiles(files: File[]): Promise<void> {
  await (await import('../paste/open.ts')).openFiles(files);
}

export async function exportItems(): Promise<MenuItem[]> {
  return (await import('../export/items.ts')).exportItems();
}
