// A comparison that was made with real terminals, opened by someone who has none.
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { startBridge } from '../bridge/support.ts';
import { EVIDENCE_LINK } from '../release/samples.ts';
import { needs } from '../support/needs.ts';
import { violations } from './axe.ts';
import { expect, isolatedTest, Lab, test } from './lab.ts';

const HASH = EVIDENCE_LINK.slice(EVIDENCE_LINK.indexOf('#'));
const SENTENCE =
  /After step 4 .*tmux 3.6a differs from vtlab and xterm 379 in text at row 2, column 1/;
const TWO_DIFFERENCES = `a\\r\\nb\\r\\nc\\e[2;5H\\e[Lz\\e[10;1H${'0'.repeat(79)}7\\e[K`;

const verdict = (page: Page) => page.getByRole('status', { name: 'Verdict' });
const screenOf = (page: Page, name: string) =>
  page.getByRole('figure', { name: `Screen of ${name}`, exact: true });

async function expectComparison(page: Page) {
  await expect(verdict(page)).toContainText(SENTENCE);
  await expect(screenOf(page, 'tmux')).toContainText('from the link');
  await expect(screenOf(page, 'tmux').locator('[data-row]')).toHaveText([
    'one',
    '    z',
    '',
    '',
    '',
  ]);
  const closeups = page.getByRole('region', { name: 'Where they differ' });
  await expect(closeups.locator('[data-mark=chosen]')).toHaveCount(2);
}

test('a link opens on its comparison, which an edit drops and Undo brings back', async ({
  lab,
  page,
}) => {
  await lab.openHash(HASH);
  await expectComparison(page);
  expect(await violations(page, '.compare')).toEqual([]);
  await expect(lab.region('Compare')).toContainText('tmux must run here');
  await expect(lab.button('Shrink')).toBeDisabled();
  await lab.button('Enlarge tmux 3.6a').click();
  await expect(page.getByRole('dialog').locator('[data-row]')).toHaveCount(5);
  await page.keyboard.press('Escape');

  await lab.button('First divergence').click();
  await expect(lab.region('First divergence')).toContainText(/step 3.*sender found/);
  await lab.button('Go to them').click();
  await expectComparison(page);

  await lab.replace('@size 20x5\nother bytes than the first');
  await expect(lab.region('Compare')).toContainText('the bytes or the size have changed');
  await expect(screenOf(page, 'tmux')).toHaveCount(0);
  await page.reload();
  await expect(lab.region('Compare')).toContainText('the bytes or the size have changed');
  await lab.openHash(HASH);
  await lab.type('\n# only a comment');
  await lab.replace('x');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(lab.region('Compare')).not.toContainText('have changed');

  await lab.openHash('#script=mine&view=compare');
  await expect(page.getByRole('checkbox', { name: 'ghostty' })).toBeChecked();
});

test('damaged evidence leaves the script whole', async ({ lab }) => {
  await lab.openHash(HASH.slice(0, -30));
  await expect(lab.region('Compare')).toContainText('damaged or was cut short');
  expect(await lab.text()).toContain('\\e[2;5H\\e[Lz');
});

