import type { Page } from '@playwright/test';
import { expect, isolatedTest, test } from './lab.ts';

const engineWorker = (page: Page) =>
  page.workers().findLast((worker) => worker.url().includes('lab.worker'))!;

const FAULTS = {
  'ends without a word': () => self.close(),
  hangs: () =>
    void setTimeout(() => {
      for (;;);
    }),
};

for (const [what, fault] of Object.entries(FAULTS)) {
  test(`a worker that ${what} is started again, with the script kept`, async ({ lab, page }) => {
    await lab.open('@size 10x2\nbefore');
    await lab.editor.waitFor();
    await engineWorker(page)
      .evaluate(fault)
      .catch(() => {});
    await lab.type('!');
    await expect(page.getByText('was started again')).toBeVisible();
    await lab.expectRows(['before!']);
    await expect.poll(() => lab.xtermRows()).toEqual(['before!']);
  });
}

test('the last good screen outlives a worker that dies while the script has an error', async ({
  lab,
  page,
}) => {
  await lab.open('@size 10x2\ngood');
  await lab.type('\\q');
  await expect(lab.region('Script').getByRole('alert')).toContainText('\\q');
  await engineWorker(page)
    .evaluate(FAULTS['ends without a word'])
    .catch(() => {});
  await lab.type('q');
  await expect(page.getByText('was started again')).toBeVisible();
  await lab.editor.locator('.line-numbers', { hasText: '1' }).click();
  await lab.expectRows([]);
  await lab.editor.locator('.line-numbers', { hasText: '2' }).click();
  await lab.expectRows(['good']);
});

test('a script that hangs xterm.js holds up neither the page nor the next script', async ({
  lab,
}) => {
  await lab.open('@size 10x2\na\\e[2147483647S\\e[2147483647S\\e[2147483647Sb');
  await lab.expectRows([' b']);
  await expect(lab.region('xterm.js screen')).toContainText('hung or crashed', { timeout: 60_000 });
  await lab.replace('fine');
  await expect.poll(() => lab.xtermRows()).toEqual(['fine']);
});

isolatedTest('the engine screen waits for neither Monaco nor xterm.js', async ({ lab, page }) => {
  await page.route(/Monaco|PeerScreen|\.woff2/, () => {});
  await lab.open('early');
  await lab.expectRows(['early']);
  await expect(lab.region('Script')).toContainText('early');
});

isolatedTest(
  'a worker that cannot be loaded is named, and works once it can be',
  async ({ lab, page }) => {
    await page.route(/(import|compare|peer)\.worker/, (route) => route.abort());
    await lab.open('kept');
    await expect(lab.region('xterm.js screen')).toContainText('xterm.js could not be loaded');
    await lab.openFile('other.vt', 'other');
    await expect(lab.region('What was read')).toContainText('The reader could not be loaded');
    await lab.button('Compare').click();
    const verdict = page.getByRole('status', { name: 'Verdict' });
    await expect(verdict).toHaveText('Not compared: the worker that compares could not be loaded.');

    await page.unrouteAll();
    await lab.button('Try again').click();
    await expect(verdict).toContainText(/vtlab, xterm.js .* and ghostty .* show the same/);
  },
);
