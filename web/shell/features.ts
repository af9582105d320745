// Each feature is a folder that the shell loads lazily by these entry points.
import type { Component } from 'svelte';
import type { MenuItem } from '../ui/menu.ts';

export const components = import.meta.glob<{ default: Component }>([
  '../debugger/{Trace,Problems,Timeline,Blame}.svelte',
  '../live/{RunDialog,LivePane}.svelte',
  '../compare/Compare.svelte',
  '../reference/Reference.svelte',
  '../paste/PasteBar.svelte',
  '../export/Export.svelte',
  '../lessons/{LessonsDialog,LessonPane}.svelte',
]);

const setups = import.meta.glob<{ setup(): void }>('../*/setup.ts');

export async function setUpFeatures(): Promise<void> {
  await Promise.all(Object.values(setups).map(async (load) => (await load()).setup()));
}

export async function openFile(file: File): Promise<void> {
  const [load] = Object.values(
    import.meta.glob<{ openFile(file: File): Promise<void> }>('../paste/open.ts'),
  );
  await (await load()).openFile(file);
}

export async function exportItems(): Promise<MenuItem[]> {
  const [load] = Object.values(
    import.meta.glob<{ exportItems(): MenuItem[] }>('../export/items.ts'),
  );
  return load ? (await load()).exportItems() : [];
}
