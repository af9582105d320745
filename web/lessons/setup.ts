import { ui } from '../state/ui.svelte.ts';
import { followLoads } from './session.svelte.ts';

export function setup(): void {
  if (!ui.embed) followLoads();
}
