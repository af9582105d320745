import { attempt } from '../state/notices.svelte.ts';
import { bridgeToken } from '../state/token.svelte.ts';
import { ui } from '../state/ui.svelte.ts';
import { lendAndBorrowToken } from './lend-token.ts';
import { hasUsedBridge } from './tab.ts';

export function setup(): void {
  if (ui.embed) return;
  lendAndBorrowToken();
  if (!bridgeToken() || !hasUsedBridge()) return;
  void attempt(async () => (await import('./actions.ts')).comeBack());
}
