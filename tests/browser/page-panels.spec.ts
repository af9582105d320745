import { spawnSync } from 'node:child_process';
import { needsThat } from '../support/needs.ts';
import { expect, isolatedTest, type Lab, test } from './lab.ts';

const RESIZED =
  '@size 10x4\nAAA\\r\\nBBB\\r\\nCCC\\r\\nDDD\\e[?1049h\\e[H\n@resize 10x2\n\\e[?1049l';

/** The colour at a point of the engine's canvas, given in cells from its corner. */
function pixel(lab: Lab, cols: number, rows: number, x: number, y: number) {
  return lab
    .region('Engine screen')
    .locator('canvas')
    .evaluate(
      (canvas: HTMLCanvasElement, [across, down]) =>
        [
          ...canvas
            .getContext('2d')!
            .getImageData(across * canvas.width, down * canvas.height, 1, 1).data,
        ]
          .slice(0, 3)
          .join(),
      [x / cols, y / rows],
    );
}

test('the first visit shows a preset, with nothing to dismiss', async ({ lab, page }) => {
  await lab.open();
  await expect(lab.region('Engine screen')).toContainText('Things to do');
  await expect(lab.region('xterm.js screen')).toContainText('✓ same');
  for (const name of ['Script', 'Cursor', 'Pen', 'Screens', 'Trace'])
    await expect(lab.region(name)).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(lab.button('Dismiss')).toHaveCount(0);
});

test('the panels show the cursor, the pen, both screens, modes and replies', async ({
  lab,
  page,
}) => {
  await lab.open('@size 6x4\nshell\\e[?1049h\\e[2;3r\\e[?25l\\e[6 q\\e[1;31m\\e[2;1Heditor\\e[6n');
  await expect(lab.region('Cursor')).toContainText(
    /2,6, pending wrap.*hidden, bar.*saved on primary\s*1,6/s,
  );
  await expect(lab.region('Pen')).toContainText(/bold, red.*1;31/s);
  await expect(lab.region('Screens')).toContainText(
    /shell.*editor.*alternate, entered by 1049\s+at step 2/s,
  );
  await expect(lab.region('Modes and margins')).toContainText(/rows 2–3.*\?25 reset/s);
  await page.getByRole('tab', { name: 'Replies' }).click();
  await expect(lab.region('Trace')).toContainText('\\e[2;6R');

  await lab.region('Screens').getByRole('button', { name: 'primary' }).click();
  await lab.expectRows(['shell']);
});

test('what the last step changed is marked, and nothing else', async ({ lab }) => {
  const marked = (name: string) => lab.region(name).locator('span.changed');
  const cells = lab.region('Engine screen').locator('[data-mark=changed]');
  await lab.open('@size 10x2\nab\\e[1m');
  await expect(marked('Pen').first()).toHaveText('bold');
  await expect(marked('Cursor')).toHaveCount(0);
  await expect(cells).toHaveCount(0);
  await lab.type('c');
  await expect(marked('Cursor')).toHaveText('1,4');
  await expect(marked('Pen')).toHaveCount(0);
  await expect(cells).toHaveCount(1);
});

test('pointing at a cell, by mouse or by keys, gives its code points, width and style', async ({
  lab,
  page,
}) => {
  await lab.open('@size 10x2\n\\e[4;32m漢\\e[m e\\u0301');
  await page.mouse.move(...(await lab.cell(1, 1)));
  await expect(page.getByText('U+6F22 · width 2 · underline, green')).toBeVisible();
  await lab.region('Engine screen').getByRole('group').focus();
  for (const words of [
    'right half',
    'U+0020 · width 1',
    'U+0065 U+0301 · width 1',
    'never written',
  ]) {
    await page.keyboard.press('ArrowRight');
    await expect(page.getByText(words)).toBeVisible();
  }
});

test('xterm.js gets the same bytes and resizes, at the same cell size', async ({ lab }) => {
  await lab.open(RESIZED);
  await lab.expectRows(['CCC', 'DDD']);
  await expect.poll(() => lab.xtermRows()).toEqual(['CCC', 'DDD']);
  const ours = (await lab.region('Engine screen').locator('canvas').boundingBox())!;
  const theirs = (await lab.xterm.locator('.xterm-screen').boundingBox())!;
  expect([theirs.width, theirs.height]).toEqual([ours.width, ours.height]);
});

