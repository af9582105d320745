import { expect, isolatedTest, Lab, test } from './lab.ts';

const LONG = `@size 20x1\n${'filler\\r\n'.repeat(30_000)}the end`;

async function drafts(lab: Lab) {
  await lab.button('Drafts').click();
  return lab.page.getByRole('dialog', { name: 'Drafts' });
}

test('the last key before a reload is kept, however long the script', async ({ lab, page }) => {
  await lab.open();
  await lab.openFile('long.vt', LONG);
  await lab.expectRows(['the end']);
  for (const [typed, row] of [
    [' is', 'the end is'],
    [' near', 'the end is near'],
  ]) {
    await lab.type(typed);
    await page.reload();
    await lab.expectRows([row]);
  }
  expect(await lab.text()).toBe(`${LONG} is near`);
});

test('a script too long for localStorage survives a reload, and can be undone', async ({
  lab,
  page,
}) => {
  await lab.open();
  await lab.openFile('long.vt', `@size 9x1\n${'filler\\r\n'.repeat(700_000)}the end`);
  await lab.expectRows(['the end']);
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes('draft')));
  await page.reload();
  await lab.expectRows(['the end']);
  await page.getByLabel('Columns').fill('7');
  await page.keyboard.press('Enter');
  await expect(lab.region('Modes and margins')).toContainText('columns 1–7');
  await lab.button('Undo the edit').click();
  await expect(page.getByLabel('Columns')).toHaveValue('9');
});

test('a reload keeps the step and the breakpoints, which belong to their script', async ({
  lab,
  page,
}) => {
  await lab.open('one\\r\\n\ntwo\\r\\n\nthree');
  await lab.type('!');
  await page.keyboard.press('F9');
  await lab.editor.locator('.line-numbers', { hasText: '2' }).click();
  await lab.expectRows(['one', 'two']);
  await page.reload();
  await expect(lab.editor.locator('.vt-break')).toHaveCount(1);
  await lab.expectRows(['one', 'two']);

  await page.goto(`${lab.url}#script=a%0Ab%0Ac`);
  await lab.expectRows(['abc']);
  await expect(lab.editor.locator('.vt-break')).toHaveCount(0);
  await page.goBack();
  await lab.expectRows(['one', 'two']);
  await expect(lab.editor.locator('.vt-break')).toHaveCount(1);
});

test('settings are undone by key and by button, and typing a word at a time', async ({
  lab,
  page,
}) => {
  await lab.open('@size 20x2\n');
  await lab.type('one two');
  await page.getByLabel('Profile').selectOption('tmux');
  await page.getByLabel('Profile').press('ControlOrMeta+Z');
  await expect(page.getByLabel('Profile')).toHaveValue('default');
  await lab.expectRows(['one two']);
  await lab.button('Undo the edit').click();
  await lab.expectRows(['one']);
  await lab.button('Redo the edit').click();
  await page.keyboard.press('ControlOrMeta+Shift+Z');
  expect(await lab.text()).toBe('@size 20x2\n@profile tmux\none two');
});

isolatedTest(
  'drafts with typing outlast any number of tries, and are named and deleted',
  async ({ lab, page }) => {
    await page.addInitScript(() => {
      for (let n = 0; n < 70 && location.protocol === 'http:' && localStorage.length < 70; n++) {
        const text = `${n < 35 ? 'typed' : 'tried'} ${n}`;
        const draft = { id: `d${n}`, savedAt: n, opening: text, text, tried: n >= 35 || undefined };
        if (!sessionStorage.length) localStorage[`vtlab:v1:draft:d${n}`] = JSON.stringify(draft);
      }
    });
    await lab.open('a link');
    await page.getByLabel('Profile').selectOption('tmux');
    let dialog = await drafts(lab);
    await expect(dialog.getByRole('listitem', { name: 'typed' })).toHaveCount(35);
    await expect(dialog.getByText('only settings changed')).toHaveCount(10);

    const row = (name: string) => dialog.getByRole('listitem', { name, exact: true });
    await row('typed 0').getByRole('button', { name: 'Rename' }).click();
    await page.keyboard.type('the oldest\n');
    for (const name of ['typed 1', 'typed 2']) await row(name).getByLabel('Delete').click();
    await row('typed 2').getByRole('button', { name: 'Undo' }).click();
    await row('the oldest').getByRole('button').first().click();
    await lab.type('!');
    await lab.expectRows(['typed 0!']);

    await page.reload();
    dialog = await drafts(lab);
    await expect(row('the oldest')).toContainText('typed 0!');
    await expect(row('typed 1')).toHaveCount(0);
    await expect(row('typed 2')).toHaveCount(1);
  },
);

test('with localStorage full a draft goes to IndexedDB, and then the page offers a file', async ({
  lab,
  page,
}) => {
  const fill = (room: number) =>
    page.evaluate((room) => {
      for (let size = 2 ** 23, text = ''; size >= 1; size /= 2) {
        try {
          localStorage.ballast = text + 'x'.repeat(size);
          text = localStorage.ballast;
        } catch {
          // It does not fit; half of it may.
        }
      }
      localStorage.ballast = localStorage.ballast.slice(room);
    }, room);
  const text = `@size 9x1\n${'filler\\r\n'.repeat(500)}the end`;
  await lab.open('');
  await fill(1000);
  await lab.openFile('a.vt', text);
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes('draft')));
  await page.reload();
  await lab.expectRows(['the end']);

  await page.goto(`${lab.url}#script=next`);
  await lab.expectRows(['next']);
  await fill(0);
  await lab.type('!');
  await expect(lab.notices).toContainText('“next!” will not survive a reload');
  const saved = page.waitForEvent('download');
  await lab.button('Save as a file').click();
  const content = await (await (await saved).createReadStream()).toArray();
  expect(Buffer.concat(content).toString()).toBe('next!');
});

test("a script with an error does not show the last script's screen", async ({ lab, page }) => {
  await lab.open('first');
  await lab.expectRows(['first']);
  await page.goto(`${lab.url}#script=${encodeURIComponent('second\\q')}`);
  await expect(lab.region('Script')).toContainText('Line 1, column 7');
  await lab.expectRows([]);
  await lab.button('Share').click();
  await expect(page.getByRole('dialog')).toContainText('The script has an error in line 1');
});

test("a lesson's answer outlasts its other parts, and each tab has its own lesson", async ({
  lab,
  page,
  context,
}) => {
  const lesson = (title: string) =>
    `@title ${title}\n@size 9x2\n\n# Read.\n\n# predict: What now?\nA\n@expect row 1 "A"\n\n# task: Write.\n@goal row 2 "B"\n`;
  await lab.open(lesson('One'));
  await lab.button('Next part').click();
  await expect(lab.region('Lesson')).toContainText('Your turn');
  await lab.type('half');
  const answer = await lab.text();

  const second = new Lab(await context.newPage(), lab.url);
  await second.open(lesson('Two'));
  await expect(second.region('Lesson')).toContainText('What now?');

  await lab.button('Previous part').click();
  await expect(lab.region('Lesson')).toContainText('What now?');
  await page.reload();
  await expect(lab.region('Lesson').getByRole('heading')).toHaveText('One');
  await lab.button('Next part').click();
  await expect(lab.region('Lesson')).toContainText('Your turn');
  expect(await lab.text()).toBe(answer);
});
