import { makeLink, readLink } from '../../engine/lab/link/index.ts';
import { lessonFiles } from '../../scripts/presets.ts';
import { violations } from './axe.ts';
import { expect, isolatedTest, Lab, test } from './lab.ts';

const OWN_LESSON = String.raw`@title <b>Mine</b>
@size 10x2
# Some <img src=x> words.
ab
# predict: Where?
\r
@expect cursor 1,1
# task: Say hi.
bye
# solution:
# hi
@goal row 1 "hi"
`;

test('a learner predicts, solves the task in a way of their own, and keeps the progress', async ({
  lab,
  page,
}) => {
  const pane = lab.region('Lesson');
  await lab.open();
  await lab.button('Lessons').click();
  await page.getByRole('button', { name: /CR, LF and the tty/ }).click();

  await lab.expectRows(['one']);
  expect(await lab.text()).not.toMatch(/two|@expect|solution/);
  await pane.getByLabel('Cursor').fill('row 2');
  await page.keyboard.press('Enter');
  await expect(pane.getByRole('alert')).toContainText('could not be read');
  await expect(pane).not.toContainText('2,7');
  await lab.button('Next part').click();
  await lab.button('Previous part').click();
  await expect(pane.getByLabel('Cursor')).toHaveValue('row 2');
  await page.reload();
  await expect(pane.getByLabel('Cursor')).toHaveValue('row 2');
  await pane.getByLabel('Cursor').fill('(2,4)');
  await page.keyboard.press('Enter');
  await expect(pane).toContainText('Not quite.');
  await expect(pane).toContainText('It is 2,7');
  await lab.expectRows(['one', '   two']);
  await lab.button('Continue').click();

  await pane.getByLabel('Row 2').fill('THISwo');
  await lab.button('Run it').click();
  await expect(pane).toContainText('Right.');
  await lab.button('Continue').click();

  await expect(pane.getByRole('img', { name: 'not yet' })).toHaveCount(3);
  await lab.button('Hint').click();
  await expect(pane).toContainText('Do what the tty would have done.');
  await lab.type('\\e[2H\\e[Jgreen');
  await expect(pane.getByRole('img', { name: 'not yet' })).toHaveCount(2);

  await page.reload();
  await lab.expectRows(['red', 'green']);
  await expect(pane).toContainText('Your turn.');
  await lab.type('\\e[3Hblue');
  await expect(pane).toContainText('Solved.');
  await lab.button('Next lesson').click();
  await expect(pane.getByRole('heading')).toHaveText('3. The cursor');

  await page.reload();
  await lab.button('Lessons').click();
  await expect(page.getByRole('dialog')).toContainText(`1 of ${lessonFiles.length} done`);
});

test('a beginner is not marked for looking, and is told styles and drafts in words', async ({
  lab,
  page,
}) => {
  const pane = lab.region('Lesson');
  await lab.openHash('#preset=lessons/01-bytes');
  await lab.button('Show me').click();
  await expect(pane).toContainText('It is "Hello world"');
  await expect(pane).not.toContainText('Not quite.');
  await expect(pane.getByRole('img', { name: 'wrong' })).toHaveCount(0);

  await lab.button('Continue').click();
  await expect(pane).toContainText('2 of 3');
  await lab.button('Next part').click();
  await expect(pane).toContainText('Style 1,1 "1" (bold) now "0" (default)');
  await lab.replace('\\e[31mbold');
  await expect(pane).toContainText('Pen "0" (default) now "31" (red)');
  await lab.button('Drafts').click();
  await expect(page.getByRole('dialog')).toContainText('Bytes and the parser');
});

test('a lesson has a link, shows its solution, and ends when another script opens', async ({
  lab,
  page,
}) => {
  const pane = lab.region('Lesson');
  await lab.openHash('#preset=lessons/08-alternate-screen');
  await lab.button('Copy a link to this lesson').click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(`${lab.url}#preset=lessons/08-alternate-screen`);
  await lab.button('Next part').click();
  await lab.button('Show a solution').click();
  await expect(pane).not.toContainText('Solved.');
  await lab.button('Use this solution').click();
  await expect(pane).toContainText('Solved.');
  await lab.openFile('other.vt', 'other');
  await lab.expectRows(['other']);
  await expect(pane).toBeHidden();
});

test('a teacher writes a lesson, is told its faults, and shares it as a link', async ({
  lab,
  page,
  browser,
}) => {
  const pane = lab.region('Lesson');
  await lab.open();
  await lab.button('Lessons').click();
  await lab.button('Write a lesson').click();
  await expect(pane).toContainText('This script is a lesson.');
  await lab.replace(OWN_LESSON.replace('# hi', '# h   i'));
  await expect.poll(() => pane.innerText()).toContain('misses a goal: row 1 is "h   i"');
  await lab.replace(OWN_LESSON.replace('bye', 'bye\\q'));
  await expect(pane).toContainText('Line 9:');
  await lab.replace(OWN_LESSON);
  await expect(pane).toContainText('This script is a lesson.');
  await lab.button('Copy link').click();
  const link = makeLink({ text: OWN_LESSON }, { base: lab.url });
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  await lab.button('Take the lesson').click();
  await lab.expectRows(['ab']);
  await lab.button('Edit this lesson').click();
  expect(await lab.text()).toBe(OWN_LESSON);

  const learner = await browser.newPage();
  await learner.goto(link);
  const theirs = learner.getByRole('region', { name: 'Lesson', exact: true });
  await expect(theirs.getByRole('heading')).toHaveText('<b>Mine</b>');
  await expect(theirs).toContainText('Some <img src=x> words.');
  await expect(learner.getByRole('region', { name: 'Script' })).not.toContainText('solution');
  await learner.close();
});

