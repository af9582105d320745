import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { writeServiceWorker } from '../../scripts/vite/offline.ts';
import { dist } from '../support/paths.ts';
import { expect, isolatedTest as test } from './lab.ts';
import { serveSite } from './site.ts';

test.use({ serviceWorkers: 'allow' });

const cacheNames = (page: Page) => page.evaluate(() => caches.keys());
const untilStored = (page: Page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe('activated');

test('works offline after one visit, parts that were never opened too', async ({ lab, page }) => {
  const site = await serveSite();
  try {
    await lab.goto(site.url);
    await untilStored(page);
  } finally {
    await site.close();
  }
  // Only the service worker may answer, not the browser's own cache.
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');

  await lab.goto(`${site.url}#script=off`);
  await lab.type('line');
  await lab.expectRows(['offline']);
  await expect.poll(() => lab.xtermRows()).toEqual(['offline']);
  await lab.button('Reference').click();
  await expect(page.getByRole('article')).toContainText('Quirks against terminals');
});

test('a new build replaces the stored one', async ({ lab, page }) => {
  const folder = mkdtempSync(join(tmpdir(), 'vtlab-site-'));
  cpSync(join(dist, 'web'), folder, { recursive: true });
  const site = await serveSite(folder);
  const marker = page.locator('meta[name="second-build"]');
  try {
    await lab.goto(site.url);
    await untilStored(page);
    const [first] = await cacheNames(page);

    const index = join(folder, 'index.html');
    writeFileSync(
      index,
      readFileSync(index, 'utf8').replace('</head>', '<meta name="second-build">$&'),
    );
    await writeServiceWorker(folder);
    await lab.goto(site.url);
    await expect(marker).toHaveCount(1);
    await expect.poll(() => cacheNames(page), { timeout: 60_000 }).not.toContain(first);
    expect(await cacheNames(page)).toHaveLength(1);
  } finally {
    await site.close();
    rmSync(folder, { recursive: true });
  }
  await lab.goto(site.url);
  await expect(marker).toHaveCount(1);
});

test('stays within its policy and its own path, and the policy refuses injected code', async ({
  lab,
  page,
}) => {
  const strays: string[] = [];
  page.on('request', (request) => {
    const url = request.url();
    if (!url.startsWith(lab.url) && /^https?:/.test(url)) strays.push(url);
  });
  page.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) strays.push(message.text());
  });
  await lab.open('a');
  await lab.type('b');
  await expect.poll(() => lab.xtermRows()).toEqual(['ab']);
  await lab.button('Compare').click();
  await expect(lab.region('Compare')).toContainText(/ghostty.{0,3}\d/i);
  expect(strays).toEqual([]);

  const ran = await page.evaluate(() => {
    const script = Object.assign(document.createElement('script'), { text: 'window.ran = true' });
    document.head.append(script);
    return 'ran' in window;
  });
  expect(ran).toBe(false);
});

test('carries the licences of what it bundles, in workers and fonts too', async ({
  lab,
  request,
}) => {
  const notices = await (await request.get(`${lab.url}notices.txt`)).text();
  const parts = notices.trim().split(/\n\n=+\n\n/);
  expect(parts.map((part) => part.split(' ')[0])).toEqual(
    expect.arrayContaining([
      'vtlab',
      'svelte',
      'monaco-editor',
      'ghostty-web',
      '@fontsource/dejavu-mono',
    ]),
  );
  // A name with no licence's text under it is no notice.
  expect(parts.filter((part) => part.length < 400)).toEqual([]);
});
