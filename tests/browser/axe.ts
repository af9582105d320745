import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';

/**
 * Runs every rule, but describes only the violations. Legacy mode stays in the page, where the
 * default opens a second one to join the results of frames, of which the lab has none.
 */
export function axe(page: Page) {
  return new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode();
}