test('a task keeps its settings, is marked as it is shown, and is shared whole', async ({
  lab,
  page,
}) => {
  const pane = lab.region('Lesson');
  const cells = lab.region('Engine screen').getByRole('group');
  const rows = String.raw`one\r\ntwo\r\n three\e[2;4H\e[M`;
  await lab.openHash('#preset=lessons/12-disagreement');
  await lab.button('Next part').click();
  await expect(pane).toContainText('Your turn.');
  await lab.replace(`${rows}*`);
  await lab.expectRows(['one', ' th*ee']);
  await expect(cells).toHaveAttribute('data-cols', '20');
  await lab.replace(String.raw`${rows}\r\e[5a*`);
  await expect(pane.getByRole('listitem').last()).toContainText('xterm.js shows the same row 2 is');

  await page.evaluate((text) => navigator.clipboard.writeText(text), String.raw`${rows}\r*`);
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.press('ControlOrMeta+V');
  await expect(pane).toContainText('Solved.');
  await lab.type('\\q');
  await expect(pane).toContainText('has an error');
  await expect(pane).not.toContainText('Solved.');
  await expect(pane.getByRole('img', { name: 'done' })).toHaveCount(0);

  const mine = String.raw`@size 30x5${'\n'}${rows}\r*`;
  await lab.replace(mine);
  await expect(pane).toContainText("The lesson's size 20x5 now 30x5");
  await expect(pane).not.toContainText('Solved.');

  const shared = async () =>
    readLink(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await lab.button('Share').click();
  await expect(lab.button('Copy')).toBeEnabled();
  expect(await shared()).toMatchObject({ text: lessonFiles[11].text });
  await page.getByRole('radio', { name: /My script/ }).check();
  await expect(lab.button('Copy')).toBeEnabled();
  expect(await shared()).toMatchObject({
    text: `@title Why terminals disagree\n@profile tmux\n${mine}`,
  });
});

isolatedTest('no link to a lesson ever shows its answers', async ({ lab, page }) => {
  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.body?.textContent.includes('SECRET')) throw new Error('an answer was shown');
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  const lesson = OWN_LESSON.replace('# hi', '# SECRET').replace('bye', 'b\\rSECRET');
  await lab.open(lesson);
  await expect(lab.region('Lesson')).toContainText('Where?');
  await lab.openHash(`#script=${encodeURIComponent(lesson)}&embed=1`);
  await lab.expectRows(['ab']);
  await lab.open(lesson.replace('@goal row 1 "hi"', '@goal row 1 SECRET'));
  await expect(lab.region('Lesson')).toContainText('a fault in line 12');
  await page.reload();
  await expect(lab.region('Lesson')).toContainText('a fault in line 12');
});

test('two lessons with one title, in two tabs, each keep their progress', async ({ lab, page }) => {
  const other = new Lab(await page.context().newPage(), lab.url);
  await lab.open(OWN_LESSON);
  await other.open(OWN_LESSON.replace('Where?', 'And here?'));
  await lab.button('Next part').click();
  await expect(lab.region('Lesson')).toContainText('Your turn.');
  await lab.replace('hi');
  await expect(lab.region('Lesson')).toContainText('Solved.');
  await other.page.reload();
  await expect(other.region('Lesson')).toContainText('And here?');
  await expect(other.region('Lesson')).not.toContainText('done');
  await other.button('Next part').click();
  await other.expectRows(['bye']);
  await lab.open(OWN_LESSON);
  await expect(lab.region('Lesson')).toContainText('Solved.');
});

test('a script with goals alone shows them', async ({ lab }) => {
  await lab.open('@goal row 1 "ab"\na');
  await expect(lab.region('Lesson').getByRole('img', { name: 'not yet' })).toBeVisible();
  await lab.type('b');
  await expect(lab.region('Lesson').getByRole('img', { name: 'done' })).toBeVisible();
});

test('axe finds nothing in a lesson or the reference, light or dark', async ({ lab, page }) => {
  const ground = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const expectClean = async (name: string) => {
    for (const colorScheme of ['dark', 'light'] as const) {
      const before = await ground();
      await page.emulateMedia({ colorScheme });
      await expect.poll(ground).not.toBe(before);
      const found = await violations(page, `[aria-label="${name}"]`);
      expect(
        found.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        colorScheme,
      ).toEqual([]);
    }
  };
  await lab.openHash('#preset=lessons/01-bytes');
  await lab.button('Show me').click();
  await lab.button('Continue').waitFor();
  await expectClean('Lesson');
  await lab.button('Lessons').click();
  await lab.button('Write a lesson').waitFor();
  await expectClean('Lessons');
  for (const entry of ['DL', 'quirks']) {
    await lab.openHash(`#script=x&view=reference&entry=${entry}`);
    await page.getByRole('article').waitFor();
    await expectClean('Reference');
  }
});
