import { violations } from './axe.ts';
import { expect, type Lab, test } from './lab.ts';

const pad = (lab: Lab) => lab.page.getByLabel('Press a key, click, scroll or paste here');
const heading = (lab: Lab) => lab.region('Keys').getByRole('heading', { level: 3 });
/** The cells of a row: what is sent, and which keys send the same. */
const cells = (lab: Lab, mode: string) =>
  lab.region('Keys').getByRole('row').filter({ hasText: mode }).getByRole('cell');

test('shows a pressed key under each mode and in xterm.js, and shares it', async ({
  lab,
  page,
}) => {
  await lab.open('\\e[?1h\n\\e[>1u');
  await lab.button('Keys').click();
  await expect(pad(lab)).toBeFocused();
  await page.keyboard.press('Shift+Enter');
  await expect(heading(lab)).toHaveText('S-Enter');
  await expect(cells(lab, 'This script')).toHaveText(['\\e[13;2u', 'no other key']);
  await expect(cells(lab, 'xterm.js')).toHaveText('\\r');
  await expect(cells(lab, 'legacy')).toHaveText(['\\r', /^Enter.*C-m/]);
  await expect(cells(lab, '\\e[>4;2m').first()).toHaveText('\\e[27;2;13~');
  await expect(cells(lab, '\\e[>3u').first()).toHaveText(
    '\\e[13;2u repeat \\e[13;2:2u release \\e[13;2:3u',
    { useInnerText: true },
  );

  // xterm.js has played the script, and both follow the step.
  await page.keyboard.press('ArrowUp');
  await expect(cells(lab, 'xterm.js')).toHaveText('\\eOA');
  await expect(cells(lab, 'This script').first()).toHaveText('\\e[A');
  await page.keyboard.press('Control+.');
  await page.keyboard.press('Shift+F10');
  await expect(cells(lab, 'This script, at step 1').first()).toHaveText('\\eOA');
  await page.keyboard.press('Shift+F10');
  await expect(cells(lab, 'xterm.js')).toHaveText('\\e[A');

  await pad(lab).press('Tab');
  await expect(heading(lab)).toHaveText('Tab');
  await expect(pad(lab)).not.toBeFocused();
  await page.getByLabel('Key by name').fill('nonsense');
  await expect(lab.region('Keys')).toContainText('unknown key "nonsense"');
  await page.getByLabel('Key by name').fill('C-w');
  await expect(cells(lab, 'xterm.js')).toHaveText('\\x17');

  await lab.button('Share').click();
  const link = page.getByRole('dialog').getByRole('textbox').first();
  await expect(link).toHaveValue(/&view=keys&key=C-w$/);
  await lab.goto(await link.inputValue());
  await expect(heading(lab)).toHaveText('C-w');
  await expect(cells(lab, '\\e[>1u').first()).toHaveText('\\e[119;5u');
});

test('decodes bytes, and shows the mouse, a paste and the focus', async ({ lab, page }) => {
  const script = encodeURIComponent('@size 10x2\n\\e[?1000;1006;1004;2004h');
  await lab.openHash(`#script=${script}&view=keys&bytes=%5Ce%5B13%3B2u%5Ce%5B%3F62c`);
  await expect(heading(lab)).toHaveText('S-Enter');
  await expect(page.getByRole('list', { name: 'Decoded' }).getByRole('listitem')).toHaveCount(2);

  const both = async (text: string) => {
    for (const row of ['This script', 'xterm.js']) await expect(cells(lab, row)).toHaveText([text]);
  };
  await pad(lab).hover({ position: { x: 5, y: 45 } });
  await page.mouse.down();
  await both('\\e[<0;1;2M release \\e[<0;1;2m');
  await page.mouse.up();
  await expect(cells(lab, '\\e[?9h')).toHaveText('\\e[M !"');
  await page.mouse.wheel(0, 100);
  await both('\\e[<65;1;2M');
  expect(await violations(page, '[aria-label="Keys"]')).toEqual([]);
  await expect(cells(lab, 'wheel as arrows')).toHaveText('\\e[B'.repeat(5));
  await pad(lab).evaluate((textarea) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'a\nb');
    textarea.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await both('\\e[200~a\\rb\\e[201~');
  await page.getByLabel('Show changes of focus').check();
  await pad(lab).focus();
  await both('\\e[I');
});

test('the trace explains replies and input, and says which query got no reply', async ({ lab }) => {
  await lab.open('@profile xterm\n\\e[m\\e[?u\\e[6n\n@input "\\e[13;2u"');
  await lab.page.getByLabel('Kind of step').selectOption('exchanges');
  await expect(lab.region('Trace')).toContainText('2 of 3');
  const lines = lab.region('Trace').getByRole('option').and(lab.page.locator('.line'));
  await expect(lines).toContainText([
    '\\e[?u',
    'no reply',
    '\\e[6n',
    /reply \\e\[1;1R .*cursor is at/,
    /typed \\e\[13;2u .*S-Enter/,
  ]);
});