isolatedTest(
  'xterm.js shows its last rows after a resize out of sight, on a busy page',
  async ({ lab, page }) => {
    await page.addInitScript(() => {
      window.requestIdleCallback = (run) =>
        setTimeout(() => run({ didTimeout: false, timeRemaining: () => 50 }), 500);
    });
    await page.setViewportSize({ width: 390, height: 500 });
    await lab.openHash(`#script=${encodeURIComponent(RESIZED)}&at=0`);
    await expect(lab.region('xterm.js screen')).toContainText('same');
    await lab.region('Trace').scrollIntoViewIfNeeded();
    await expect(lab.region('xterm.js screen')).not.toBeInViewport();
    await lab.button('Go to the end').click();
    await lab.expectRows(['CCC', 'DDD']);
    await expect(page.locator('[data-status=compared]')).toBeAttached();
    await lab.region('xterm.js screen').scrollIntoViewIfNeeded();
    await expect.poll(() => lab.xtermRows()).toEqual(['CCC', 'DDD']);
  },
);

test('another profile edits the script, and the cells that differ are marked on both', async ({
  lab,
  page,
}) => {
  await lab.open(RESIZED);
  await page.getByLabel('Profile').selectOption('xterm');
  await lab.expectRows(['AAA', 'BBB']);
  expect(await lab.text()).toContain('@profile xterm\n');
  await expect(lab.region('xterm.js screen')).toContainText('differs: 6 cells');
  await expect(page.locator('[data-mark=differs]')).toHaveCount(2);
});

test('the badge beside xterm.js says "same" only of what was compared', async ({ lab }) => {
  const pane = lab.region('xterm.js screen');
  await lab.open('@size 12x3\nhello\\e[?5h');
  await expect(pane).toContainText('differs: reverse video');
  for (const [script, badge] of [
    ['@size 12x3\n\\e#6wide', 'differs: line sizes'],
    ['@size 6x2\na\\e[S', 'differs: scrollback'],
    ['@size 12x3\na\\ePq#0~~\\e\\\\', 'not compared: images'],
    ['@size 200x3\n' + '漢字─'.repeat(39), '✓ same'],
    ['@size 12x3\na\\q', 'not compared'],
  ]) {
    await lab.replace(script);
    await expect(pane.getByText(badge)).toBeVisible();
  }
});

test('the marks follow the picture where the browser joins emoji', async ({ lab }) => {
  const fonts = spawnSync('fc-list', { encoding: 'utf8' }).stdout ?? '';
  needsThat(test, /emoji/i.test(fonts), 'an emoji font');
  const pane = lab.region('xterm.js screen');
  // Its buffer holds two wide characters, as the engine does, and it draws one.
  await lab.open('@size 10x2\n👩\\u200D💻x');
  await expect(pane).toContainText(/differs: .*cursor/);
  const [mark, cursor] = await Promise.all(
    [pane.locator('[data-mark=cursor-differs] path'), lab.xterm.locator('.xterm-cursor')].map(
      (part) => part.boundingBox(),
    ),
  );
  expect(Math.abs(mark!.x - cursor!.x)).toBeLessThan(cursor!.width / 2);
  // Here the engine has one, so the pictures are alike.
  await lab.replace('@size 10x2\n\\e[?2027h👩\\u200D💻x');
  await expect(pane).toContainText('differs: its buffer');
  await expect(pane.locator('[data-mark]')).toHaveCount(0);
});

test('a cursor that differs is marked, and a pending wrap is no difference', async ({
  lab,
  page,
}) => {
  await lab.open('@size 4x3\n@quirk line-edit-keeps-column on\nab\\e[L');
  await expect(lab.region('Cursor')).toContainText(/1,3.*in xterm.js\s*≠ 1,1/s);
  await expect(page.locator('[data-mark=cursor-differs]')).toHaveCount(2);
  await lab.replace('@size 4x3\nabcd');
  await expect(lab.region('xterm.js screen')).toContainText('✓ same');
});

