import { violations } from './axe.ts';
import { expect, test } from './lab.ts';

/** Four frames: a first picture, the same after a clear, one cell in an update, and a scroll. */
const SCRIPT = String.raw`@size 10x2
ab\r\nc1
@wait 50
\e[2J\e[Hab\r\nc2
\e[?2026h\b3\e[?2026l
\r\nend`;

test('the lane steps by frame and states each, and the heat map follows', async ({ lab, page }) => {
  const lane = page.getByRole('group', { name: 'Frames' });
  const slider = lane.getByRole('slider', { name: 'Frame' });
  const says = (words: string) => expect(slider).toHaveAttribute('aria-valuetext', words);
  const key = page.locator('[data-heat-key]');
  await lab.open(SCRIPT);
  await says(
    'Frame 4 of 4, not cleared, not synchronized, 3 cells written, 5 changed, 1 row into the scrollback',
  );
  await lab.button('Previous frame').click();
  await lab.expectRows(['ab', 'c3']);
  await says(
    'Frame 3 of 4, not cleared, synchronized, 1 cell written, 1 changed, 0 rows into the scrollback',
  );
  await page.keyboard.press('<');
  await lab.expectRows(['ab', 'c2']);
  await expect(lane).toContainText(/Frame 2 of 4\s+screen cleared.+4 cells written\s+1 changed/s);
  await page.keyboard.press('F10');
  await expect(lane).toContainText('In frame 3 of 4');
  await page.keyboard.press('>');
  await expect(lane).toContainText('Frame 3 of 4');

  await page.keyboard.press('h');
  await expect(key).toContainText('redrawn for nothing in frames 1–3');
  await expect(page.locator('[data-mark^=heat]')).toHaveCount(1);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page, '[data-lane], [data-heat-key]')).toEqual([]);
  }
  await page.mouse.move(...(await lab.cell(2, 1)));
  await expect(page.getByText('redrawn for nothing in 1 of 3 frames')).toBeVisible();
  await page.mouse.move(...(await lab.cell(2, 2)));
  await expect(page.getByText('redrawn for nothing in 0 of 3 frames')).toBeVisible();

  await lane.locator('.chart').click({ position: { x: 10, y: 20 } });
  await lab.expectRows(['ab', 'c1']);
  await expect(key).toHaveText('no cell is redrawn for nothing in frame 1');
  await slider.press('ArrowLeft');
  await expect(lane).toContainText('4 frames: 1 cleared the screen, 1 synchronized.');
  await slider.press('End');
  await lab.expectRows(['c3', 'end']);
});

test('the lane follows edits, takes no room from the screens, and fits a phone', async ({
  lab,
  page,
}) => {
  const lane = page.getByRole('group', { name: 'Frames' });
  await lab.open('@size 10x2\none');
  await lab.editor.waitFor();
  const screen = await lab.region('Engine screen').boundingBox();
  await lab.replace(SCRIPT);
  await expect(lane).toContainText('Frame 4 of 4');
  expect(await lab.region('Engine screen').boundingBox()).toEqual(screen);

  await page.setViewportSize({ width: 360, height: 740 });
  await expect(lab.button('Next frame')).toHaveText('Next');
  for (const part of [lane.locator('.chart'), ...(await lane.getByRole('button').all())]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
    const { width, height } = (await part.boundingBox())!;
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }

  await lab.replace('@size 10x2\none');
  await expect(lane).toBeHidden();
});
