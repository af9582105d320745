import { quirkDocs } from '../../engine/terminal/index.ts';
import { expect, test } from './lab.ts';

test('finds an entry by bytes or words, and opens its example', async ({ lab, page }) => {
  const article = page.getByRole('article');
  await lab.open('mine');
  await lab.button('Reference').click();
  const search = page.getByRole('searchbox', { name: 'Search the reference' });

  await search.fill('hide the cursor');
  await search.press('Enter');
  await expect(article).toContainText('DECTCEM');
  await search.fill('xyzzy');
  await expect(lab.region('Reference')).toContainText('Nothing found.');

  await search.fill('\\033[5b');
  await search.press('Enter');
  await expect(article.getByRole('heading').first()).toHaveText('REP Repeat');
  await expect(article).toContainText('ECMA-48');
  // GNU screen was measured not to know REP.
  await expect(article.getByRole('figure').filter({ hasText: 'screen 4' })).toContainText(
    'row 1 is "="',
  );
  await lab.button('Open in the lab').click();
  await lab.expectRows(['==========']);
  await lab.button('Undo').click();
  await lab.expectRows(['mine']);
});

test('sets every quirk against the terminals, and leads to its preset', async ({ lab, page }) => {
  await lab.openHash('#script=x&view=reference&entry=quirks');
  const rows = page.getByRole('article').locator('tbody tr');
  await expect(rows).toHaveCount(quirkDocs().length);
  const row = rows.filter({ hasText: 'line-edit-keeps-column' });
  // xterm, tmux, screen, kitty, Alacritty, VTE, zellij, xterm.js, Ghostty, as in the case lines/dl-column.
  await expect(row.getByRole('cell')).toHaveText('off on on off on off on off off'.split(' '));
  await row.getByRole('button').click();
  await lab.button('Open in the lab').click();
  await expect(page).toHaveURL(/#preset=quirks\/line-edit-keeps-column/);
});

test('says what each terminal did with a control, and leads to its script', async ({
  lab,
  page,
}) => {
  await lab.openHash('#script=x&view=reference&entry=support');
  const row = page
    .getByRole('article')
    .locator('tbody tr')
    .filter({ hasText: /^\s*DECFRA/ });
  // Of these, only xterm and VTE have the rectangle operations.
  await expect(row.getByRole('cell')).toHaveText('yes no no no no yes no no no'.split(' '));
  await row.getByRole('button').click();
  await lab.button('Open in the lab').click();
  await expect.poll(() => lab.text()).toContain('$x');
});

test('is reached from a hover and from a row of the trace', async ({ lab, page }) => {
  const heading = page.getByRole('article').getByRole('heading').first();
  await lab.open('\\e[2;4r\n\\e[?2004h');
  await lab.followHover('.vt-margins', /DECSTBM/);
  await expect(heading).toContainText('DECSTBM');
  await lab.region('Trace').getByTitle('Open the reference').click();
  await expect(heading).toContainText(/DECSET|bracketed paste/i);
});

test('says so when a link names an entry that it lacks', async ({ lab }) => {
  await lab.openHash('#script=x&view=reference&entry=NOPE');
  await expect(lab.region('Reference')).toContainText('no entry “NOPE”');
});
