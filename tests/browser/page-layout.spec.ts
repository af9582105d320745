import type { Locator } from '@playwright/test';
import { expect, isolatedTest, type Lab, test } from './lab.ts';

const WHOLE = { ratio: 0.99 };
const canvas = (lab: Lab) => lab.region('Engine screen').locator('canvas');
const xterm = (lab: Lab) => lab.xterm.locator('.xterm-screen');
const boxes = (parts: Locator[]) => Promise.all(parts.map((part) => part.boundingBox()));

const fontSizes = (lab: Lab) =>
  Promise.all(
    [lab.region('Engine screen').locator('[data-row="1"]'), xterm(lab).locator('.xterm-rows')].map(
      (text) => text.evaluate((element) => parseFloat(getComputedStyle(element).fontSize)),
    ),
  );

test.use({ viewport: { width: 1280, height: 720 } });

test('80x24 is legible at 1280x720, and typing and notices move nothing', async ({ lab, page }) => {
  await lab.open('@size 80x24\n\\e[?1049hhello');
  await expect.poll(() => lab.xtermRows()).toEqual(['hello']);
  const panes = ['Script', 'Cursor', 'Pen', 'Screens', 'Trace'].map((name) => lab.region(name));
  const fixed = [canvas(lab), xterm(lab), page.getByRole('group', { name: 'Timeline' })];
  for (const part of [...panes, ...fixed]) await expect(part).toBeInViewport(WHOLE);
  for (const size of await fontSizes(lab)) expect(size).toBeGreaterThanOrEqual(11);

  const before = await boxes(fixed);
  await page.getByLabel('Columns').fill('5000');
  await page.keyboard.press('Enter');
  await expect(lab.notices).toContainText('The size stays');
  expect(await boxes(fixed)).toEqual(before);
  const [notice, script] = await boxes([lab.notices, lab.region('Script')]);
  expect(notice!.y).toBeGreaterThanOrEqual(script!.y + script!.height);

  await lab.replace('@size 20x4\nsmall');
  await lab.expectRows(['small']);
  expect(await lab.region('Script').boundingBox()).toEqual(script);
});

test('a large screen starts legible, and both screens zoom and pan together', async ({
  lab,
  page,
}) => {
  await lab.open('@size 132x43\nfirst\\e[40;120HX');
  await expect(lab.region('xterm.js screen')).toContainText('✓ same');
  for (const size of await fontSizes(lab)) expect(size).toBeGreaterThanOrEqual(11);
  await expect(page.locator('[data-mark=cursor]')).toBeInViewport();
  await expect(lab.xterm.locator('.xterm-cursor')).toBeInViewport();

  const pointAtX = async () => {
    const { x, y, width, height } = (await canvas(lab).boundingBox())!;
    await page.mouse.move(x + (119.5 * width) / 132, y + (39.5 * height) / 43);
  };
  await pointAtX();
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect.poll(async () => Math.min(...(await fontSizes(lab)))).toBeGreaterThan(12);
  await pointAtX();
  await page.mouse.down();
  await page.mouse.up();
  await expect(page.getByRole('tabpanel')).toContainText('wrote "X"');

  await page.mouse.wheel(-5000, -5000);
  await expect(xterm(lab).getByText('first')).toBeInViewport();
  await page.keyboard.press('0');
  for (const screen of [canvas(lab), xterm(lab)]) await expect(screen).toBeInViewport(WHOLE);
});

test.describe('on a phone', () => {
  isolatedTest.use({ viewport: { width: 390, height: 844 }, hasTouch: true, deviceScaleFactor: 3 });

  isolatedTest(
    'buttons are 44 pixels and labelled, and goals are in sight of the editor',
    async ({ lab, page }) => {
      await lab.open('@size 20x4\n@goal row 1 "yes"\n\\e[?25lno');
      await lab.editor.waitFor();
      await page.getByLabel('Search the trace').waitFor();
      for (const part of [lab.region('Lesson'), lab.editor])
        await expect(part).toBeInViewport(WHOLE);
      await lab.button('Share').click();
      await page.getByRole('dialog').waitFor();
      const faulty = await page
        .getByRole('button')
        .evaluateAll((buttons: HTMLElement[]) =>
          buttons
            .filter(
              (each) =>
                Math.min(each.offsetWidth, each.offsetHeight) < 44 || !each.innerText.trim(),
            )
            .map((each) => each.outerHTML),
        );
      expect(faulty).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    },
  );

  isolatedTest('the widest screen keeps its canvas within what browsers draw', async ({ lab }) => {
    await lab.open('@size 1000x100\nx');
    await lab.expectRows(['x']);
    const [width, height] = await canvas(lab).evaluate((it: HTMLCanvasElement) => [
      it.width,
      it.height,
    ]);
    expect(width).toBeGreaterThan(6000);
    expect(width).toBeLessThanOrEqual(16_384);
    expect(width * height).toBeLessThanOrEqual(4096 * 4096);
  });
});
