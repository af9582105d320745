import type { Comparison } from '../../engine/lab/compare/index.ts';
import { choices } from './choice.svelte.ts';
import { askAboutScript } from './connection.ts';

/** The whole script on the backends that the Compare view has chosen. */
export function currentComparison(): Promise<Comparison> {
  return askAboutScript((remote) => remote.compare(choices.value));
}
