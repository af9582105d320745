import type { LiveSession } from '../live/session.svelte.ts';

class Live {
  /** A running program that drives the panels in place of the script. */
  program = $state.raw<LiveSession | null>(null);
}

export const live = new Live();