test('Share passes the evidence on, to a public address that it remembers', async ({
  lab,
  page,
}) => {
  const link = page.getByRole('textbox', { name: 'Link' });
  await lab.openHash(HASH);
  await lab.button('Share').click();
  await expect(page.getByRole('dialog')).toContainText('points at your own machine');
  await page.getByLabel('Public address').fill('https://example.org/lab/');
  await expect(link).toHaveValue(/^https:\/\/example.org\/lab\/#v1=.*&evidence=/);
  const passedOn = new URL(await link.inputValue()).hash;
  await page.getByLabel('Include what each terminal showed').uncheck();
  await expect(link).toHaveValue(/^https:(?!.*evidence=)/);

  await lab.openHash(passedOn);
  await expectComparison(page);
  await lab.button('Share').click();
  await expect(link).toHaveValue(/^https:\/\/example.org/);
});

test('an embed opens on the comparison, and takes it into the lab', async ({ lab, page }) => {
  await page.goto(`${lab.url}${HASH}&embed=1`);
  await expectComparison(page);
  await lab.button('Step back').click();
  await lab.expectRows(['one']);
  await lab.button('Back to them').click();
  await expectComparison(page);
  const inLab = await page.getByRole('link', { name: 'Open in the lab' }).getAttribute('href');
  await lab.openHash(inLab!);
  await expectComparison(page);
});

isolatedTest(
  'a saved page opens offline on a phone, and in the lab',
  async ({ lab, page, context }, info) => {
    await lab.openHash(HASH);
    await lab.button('Share').click();
    const saving = page.waitForEvent('download');
    await lab.button('Save as a page').click();
    const file = info.outputPath('bug.html');
    await (await saving).saveAs(file);

    await lab.open('other');
    const choosing = page.waitForEvent('filechooser');
    await lab.button('Open').click();
    await (await choosing).setFiles(file);
    await expectComparison(page);

    await page.goto('about:blank');
    await context.setOffline(true);
    await page.setViewportSize({ width: 360, height: 700 });
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(file).href);
    await expectComparison(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await lab.button('Go to the end').click();
    await lab.expectRows(['one', 'z', 'end']);
    expect(requests.filter((url) => !/^(file|blob):/.test(url))).toEqual([]);
  },
);

isolatedTest(
  'a second tab shrinks the chosen difference on real tmux, until the bridge dies',
  async ({ lab, context }) => {
    needs(test, 'tmux');
    const bridge = await startBridge();
    try {
      await lab.goto(bridge.url);
      const page = await context.newPage();
      const second = new Lab(page, bridge.url.split('#')[0]);
      await second.open(TWO_DIFFERENCES);
      await second.button('Compare').click();
      for (const name of [
        'xterm.js',
        'ghostty',
        'xterm',
        'screen',
        'kitty',
        'alacritty',
        'vte',
        'zellij',
      ]) {
        await page.getByRole('checkbox', { name: new RegExp(`^${name}( |$)`) }).uncheck();
      }
      await expect(second.region('Compare')).toContainText(
        /Shrink keeps this: vtlab and tmux .*Insert Line/,
      );
      await second.button('What must stay').click();
      await page.getByRole('menuitem', { name: /tmux differ .*Erase in Line/ }).click();
      await second.button('For a window of any size').click();
      expect(await second.text()).toContain('\\e[999G');
      await second.button('Smallest').click();
      expect(await second.text()).toBe('@size 2x1\n00\\e[K\n');

      await second.openFile('long.vt', `${'some \\e[33mnoise\\e[m\\r\\n\n'.repeat(2000)}abc\\e[L`);
      await expect(second.region('Compare')).toContainText(/Shrink keeps this: .*step 12002/);
      await second.button('Shrink').click();
      // This looks at every frame, so the shrink cannot end between two looks.
      await page.waitForFunction(() => /after \d+\s+tries/.test(document.body.textContent));
      bridge.child.kill('SIGKILL');
      await expect(second.region('Compare')).toContainText(/stopped early.*bridge has stopped/);
      expect(await second.text()).toContain('\\e[L');
    } finally {
      await bridge.stop();
    }
  },
);

isolatedTest("a script past the bridge's limit is reported as that", async ({ lab }) => {
  needs(test, 'tmux');
  const bridge = await startBridge();
  try {
    await lab.goto(bridge.url);
    await lab.openFile('big.raw', `\x1b]0;${'a'.repeat(4.3e6)}\x07done`);
    await lab.expectRows(['done']);
    await lab.button('Compare').click();
    await expect(lab.region('Compare')).toContainText(/tmux cannot show this.*limit of 4 MiB/);
  } finally {
    await bridge.stop();
  }
});

isolatedTest(
  'the screens in view outlast the bridge when a cell is chosen',
  async ({ lab, page }) => {
    needs(test, 'tmux');
    const bridge = await startBridge();
    try {
      await lab.goto(bridge.url);
      await lab.replace('@size 6x2\nabc\\e[Lq');
      await lab.button('Compare').click();
      await expect(lab.region('Compare')).toContainText(/Shrink keeps this: .*Insert Line/);
      bridge.child.kill('SIGKILL');
      await screenOf(page, 'tmux')
        .locator('[data-row]')
        .first()
        .click({ position: { x: 42, y: 5 } });
      // Without the bridge no cause can be found, so the sentence ends with the place.
      await expect(verdict(page)).toContainText(/tmux .* differ.* column \d\.$/);
      await expect(page.locator('.compare')).toHaveAttribute('aria-busy', 'false');
      await expect(screenOf(page, 'tmux').locator('[data-row]')).toHaveText(['   q', 'abc']);
    } finally {
      await bridge.stop();
    }
  },
);
