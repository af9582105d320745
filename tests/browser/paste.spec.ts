import { gzipSync } from 'node:zlib';
import { expect, test, type Lab } from './lab.ts';

async function paste(lab: Lab, text: string, { overAll = true } = {}) {
  await lab.focusEditor();
  if (overAll) await lab.page.keyboard.press('ControlOrMeta+A');
  await lab.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await lab.page.keyboard.press('ControlOrMeta+V');
}

const bar = (lab: Lab) => lab.region('What was read');

test('a printf is read, and one click reads it another way', async ({ lab }) => {
  await lab.open('old');
  await paste(lab, "printf 'a\\nb\\e[2Cc'");
  await lab.expectRows(['a', 'b  c']);
  await expect(bar(lab).getByRole('status')).toHaveText('Read the paste as shell (bash)');

  await bar(lab).getByLabel('LF becomes CR LF').uncheck();
  await lab.expectRows(['a', ' b  c']);
  await lab.button('As plain text').click();
  await lab.expectRows(["printf 'a\\nb\\e[2Cc'"]);
  await bar(lab).getByRole('combobox').selectOption('shell');
  await lab.expectRows(['a', 'b  c']);

  await lab.button('Undo').click();
  await lab.expectRows(['old']);
  await expect(bar(lab)).toBeHidden();
});

test('a paste goes in at the caret, at the size of the script', async ({ lab }) => {
  await lab.open('@size 10x3\nkeep');
  await paste(lab, 'echo -n " $COLUMNS"', { overAll: false });
  await lab.expectRows(['keep 10']);
  await lab.button('Replace the script').click();
  await lab.expectRows([' 80']);
});

test('script text is pasted as it is', async ({ lab }) => {
  await lab.open('a');
  await paste(lab, '\\e[2Cb', { overAll: false });
  await lab.expectRows(['a  b']);
  await expect(bar(lab)).toBeHidden();
});

test('a pasted key is offered as that key, in the bar and in a hover', async ({ lab }) => {
  const offer = lab.region('Input, not output');
  await lab.open('a');
  await paste(lab, '^[[27;2;13~');
  await expect(offer).toContainText('the key S-Enter');
  await paste(lab, 'b\\e[A');
  await lab.expectRows(['b']);
  await expect(offer).toBeHidden();
  await paste(lab, '\\e[9;5u');
  await expect(offer).toContainText('the key C-Tab');
  await lab.followHover('.vt-cursor', /Show in Keys/);
  await expect(lab.page.getByRole('heading', { name: 'C-Tab' })).toBeVisible();
});

test('what cannot be read is named with its line, as text', async ({ lab }) => {
  await lab.open('old');
  await paste(lab, 'echo one\necho "$(curl \'<b>x</b>\')"\necho $NOPE');
  await lab.expectRows(['one']);
  await expect(bar(lab).getByRole('listitem')).toHaveText([
    /line 2, not read.*<b>x<\/b>/,
    /line 3.*\$NOPE/,
  ]);
});

test('past the limit, the script stays', async ({ lab }) => {
  await lab.open('old');
  await paste(lab, 'print("x" * 10**9)');
  await expect(bar(lab).getByRole('alert')).toContainText('64 MiB');
  await lab.expectRows(['old']);
});

test('a gzipped recording that was cut off opens up to there', async ({ lab }) => {
  await lab.open('old');
  const cast = '{"version":2,"width":6,"height":2}\n[0.1,"o","abcdefgh"]\n[0.2,"o","lo';
  await lab.openFile('demo.cast.gz', gzipSync(cast));
  await lab.expectRows(['abcdef', 'gh']);
  await expect(bar(lab)).toContainText(/asciicast.*line 3.*cut off/s);
});

test('a script with a mistake opens in the editor, and a clean one needs no bar', async ({
  lab,
}) => {
  await lab.open('old');
  await lab.openFile('wrong.vt', 'new\\q');
  await expect.poll(() => lab.text()).toBe('new\\q');
  await lab.openFile('saved.vt', Buffer.from('\ufeff@Size 4 X 2\r\nabcde\r\n', 'utf16le'));
  await lab.expectRows(['abcd', 'e']);
  await expect(bar(lab)).toBeHidden();
});

test('a typescript takes its timing from the next file', async ({ lab }) => {
  await lab.open('old');
  await lab.openFile('typescript', 'Script started on today\nabcd');
  await lab.expectRows(['abcd']);
  await lab.openFile('timing', '0.000000 2\n1.500000 2\n');
  await expect.poll(() => lab.text()).toContain('ab\n@wait 1500\ncd');
});

test('raw bytes that only begin like a timing file open as they are', async ({ lab }) => {
  await lab.open('old');
  await lab.openFile('numbers.raw', Buffer.from(`${'0.000000 2\r\n'.repeat(4)}\xff`, 'latin1'));
  await expect.poll(() => lab.text()).toMatch(/\\xff/i);
});

test('a report is read in the worker, at the size that its terminal is given', async ({ lab }) => {
  await lab.open('old');
  await paste(lab, "It wraps &amp; fails:\n\n1. Run `xterm -g 4x3 -e printf 'abcdef'`\n2. Look");
  await lab.expectRows(['abcd', 'ef']);
  await expect(bar(lab)).toContainText('the text around the code was left out');
});

test('what only looks like a reproduction is asked about first', async ({ lab }) => {
  await lab.open('old');
  await paste(lab, '\\e[2C   move right\n\\e[2D   and back');
  await expect(bar(lab).getByRole('alert')).toContainText('a list of sequences with notes');
  await lab.expectRows(['old']);
  await lab.button('Draw it as it is').click();
  await lab.expectRows(['     move rig   and back']);
});

test('a program that must be run leaves the script, and gives the line to record it', async ({
  lab,
}) => {
  await lab.open('old');
  await paste(lab, 'kitty --config NONE nvim a.txt');
  await expect(bar(lab)).toContainText('vtlab exec --record run.vt -- nvim a.txt');
  await lab.expectRows(['old']);
});
