import { deflateRawSync } from 'node:zlib';
import { kilobytesBeforeScreen, MOST_KILOBYTES } from './first-load.ts';
import { expect, type Lab, isolatedTest as test } from './lab.ts';

for (const hash of [
  `#v1=${deflateRawSync('hello').toString('base64url')}`,
  '#preset=resize/in-alt-screen',
  '#preset=programs/vim',
]) {
  test(`the first screen of ${hash} takes under ${MOST_KILOBYTES} kB`, async ({ lab }) => {
    const kilobytes = await kilobytesBeforeScreen(lab, hash);
    expect(kilobytes).toBeLessThan(MOST_KILOBYTES);
    // The engine alone is larger, so a smaller count has missed the worker.
    expect(kilobytes).toBeGreaterThan(MOST_KILOBYTES / 2);
  });
}

/** Goes to a link whose script cannot arrive until `meanwhile` is done. */
async function whileLoading(lab: Lab, hash: string, meanwhile: () => Promise<unknown>) {
  let release = () => {};
  const done = new Promise<void>((resolve) => (release = resolve));
  await lab.page.route(/lab\.worker/, (route) => done.then(() => route.continue()));
  await lab.page.goto(lab.url + hash, { waitUntil: 'commit' });
  await meanwhile();
  release();
}

for (const [what, hash] of [
  ['a preset', '#preset=resize/in-alt-screen'],
  ['a link with a view of its own', '#script=a&view=reference&tab=problems'],
  ['a lesson', '#preset=lessons/01-bytes'],
  ['a damaged link', '#v1=*'],
]) {
  test(`the view and the tab that are chosen while ${what} loads stay`, async ({ lab, page }) => {
    const replies = page.getByRole('tab', { name: 'Replies' });
    await whileLoading(lab, hash, async () => {
      await lab.button('Compare').click();
      await replies.click();
    });
    // The editor loads only after the script has.
    await lab.editor.waitFor();
    await expect(lab.region('Compare')).toBeVisible();
    await expect(replies).toHaveAttribute('aria-selected', 'true');
  });
}

test('a link brings its own view, if the last choice came before it', async ({ lab, page }) => {
  await lab.open('a');
  await lab.button('Compare').click();
  await page.evaluate(() => (location.hash = '#script=b&view=reference'));
  await expect(lab.region('Reference')).toBeVisible();
});

test('a slow link does not replace a script that was opened meanwhile', async ({ lab, page }) => {
  await whileLoading(lab, '#script=late', async () => {
    await expect(page.getByRole('spinbutton', { name: 'Columns' })).toBeDisabled();
    await lab.button('More').click();
    await page.getByRole('menuitem', { name: 'New script' }).click();
  });
  await lab.editor.waitFor();
  expect(await lab.text()).toBe('@size 40x10\n');
});

test('an address that is typed while a link loads is the one that opens', async ({ lab, page }) => {
  await whileLoading(lab, '#script=first', async () => {
    await lab.button('Compare').waitFor();
    await page.evaluate(() => (location.hash = '#preset=resize/in-alt-screen'));
  });
  await lab.expectRows(['CCC', 'DDD']);
});
