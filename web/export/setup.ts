import { commands } from '../state/commands.svelte.ts';
import { live } from '../state/live.svelte.ts';
import { ui } from '../state/ui.svelte.ts';

export function setup(): void {
  const common = { group: 'Script', enabled: () => live.program === null };
  commands.register(
    { ...common, id: 'export', title: 'Export…', run: () => ui.openDialog('export') },
    {
      ...common,
      id: 'copy-report',
      title: 'Copy as a bug report',
      run: async () => (await import('./items.ts')).copyReport(),
    },
    {
      ...common,
      id: 'save-page',
      title: 'Save as a page',
      run: async () => (await import('./items.ts')).savePage(),
    },
  );
}