test('a quirk that the script met can be flipped, and flipped back', async ({ lab }) => {
  const script = '@size 6x3\nab\\e[LX';
  await lab.open(script);
  await lab.expectRows(['X', 'ab']);
  const quirk = lab.region('Quirks').getByRole('group', { name: /line-edit-keeps-column/ });
  await quirk.getByRole('radio').nth(1).check();
  await lab.expectRows(['  X', 'ab']);
  expect(await lab.text()).toContain('@quirk line-edit-keeps-column on\n');
  await quirk.getByRole('radio').nth(0).check();
  await lab.expectRows(['X', 'ab']);
  expect(await lab.text()).toBe(script);
});

test('a width on which terminals disagree is listed among the quirks', async ({ lab }) => {
  await lab.open('@size 12x3\n漢 done|');
  await expect(lab.region('Quirks')).toContainText('No known difference');
  await lab.type('🥲');
  await expect(lab.region('Quirks').getByRole('group', { name: /width of 🥲/ })).toContainText(
    /1 cell\s+xterm\.js\s*2 cells\s+vtlab\s*xterm\s*tmux\s*screen\s*kitty/,
  );
  await expect(lab.region('Quirks')).not.toContainText('No known difference');
});

test('the scrollback can be seen in the grid', async ({ lab }) => {
  await lab.open('@size 6x2\n1\\r\\n2\\r\\n3\\r\\n4\\r\\n5');
  await lab.expectRows(['4', '5']);
  await lab.region('Engine screen').getByRole('slider').fill('1');
  await lab.expectRows(['3', '4']);
  await lab.region('Engine screen').getByRole('group').press('PageUp');
  await lab.expectRows(['1', '2']);
});

test('the canvas draws double-width rows, a changed palette and DECSCNM', async ({ lab }) => {
  await lab.open('@size 4x2\n\\e]4;1;#102030\\a\\e#6\\e[41m \\r\\n \\e[m\\e[?5h\\e]10;#f0e0d0\\a');
  await expect.poll(() => pixel(lab, 4, 2, 1.8, 0.2)).toBe('16,32,48');
  expect(await pixel(lab, 4, 2, 0.8, 1.2)).toBe('16,32,48');
  expect(await pixel(lab, 4, 2, 2.8, 1.2)).toBe('240,224,208');
});

test('a row is painted again when only its style changes', async ({ lab }) => {
  await lab.open('@size 4x2\n\\e[48;2;1;2;3m ');
  await expect.poll(() => pixel(lab, 4, 2, 0.2, 0.2)).toBe('1,2,3');
  await lab.type('\\r\\e[48;2;4;5;6m ');
  await expect.poll(() => pixel(lab, 4, 2, 0.2, 0.2)).toBe('4,5,6');
});

test('a screen that scrolls, forth or back, is painted as a fresh one would be', async ({
  lab,
  page,
}) => {
  const picture = () =>
    lab
      .region('Engine screen')
      .locator('canvas')
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const script = '@size 8x6\n\\e[31ma\\r\\nb\\r\\n\\e[44mc\\r\\nd\\e[m\\r\\ne\\r\\nf\\e[1;5r\\e[S';
  await lab.open(script);
  await lab.editor.waitFor();
  const fresh = await picture();
  await page.keyboard.press('Shift+F10');
  await lab.expectRows([...'abcdef']);
  expect(await picture()).not.toBe(fresh);
  await page.keyboard.press('F10');
  await lab.expectRows(['b', 'c', 'd', 'e', '', 'f']);
  expect(await picture()).toBe(fresh);
});

test('xterm.js goes on through a longer script, and starts afresh for a changed one', async ({
  lab,
}) => {
  await lab.open('@size 6x2\nab');
  for (const [script, rows] of [
    ['@size 6x2\nab', ['ab']],
    ['@size 6x2\nab\n@resize 3x2\ncde', ['abc', 'de']],
    ['@size 6x2\nab\n@resize 4x2\ncdef', ['abcd', 'ef']],
    ['@size 6x2\nXb\n@resize 4x2\ncdefg', ['Xbcd', 'efg']],
  ] as const) {
    await lab.replace(script);
    await expect.poll(() => lab.xtermRows()).toEqual(rows);
  }
});

