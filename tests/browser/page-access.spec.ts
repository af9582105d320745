import type { Page } from '@playwright/test';
import { violations } from './axe.ts';
import { expect, test } from './lab.ts';

const BUSY =
  '@size 10x4\n@profile xterm\nAAA\\r\\nBBB\\r\\nCCC\\r\\nDDD\\e[6n\\e[?1049h\\e[H\\e[9z\n@resize 10x2\n\\e[?1049l\\e[1;31mx\n@expect row 1 "no"';

async function seriousViolations(page: Page) {
  // xterm.js shows the colours that the script chose.
  return (await violations(page, { exclude: '.xterm-rows' }))
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`),
    );
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing serious in the ${colorScheme} theme`, async ({ lab, page }) => {
    await page.emulateMedia({ colorScheme });
    await lab.open(BUSY);
    await lab.editor.locator('.vt-failed').waitFor();
    await expect(lab.region('xterm.js screen')).toContainText('differs');
    expect(await seriousViolations(page)).toEqual([]);
    for (const keys of ['ControlOrMeta+P', 'ControlOrMeta+K', '?']) {
      await page.keyboard.press(keys);
      await page.getByRole('dialog').waitFor();
      expect(await seriousViolations(page)).toEqual([]);
      await page.keyboard.press('Escape');
    }
    await lab.button('Share').click();
    await page.getByText('your own machine').waitFor();
    expect(await seriousViolations(page)).toEqual([]);
    await lab.openHash('#preset=start/alternate-screen&embed=1');
    await page.getByRole('slider').waitFor();
    expect(await seriousViolations(page)).toEqual([]);
  });
}

test('the palette runs a command, and the theme that it chose is remembered', async ({
  lab,
  page,
}) => {
  const ground = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await lab.open();
  const light = await ground();
  await lab.focusEditor();
  await page.keyboard.press('ControlOrMeta+K');
  await page.getByRole('combobox', { name: 'Search commands' }).fill('dark');
  await page.keyboard.press('Enter');
  await expect.poll(ground).not.toBe(light);
  await lab.open();
  expect(await ground()).not.toBe(light);
});

test('a plain key is a shortcut only outside the editor', async ({ lab, page }) => {
  await lab.open('@size 10x2\n');
  await lab.type('?');
  await lab.expectRows(['?']);
  await page.keyboard.press('Tab');
  await lab.button('Share').focus();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText(
    'Save as a .vt file',
  );
});

test('Tab goes through the whole page, and neither the editor nor xterm.js traps it', async ({
  lab,
  page,
}) => {
  await lab.open('@size 10x2\nab');
  await lab.editor.waitFor();
  await expect.poll(() => lab.xtermRows()).toEqual(['ab']);
  const visited = new Set();
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press('Tab');
    visited.add(await page.evaluate(() => document.activeElement?.closest('section')?.ariaLabel));
  }
  expect([...visited]).toEqual(
    expect.arrayContaining(['Script', 'Trace', 'Engine screen', 'Cursor', 'Pen', 'Screens']),
  );
  expect(await lab.text()).toBe('@size 10x2\nab');
});

test('the screens can take the whole page', async ({ lab }) => {
  const width = async () =>
    (await lab.region('Engine screen').locator('canvas').boundingBox())!.width;
  await lab.open('@size 40x24\nhello');
  const before = await width();
  await lab.button('Enlarge the screens').click();
  await expect.poll(width).toBeGreaterThan(1.15 * before);
  await expect(lab.region('Script')).toBeHidden();
});

test('a pane is resized by keys, and keeps its size', async ({ lab, page }) => {
  const width = async () => (await lab.region('Script').boundingBox())!.width;
  await lab.open();
  const before = await width();
  await page.getByRole('separator', { name: 'Width of the editor' }).press('ArrowRight');
  await lab.open();
  expect(await width()).toBeGreaterThan(before);
});

for (const [width, height] of [
  [900, 600],
  [360, 740],
]) {
  test(`screens from 10x4 to 200x60 can be fitted to a window of ${width}x${height}`, async ({
    lab,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const size of ['10x4', '80x24', '200x60']) {
      await lab.open(`@size ${size}\nhello`);
      await lab.button('Fit').click();
      await expect.poll(() => lab.xtermRows()).toEqual(['hello']);
      for (const [name, screen] of [
        ['Engine screen', 'canvas'],
        ['xterm.js screen', '.xterm:not([hidden]) .xterm-screen'],
      ]) {
        const outer = (await lab.region(name).boundingBox())!;
        const inner = (await lab.region(name).locator(screen).boundingBox())!;
        expect(inner.x + inner.width).toBeLessThanOrEqual(Math.min(width, outer.x + outer.width));
        expect(inner.y + inner.height).toBeLessThanOrEqual(outer.y + outer.height);
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await expect(lab.region('Engine screen').locator('canvas')).toBeInViewport();
    }
  });
}
