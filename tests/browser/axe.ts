import type { Page } from '@playwright/test';
import axeCore from 'axe-core';

declare const axe: typeof axeCore;

/** What axe finds wrong in a part of the page. It is loaded once, and describes nothing that passes. */
export async function violations(page: Page, part: axeCore.ElementContext) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeCore.source);
  return page.evaluate(
    async (part) => (await axe.run(part, { resultTypes: ['violations'] })).violations,
    part,
  );
}
