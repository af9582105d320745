import { expect, isolatedTest, test } from './lab.ts';

const suggestions = (page) => page.locator('.suggest-widget.visible');

test('the screen follows typing, and brackets are not closed for the user', async ({ lab }) => {
  await lab.open('@size 10x3\n');
  await lab.type('ab\\e[2;4Hcd');
  await lab.expectRows(['ab', '   cd']);
  expect(await lab.text()).toBe('@size 10x3\nab\\e[2;4Hcd');
});

test('quick typing ends on the screen of the last key', async ({ lab }) => {
  await lab.open('@size 40x2\n');
  await lab.type('0123456789012345678901234567890');
  await lab.expectRows(['0123456789012345678901234567890']);
  await expect.poll(() => lab.xtermRows()).toEqual(['0123456789012345678901234567890']);
});

test('a sequence is coloured by its kind, with a hint and a hover', async ({ lab }) => {
  await lab.open('@size 10x5\n\\e[4;3H\n\\e[1m');
  await expect(lab.editor.locator('.vt-cursor')).toHaveText('\\e[4;3H');
  await expect(lab.editor.locator('.vt-rendition')).toHaveText('\\e[1m');
  await expect(lab.editor.locator('.vt-hint').first()).toContainText('4,3');
  await lab.followHover('.vt-cursor', /CUP/);
  await expect(lab.region('Reference')).toContainText('Cursor Position');
});

test('a hover opens though the line has just got its hint', async ({ lab, page }) => {
  await lab.open('\\e[4;3H');
  await lab.editor.locator('.vt-hint').waitFor();
  const { x, y } = (await lab.editor.locator('.vt-cursor').boundingBox())!;
  // As on a busy machine, the mouse moves between a change of the hints and the next frame.
  await page.evaluate(async () => {
    const requestFrame = requestAnimationFrame;
    const held: FrameRequestCallback[] = [];
    window.requestAnimationFrame = (callback) => held.push(callback);
    const release = () => {
      window.requestAnimationFrame = requestFrame;
      for (const callback of held) requestFrame(callback);
    };
    addEventListener('mousemove', release, { once: true });
    document.querySelector<HTMLElement>('[aria-label="Say what each line does"]')!.click();
    await new Promise((resolve) => setTimeout(resolve, 1000));
  });
  await page.mouse.move(x + 12, y + 8);
  await expect(page.locator('.monaco-hover').getByRole('link', { name: /CUP/ })).toBeVisible();
});

test('words, a mnemonic and the start of a directive are completed', async ({ lab, page }) => {
  await lab.open('@size 20x3\n');
  for (const [typed, written] of [
    ['alt screen', '\\e[?1049h'],
    ['DECSC', '\\e7'],
    ['hide cursor', '\\e[?25l'],
    ['@spl', '@split'],
  ]) {
    await lab.type(typed);
    await page.keyboard.press('Escape');
    await page.keyboard.press('Control+Space');
    await expect(suggestions(page).locator('.monaco-list-row.focused')).toContainText(
      written.replace('@', ''),
    );
    await page.keyboard.press('Enter');
    expect(await lab.text()).toBe(`@size 20x3\n${written}`);
    await lab.replace('@size 20x3\n');
  }
});

test('a suggestion that was not asked for leaves Enter alone', async ({ lab, page }) => {
  await lab.open('@size 20x3\n');
  await lab.type('cursor');
  await expect(suggestions(page)).toBeVisible();
  await page.keyboard.press('Enter');
  expect(await lab.text()).toBe('@size 20x3\ncursor\n');
});

isolatedTest('a word typed before the completions have loaded gets them', async ({ lab, page }) => {
  let release = () => {};
  const typed = new Promise<void>((resolve) => (release = resolve));
  await page.route(/editor\.area/, (route) => typed.then(() => route.continue()));
  await lab.open('@size 20x3\n');
  await lab.focusEditor();
  await page.keyboard.type('cursor', { delay: 100 });
  release();
  await expect(suggestions(page)).toBeVisible();
});

test('an error is placed, and the last good screen stays, marked as old', async ({ lab, page }) => {
  await lab.open('@size 10x2\nok');
  await lab.focusEditor();
  await page.keyboard.insertText('more\\q');
  await expect(lab.region('Script').getByRole('alert')).toContainText('Line 2, column 7');
  await expect(lab.editor.locator('.squiggly-error')).toHaveCount(1);
  await expect(lab.region('Engine screen').getByText('old', { exact: true })).toBeVisible();
  await lab.expectRows(['ok']);
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Backspace');
  await lab.expectRows(['okmore']);
  await expect(lab.region('Engine screen').getByText('old', { exact: true })).toBeHidden();
});

test('a line with leading spaces is turned into a comment, and back unchanged', async ({
  lab,
  page,
}) => {
  await lab.open('a\n  b');
  await lab.focusEditor();
  await page.keyboard.press('ControlOrMeta+/');
  await lab.expectRows(['a']);
  await page.keyboard.press('ControlOrMeta+/');
  await lab.expectRows(['a  b']);
});

