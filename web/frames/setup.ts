import { commands } from '../state/commands.svelte.ts';
import { live } from '../state/live.svelte.ts';
import { ui } from '../state/ui.svelte.ts';
import { ACTIONS } from './actions.ts';
import { frames } from './frames.svelte.ts';

export function setup(): void {
  if (ui.embed) return;
  commands.register(
    ...Object.entries(ACTIONS).map(([name, action]) => ({
      ...action,
      id: `frames.${name}`,
      group: 'Frames',
      enabled: (): boolean => !live.program && frames.table !== null,
    })),
  );
  frames.follow();
}
