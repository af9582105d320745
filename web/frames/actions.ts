import type { Action } from '../debugger/actions.ts';
import { frames } from './frames.svelte.ts';
import { heat } from './heat.svelte.ts';

export const ACTIONS = {
  forward: { title: 'Next frame', keys: ['>', 'Shift+ArrowRight'], run: () => frames.forward() },
  back: { title: 'Previous frame', keys: ['<', 'Shift+ArrowLeft'], run: () => frames.back() },
  heat: {
    title: 'Heat map of what is redrawn for nothing',
    keys: ['H'],
    run: () => (heat.isOn = !heat.isOn),
  },
} satisfies Record<string, Action>;
