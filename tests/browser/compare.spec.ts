import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startBridge } from '../bridge/support.ts';
import { needs } from '../support/needs.ts';
import { root } from '../support/paths.ts';
import { violations } from './axe.ts';
import { expect, isolatedTest, test, type Lab } from './lab.ts';

const ERASE_AT_THE_EDGE = '@size 10x3\n0123456789\\e[KX\\e[3Hend';
const PRESET = 'alt-screen/47-second-visit';
const noise = (lines: number) => 'some \\e[33mnoise\\e[m\\r\\n\n'.repeat(lines);

const verdict = (lab: Lab) => lab.page.getByRole('status', { name: 'Verdict' });
const screenOf = (lab: Lab, name: string) =>
  lab.page.getByRole('figure', { name: `Screen of ${name}`, exact: true });
// From the start of the name, since `vtlab:kitty` and `vtlab:xterm.js` hold those of terminals.
const backend = (lab: Lab, name: string) =>
  lab.page.getByRole('checkbox', { name: new RegExp(`^${name}`) });

async function compare(lab: Lab, script: string) {
  await lab.open(script);
  await lab.button('Compare').click();
}

test('groups the screens, marks what differs and gives the verdict', async ({ lab, page }) => {
  await compare(lab, ERASE_AT_THE_EDGE);
  await expect(lab.region('vtlab, ghostty')).toBeVisible();
  await expect(verdict(lab)).toContainText('Terminals disagree');
  await expect(screenOf(lab, 'xterm.js')).toContainText('6.0');
  await expect(screenOf(lab, 'xterm.js').locator('[data-row]')).toHaveText([
    '0123456789',
    'X',
    'end',
  ]);
  await expect(screenOf(lab, 'xterm.js').locator('[data-mark=differs]')).toHaveCount(1);
  await expect(screenOf(lab, 'ghostty').locator('[data-mark=differs]')).toHaveCount(0);
  await expect(lab.region('Compare')).toContainText('vtlab serve');
  expect(await violations(page, '.compare')).toEqual([]);

  await backend(lab, 'ghostty').uncheck();
  await expect(verdict(lab)).toContainText('DIFFERS');
  await backend(lab, 'vtlab:tmux').check();
  await expect(lab.region('vtlab:tmux, xterm.js')).toBeVisible();

  await lab.replace('@size 10x3\nplain');
  await expect(verdict(lab)).toContainText('Not compared with xterm, tmux, screen, kitty');
  await expect(lab.button('Shrink')).toBeDisabled();
  await backend(lab, 'ghostty').check();
  await expect(verdict(lab)).toContainText('AGREES');
  await expect(lab.region('Compare')).toContainText('Compared in all: size, text');

  await lab.type('\\q');
  await expect(verdict(lab)).toHaveText('Not compared: the script has an error.');
});

test('goes to the first divergence and names its quirk', async ({ lab }) => {
  await compare(lab, ERASE_AT_THE_EDGE);
  await lab.button('First divergence').click();
  await expect(lab.region('First divergence')).toContainText('step 2, \\e[K');
  await expect(verdict(lab)).toContainText('After step 2');
  await expect(screenOf(lab, 'vtlab').locator('[data-row]')).toHaveText(['012345678', '', '']);
  await backend(lab, 'xterm.js').uncheck();
  await expect(lab.region('First divergence')).toHaveCount(0);
  await backend(lab, 'xterm.js').check();
  await lab.button('cursor-rests-past-edge').click();
  await expect(lab.region('Reference')).toContainText('cursor-rests-past-edge');
});

test('says that they differed on the way, and reports on the last frame', async ({ lab, page }) => {
  await compare(lab, '@size 10x2\n0123456789\\e[K\\e[H\\e[2J\\e[3Jok');
  await expect(lab.region('Compare')).toContainText('vtlab and xterm.js differed on the way');
  await lab.button('Compare its last frame').click();
  await expect(verdict(lab)).toContainText('After step 2');
  await lab.button('Export').click();
  await page.getByRole('menuitem', { name: 'Bug report' }).click();
  await expect(page.getByText('Copied the bug report')).toBeVisible();
  const report = await page.evaluate(() => navigator.clipboard.readText());
  expect(report).toContain('After step 2 (byte 13)');
  expect(report).toContain('0123456789\\e[K\n');
});

