import AxeBuilder from '@axe-core/playwright';
import { makeLink } from '../../engine/lab/link/index.ts';
import { lessonFiles } from '../../scripts/presets.ts';
import { expect, test } from './lab.ts';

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
  await pane.getByLabel('Cursor').fill('2,4');
  await page.keyboard.press('Enter');
  await expect(pane).toContainText('Not quite.');
  await expect(pane).toContainText('It is 2,7');
  await lab.expectRows(['one', '   two']);
  await lab.button('Continue').click();

  await pane.getByLabel('Row 2').fill('THISwo');
  await lab.button('Run it').click();
  await expect(pane).toContainText('Right.');
  await lab.button('Continue').click();

  await expect(pane.getByRole('img', { name: 'not yet' })).toHaveCount(2);
  await lab.button('Hint').click();
  await expect(pane).toContainText('Do what the tty would have done.');
  await lab.type('\\e[2H\\e[Jgreen');
  await expect(pane.getByRole('img', { name: 'not yet' })).toHaveCount(1);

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
  await lab.replace(OWN_LESSON.replace('# hi', '# ho'));
  await expect(pane).toContainText('The solution misses a goal');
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

test('a script with goals alone shows them', async ({ lab }) => {
  await lab.open('@goal row 1 "ab"\na');
  await expect(lab.region('Lesson').getByRole('img', { name: 'not yet' })).toBeVisible();
  await lab.type('b');
  await expect(lab.region('Lesson').getByRole('img', { name: 'done' })).toBeVisible();
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing in a lesson or the reference, ${colorScheme}`, async ({ lab, page }) => {
    const expectClean = async (name: string) => {
      const { violations } = await new AxeBuilder({ page })
        .include(`[aria-label="${name}"]`)
        .analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    };
    await page.emulateMedia({ colorScheme });
    await lab.openHash('#preset=lessons/01-bytes');
    await lab.button('Run it').click();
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
}