isolatedTest('xterm.js draws a step inside a synchronized update', async ({ lab, page }) => {
  // Without its timer of one second, xterm.js never ends an update by itself.
  await page.addInitScript(() => {
    const start = window.setTimeout;
    const unlessASecond = (run: TimerHandler, ms?: number, ...args: unknown[]): number =>
      ms === 1000 ? 0 : start(run, ms, ...args);
    Object.assign(window, { setTimeout: unlessASecond });
  });
  await lab.open('@size 6x2\nold\\e[?2026h\\rnew');
  await expect.poll(() => lab.xtermRows()).toEqual(['new']);
  await lab.type('\\e[?2026l\\e[?2026h!\\e[3');
  await expect.poll(() => lab.xtermRows()).toEqual(['new!']);
  await lab.type('1m?');
  await expect.poll(() => lab.xtermRows()).toEqual(['new!?']);
});

test('xterm.js heeds a changed palette too', async ({ lab }) => {
  await lab.open('@size 4x2\n\\e]4;1;#102030\\a\\e[31mX');
  await expect(lab.xterm.getByText('X', { exact: true })).toHaveCSS('color', 'rgb(16, 32, 48)');
});

test('markup stays text, and only http and https links can be followed', async ({ lab, page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  await lab.open(
    `@title ${markup}\n@size 40x2\n${markup}\n\\e]2;[a](http://b) ${markup}\\a\n\\e]8;;javascript:alert(1)\\a`,
  );
  await lab.expectRows([markup]);
  await expect(lab.region('Modes and margins')).toContainText(markup);
  await lab.editor.locator('.vt-osc').first().hover();
  await expect(page.locator('.monaco-hover').filter({ hasText: '[a](http://b)' })).toBeVisible();
  await expect(page.locator('img, a[data-href^=http]')).toHaveCount(0);
  await expect(lab.region('Pen')).toContainText('javascript:alert(1)');
  await expect(lab.region('Pen').getByRole('link')).toHaveCount(0);
  await lab.type('\\e]8;;https://example.com/\\a');
  await expect(lab.region('Pen').getByRole('link')).toHaveAttribute('href', 'https://example.com/');
});

test('a cell shows its whole cluster, and the columns that terminals give that', async ({
  lab,
  page,
}) => {
  await lab.open('@size 20x2\n👨‍👩‍👧 🐱‍🐉');
  const cluster = page.getByRole('status', { name: 'Cluster' });
  await page.mouse.move(...(await lab.cell(1, 4)));
  await expect(cluster).toContainText('U+1F468 U+200D U+1F469 U+200D U+1F467');
  await expect(cluster).toContainText(
    /2 columns\s*tmux, kitty, ghostty\s*6 columns\s*vtlab, xterm/,
  );
  await page.mouse.move(...(await lab.cell(1, 8)));
  await expect(cluster).toContainText(/not measured\s*tmux, kitty, ghostty/);
});

test('a quirk can be given any of its values', async ({ lab }) => {
  await lab.open('@size 10x2\n\\e[?40hab\\e[?3l');
  const quirk = lab.region('Quirks').getByRole('group', { name: /deccolm-only-clears/ });
  await quirk.getByRole('radio', { name: /when-set/ }).check();
  await lab.expectRows(['ab']);
  expect(await lab.text()).toContain('@quirk deccolm-only-clears when-set\n');
});

isolatedTest(
  'the pictures of a large screen are dimmed while keys put them off, and then catch up',
  async ({ lab, page }) => {
    await page.clock.install();
    await lab.open('@size 200x60\none\\r\\ntwo\\r\\nthree');
    const screens = lab.region('Screens');
    const picture = screens.locator('canvas').first();
    await expect(page.locator('[data-status=compared]')).toBeVisible();
    await expect(screens).toContainText('three');
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));

    await page.keyboard.press('Shift+F10');
    await lab.expectRows(['one', 'two']);
    for (let step = 0; step < 3; step++) await page.keyboard.press('Shift+F10');
    await lab.expectRows(['one']);
    await expect(picture).toHaveCSS('opacity', '0.45');

    await page.clock.resume();
    await expect(picture).toHaveCSS('opacity', '1');
    await expect(screens).not.toContainText('two');
  },
);