test('shows a preset as the real terminals were recorded, until its bytes change', async ({
  lab,
}) => {
  await lab.openHash(`#preset=${PRESET}`);
  await lab.button('Compare').click();
  await expect(screenOf(lab, 'xterm')).toContainText('recorded');
  await expect(screenOf(lab, 'xterm')).toContainText('379');
  await expect(screenOf(lab, 'xterm.js')).not.toContainText('recorded');
  await lab.button('First divergence').click();
  await expect(lab.region('First divergence')).toBeVisible();
  await expect(screenOf(lab, 'tmux')).toContainText('recorded');

  await lab.replace(`${readFileSync(join(root, 'presets', `${PRESET}.vt`), 'utf8')}more`);
  await expect(screenOf(lab, 'xterm')).toHaveCount(0);
});

test('shrinks, and the original can be brought back', async ({ lab }) => {
  const script = `@size 20x5\n${noise(40)}\\e[5;20Hx\\e[K`;
  await compare(lab, script);
  await lab.button('Shrink').click();
  await expect(lab.region('Compare')).toContainText('No single step can go');
  expect(await lab.text()).toMatch(/^@size 2x1\n[^\n]{2,10}\\e\[K\n$/);
  await lab.button('Back to the original').click();
  expect(await lab.text()).toBe(script);
});

test('shrinks while an @expect fails', async ({ lab, page }) => {
  await compare(lab, `${noise(20)}\\e[4m\n@expect pen "0"`);
  await lab.button('What must stay').click();
  await page.getByRole('menuitem', { name: 'the @expect on line 22 fails' }).click();
  await expect(lab.region('Compare')).toContainText('No single step can go');
  expect(await lab.text()).toBe('@size 2x1\n\\e[4m\n@expect pen "0"\n');
});

test('keeps the best so far when shrinking is stopped', async ({ lab, page }) => {
  // Only the whole count of line feeds keeps the cursor on its row, so this takes thousands of tries.
  const script = `@size 200x500\n${noise(2000)}\\ec${'\\e[m\\n\n'.repeat(490)}\\e[4m\n@expect cursor 1,1`;
  await compare(lab, script);
  await lab.button('What must stay').click();
  await page.getByRole('menuitem', { name: /@expect/ }).click();
  await expect(lab.region('Compare')).toContainText(/[^\d,]\d,\d{3} bytes after \d+ tries/);
  await lab.button('Stop and keep the best').click();
  await expect(lab.region('Compare')).toContainText('It was stopped');
  expect((await lab.text()).length).toBeLessThan(script.length / 4);
});

test('a peer that hangs holds up no other, and is reported', async ({ lab }) => {
  await lab.openHash(`#script=${encodeURIComponent('a\\e[2147483647L')}&view=compare`);
  await expect(screenOf(lab, 'ghostty')).toBeVisible();
  await expect(lab.region('Compare')).toContainText('xterm.js ran out of time', {
    timeout: 60_000,
  });
});

isolatedTest('runs the real terminals through the bridge', async ({ lab }) => {
  needs(test, 'xterm', 'Xvfb', 'tmux', 'screen');
  const bridge = await startBridge();
  try {
    await lab.goto(bridge.url);
    await lab.replace(`${ERASE_AT_THE_EDGE}中`);
    await lab.button('Compare').click();
    await expect(screenOf(lab, 'xterm').locator('[data-row]')).toHaveText([
      '012345678X',
      '',
      'end中',
    ]);
    await expect(screenOf(lab, 'tmux').locator('[data-row]')).toHaveText([
      '0123456789',
      'X',
      'end中',
    ]);
    await expect(screenOf(lab, 'screen').locator('[data-row]').last()).toHaveText('end中');
    await expect(lab.region('Compare')).not.toContainText('recorded');
  } finally {
    await bridge.stop();
  }
});

isolatedTest(
  'shows an emulator that serve was given, and shares what it showed',
  async ({ lab }) => {
    const adapter = `mine="${process.execPath}" "${join(root, 'tests/bridge/adapter.mjs')}"`;
    const bridge = await startBridge({}, ['--backend', adapter]);
    let link;
    try {
      await lab.goto(bridge.url);
      await lab.replace('@size 10x2\na\\tb');
      await lab.button('Compare').click();
      await expect(screenOf(lab, 'mine').locator('[data-row]')).toHaveText(['a␉b', '']);
      await expect(verdict(lab)).toContainText('mine 0.1 differs');
      await lab.button('Share').click();
      const field = lab.page.getByRole('textbox', { name: 'Link' });
      await expect(field).toHaveValue(/&evidence=/);
      link = await field.inputValue();
    } finally {
      await bridge.stop();
    }
    await lab.openHash(new URL(link).hash);
    await expect(screenOf(lab, 'mine').locator('[data-row]')).toHaveText(['a␉b', '']);
  },
);