test('each @expect gets a tick, or a cross with what was there', async ({ lab }) => {
  await lab.open('@size 10x2\nab\n@expect row 1 "ab"\n@expect cursor 2,2');
  await expect(lab.editor.locator('.vt-passed')).toHaveText('✓');
  await expect(lab.editor.locator('.vt-failed')).toHaveText(/✗.got.1,3/);
});

test('Enter explains why there is no new line, and offers one', async ({ lab }) => {
  await lab.open('@size 10x3\n');
  await lab.type('1\n2');
  await lab.expectRows(['12']);
  await expect(lab.region('Script')).toContainText('A line break in the script sends nothing');
  await lab.button('Add \\r\\n').click();
  await lab.expectRows(['1', '2']);
});

test('the state follows the caret on request, across a resize too', async ({ lab, page }) => {
  await lab.open('@size 10x3\none\n\\r\\ntwo\n@resize 2x3\n\\e[2J');
  await lab.button('Follow the caret').click();
  await lab.focusEditor();
  await page.keyboard.press('ArrowUp');
  await lab.expectRows(['on', 'tw']);
  await page.keyboard.press('ArrowUp');
  await lab.expectRows(['one', 'two']);
  await page.keyboard.press('ArrowUp');
  await lab.expectRows(['one']);
  await expect.poll(() => lab.xtermRows()).toEqual(['one']);
  await lab.button('Follow the caret').click();
  await lab.expectRows([]);
});

test('typing past the step that is shown goes to the end', async ({ lab }) => {
  await lab.openHash('#script=a%0A%5Cr%5Cn%0Ab&at=1');
  await lab.expectRows(['a']);
  await lab.type('c');
  await lab.expectRows(['a', 'bc']);
});

test('the size control edits the script, which the editor can undo', async ({ lab, page }) => {
  await lab.open('@size 10x3\nabcdef');
  await lab.editor.waitFor();
  await page.getByLabel('Columns', { exact: true }).fill('4');
  await page.keyboard.press('Enter');
  await lab.expectRows(['abcd', 'ef']);
  expect(await lab.text()).toBe('@size 4x3\nabcdef');
  await lab.focusEditor();
  await page.keyboard.press('ControlOrMeta+Z');
  await lab.expectRows(['abcdef']);
  await expect(page.getByLabel('Columns', { exact: true })).toHaveValue('10');
});

test('the size fields show and change the size at the step', async ({ lab, page }) => {
  const columns = page.getByLabel('Columns', { exact: true });
  const change = async (line: string, from: string, to: string) => {
    await lab.editor.locator('.line-numbers', { hasText: line }).click();
    await expect(columns).toHaveValue(from);
    await columns.fill(to);
    await columns.press('Enter');
    await expect(lab.region('Modes and margins')).toContainText(`columns 1–${to}`);
  };
  await lab.open('@size 10x3\na\n@resize 12x3\nb\n\\e[8;3;14t\nc');
  await change('2', '10', '11');
  await change('4', '12', '13');
  await change('5', '14', '15');
  expect(await lab.text()).toBe('@size 11x3\na\n@resize 13x3\nb\n\\e[8;3;14t\n@resize 15x3\nc');
});

test('the corner of the screen drags the size', async ({ lab, page }) => {
  await lab.open('@size 10x3\n');
  const [x, y] = await lab.cell(3, 10);
  const [xBefore, yBefore] = await lab.cell(2, 8);
  await page.getByTitle('Drag to resize').hover();
  const grip = (await page.getByTitle('Drag to resize').boundingBox())!;
  await page.mouse.down();
  await page.mouse.move(
    grip.x + grip.width / 2 + x - xBefore,
    grip.y + grip.height / 2 + y - yBefore,
  );
  await page.mouse.up();
  expect(await lab.text()).toBe('@size 12x4\n');
});

test('a size of 0, 1001 or no columns is refused, and the screen stays', async ({ lab, page }) => {
  await lab.open('@size 10x3\nabc');
  for (const columns of ['0', '1001', '']) {
    await page.getByLabel('Columns', { exact: true }).fill(columns);
    await page.keyboard.press('Enter');
    await expect(lab.notices).toContainText('1 to 1,000 columns');
    await expect(page.getByLabel('Columns', { exact: true })).toHaveValue('10');
    await lab.expectRows(['abc']);
    await lab.button('Dismiss').click();
    await expect(page.getByText('1 to 1,000 columns')).toBeHidden();
  }
});

test('a huge script is edited through a window, and nothing around it is lost', async ({
  lab,
  page,
}) => {
  const lines = Array.from({ length: 60_000 }, (_, index) => `\\r\\nthis is line ${index + 2}`);
  const text = `@size 30x2\n${lines.join('\n')}`;
  await lab.open();
  await lab.openFile('long.vt', text);
  await lab.expectRows(['this is line 60000', 'this is line 60001']);
  await expect(lab.region('Script')).toContainText('to 60,001 of a long script');
  await lab.type('!');
  await lab.expectRows(['this is line 60000', 'this is line 60001!']);
  expect((await lab.text()) === `${text}!`).toBe(true);
  await page.keyboard.press('Escape');
  await page
    .getByRole('button', { name: /first step|start/i })
    .first()
    .click();
  await page.keyboard.press('F10');
  await expect(lab.region('Script')).toContainText('Lines 1 to 1,000');
});
