// What `vtlab probe` saved, opened in the page.
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { probeSample } from '../release/samples.ts';
import { violations } from './axe.ts';
import { expect, isolatedTest, test } from './lab.ts';

const hashOf = (kind: 'script' | 'terminal') => new URL(JSON.parse(probeSample(kind)).link).hash;

async function expectCursorOnly(page: Page) {
  const verdict = page.getByRole('status', { name: 'Verdict' });
  await expect(verdict).toContainText(/from step 5.*text was not compared in probed-tmux/);
  const figure = page.getByRole('figure', { name: 'Screen of probed-tmux' });
  await expect(figure).toContainText('Only its cursor is known: row 2, column 4');
  await expect(figure.locator('[data-row]')).toHaveCount(0);
}

isolatedTest(
  'a probed cursor has no screen, in Compare or in a saved page',
  async ({ lab, page }, info) => {
    await lab.openHash(hashOf('script'));
    await expectCursorOnly(page);
    expect(await violations(page, '.compare')).toEqual([]);
    await lab.button('Share').click();
    const saving = page.waitForEvent('download');
    await lab.button('Save as a page').click();
    await (await saving).saveAs(info.outputPath('probe.html'));
    await page.goto(pathToFileURL(info.outputPath('probe.html')).href);
    await expectCursorOnly(page);
  },
);

test('a probed terminal stands beside the measured ones', async ({ lab, page }) => {
  await lab.open('mine');
  await lab.openFile('result.json', probeSample('terminal'));
  const article = page.getByRole('article', { name: 'A probed terminal' });
  await expect(article).toContainText('probed-kitty 0.26.5');
  // The probed terminal, then xterm.
  await expect(article.getByRole('row', { name: /^no-1048 on/ })).toContainText('off');
  await expect(article.getByRole('row', { name: /^skin tone 2 4/ })).toBeVisible();
  expect(await violations(page, '.reference')).toEqual([]);
  await article.getByRole('button', { name: 'reflow' }).click();
  await lab.button('The probed terminal').click();
  await expect(article).toContainText('Because it needs a resize');

  await lab.openHash(hashOf('terminal').slice(0, -30));
  await expect(article).toContainText('damaged or was cut short');
});
