import { readFileSync } from 'node:fs';
import { parseScript, runScript } from '../../engine/lab/script/index.ts';
import { expect, type Lab, test } from './lab.ts';

// Nine steps: one, CR, LF, SGR, two, 1049, CUP, ALT, 1049.
const SCRIPT = '@size 20x4\none\\r\\n\n\\e[31mtwo\n\\e[?1049h\\e[2;3HALT\n\\e[?1049l\n';

const stepBox = (lab: Lab) => lab.page.getByLabel('Go to step');
const expectStep = (lab: Lab, step: number | string) =>
  expect(stepBox(lab)).toHaveValue(String(step));
const steps = (lab: Lab) => lab.region('Trace').getByRole('option', { name: /^\d/ });
const selected = (lab: Lab) =>
  lab.page.getByRole('listbox', { name: 'Steps' }).getByRole('option', { selected: true });
const blamed = (lab: Lab) =>
  lab.page.getByRole('list', { name: /^Steps that set/ }).getByRole('button');

/** Opens a script, and waits until the debugger's keys work: lint is set up with them. */
async function open(lab: Lab, script: string) {
  await lab.open(script);
  await expect(selected(lab)).toBeVisible();
  await expect(async () => {
    await lab.page.keyboard.press('/');
    await expect(lab.page.getByLabel('Search the trace')).toBeFocused({ timeout: 500 });
  }).toPass();
  await lab.page.getByLabel('Search the trace').blur();
}

test('a wrong sequence planted in a recording of vim is found by clicking the wrong cell', async ({
  lab,
}) => {
  const clean = parseScript(
    readFileSync(new URL('../conformance/recordings/vim.vt', import.meta.url), 'utf8'),
  );
  const session = Buffer.from(clean.bytes);
  const inVim = session.subarray(0, session.indexOf('\x1b[5;9H'));
  const afterwards = session.subarray(inVim.length, session.indexOf('\x1b[?25h', inVim.length));
  // It erases the "cl" of "#include", and leaves the cursor where it was.
  const planted = '\x1b7\x1b[1;4H\x1b[2X\x1b8';
  const { cols, rows } = clean.size;
  const hex = [...Buffer.concat([inVim, Buffer.from(planted), afterwards])].map(
    (byte) => `\\x${byte.toString(16).padStart(2, '0')}`,
  );
  await open(lab, `@size ${cols}x${rows}\n${hex.join('')}`);
  await expect.poll(async () => (await lab.rows())[0]).toBe('#in  ude <stdio.h>');

  await lab.clickCell(1, 4);
  await expect(blamed(lab).first()).toContainText(/\\e\[2X.*erased/);
  await expect(blamed(lab).first()).toContainText(
    `byte ${inVim.length + planted.indexOf('\x1b[2X')}`,
  );
  await expect(blamed(lab).nth(1)).toContainText(/#include.*wrote "c"/);

  await blamed(lab).first().click();
  await lab.page.keyboard.press('Shift+F10');
  await expect.poll(async () => (await lab.rows())[0]).toBe('#include <stdio.h>');
});

test('buttons, keys, the scrubber and the trace all move every panel', async ({ lab }) => {
  await open(lab, SCRIPT);
  await expectStep(lab, 9);
  await lab.button('Step back').click();
  await lab.expectRows(['', '  ALT']);
  await expect.poll(() => lab.xtermRows()).toEqual(['', '  ALT']);
  await expect(selected(lab)).toContainText(/ALT.*3 cells.*cursor 2,3 → 2,6/);

  await lab.page.keyboard.press('Home');
  await lab.expectRows([]);
  await lab.page.keyboard.press('F10');
  await lab.expectRows(['one']);

  await lab.page.getByRole('slider', { name: 'Step' }).fill('6');
  await expect(selected(lab)).toContainText('screen primary → alt');
  await expect(lab.page.getByRole('list', { name: 'Marks on the scrubber' })).toContainText(
    'alternate screen',
  );

  await steps(lab).filter({ hasText: 'red text' }).click();
  await expectStep(lab, 4);
  await expect(lab.region('Pen')).toContainText('31');
  await lab.page.keyboard.press('ArrowDown');
  await lab.expectRows(['one', 'two']);
});

test('a link keeps the step', async ({ lab }) => {
  await open(lab, SCRIPT);
  await stepBox(lab).fill('8');
  await stepBox(lab).press('Enter');
  await lab.expectRows(['', '  ALT']);
  await lab.button('Share').click();
  const link = lab.page.getByRole('dialog').getByRole('textbox').first();
  await expect(link).toHaveValue(/at=/);
  await lab.goto(await link.inputValue());
  await expectStep(lab, 8);
  await lab.expectRows(['', '  ALT']);
});

test('playback keeps the recorded pace, and can be paused', async ({ lab }) => {
  await open(lab, '@size 20x2\na\n@wait 50\nb\n@wait 600000\nc');
  await lab.button('Play').click();
  await lab.expectRows(['ab']);
  await lab.button('Pause').click();
  await lab.page.getByLabel('Pace').selectOption({ label: '100 steps/s' });
  await lab.button('Play').click();
  await lab.expectRows(['abc']);
  await expect(lab.button('Play')).toBeVisible();
});

test('the trace shows replies and input, is searched and filtered, and shows the parser', async ({
  lab,
}) => {
  await open(lab, '@size 20x4\nab\\e[6n\n@input "q"\n\\e[2;3r\\e[L\\e[1m');
  const trace = lab.region('Trace');
  await expect(trace).toContainText('reply \\e[1;3R');
  await expect(trace).toContainText('typed q');
  await expect(steps(lab).filter({ hasText: 'IL' })).toContainText(
    'the cursor is outside the scroll region',
  );

  await lab.page.keyboard.press('/');
  await lab.page.keyboard.type('margins');
  await expect(steps(lab)).toHaveCount(1);
  await lab.page.keyboard.press('Enter');
  await expectStep(lab, 3);

  await lab.page.getByLabel('Search the trace').fill('');
  await lab.page.getByLabel('Kind of step').selectOption('rendition');
  await expect(steps(lab)).toHaveText([/SGR/]);

  await lab.button('Show the parser, byte by byte').click();
  await expect(trace.getByRole('row')).toHaveCount(6);
  await expect(trace.getByRole('row').last()).toContainText('csi-param → ground');
});

test('breakpoints stop a run in both directions, by keyboard alone', async ({ lab }) => {
  await open(lab, SCRIPT);
  const { keyboard } = lab.page;
  await keyboard.press('b');
  await lab.page.getByLabel('Stop at').selectOption('text');
  await lab.page.getByLabel('Which', { exact: true }).fill('ALT');
  await keyboard.press('Enter');
  await lab.page.getByLabel('Stop at').selectOption('mode');
  await lab.page.getByLabel('Which', { exact: true }).fill('?99999');
  await keyboard.press('Enter');
  await expect(lab.page.getByRole('dialog').getByRole('alert')).toContainText('known mode');
  await lab.page.getByLabel('Stop at').selectOption('line');
  await lab.page.getByLabel('Which', { exact: true }).fill('3');
  await keyboard.press('Enter');
  await expect(
    lab.page.getByRole('list', { name: 'Breakpoints that are set' }).getByRole('listitem'),
  ).toHaveCount(2);
  await keyboard.press('Escape');

  await keyboard.press('F8');
  await expectStep(lab, 4);
  await keyboard.press('F8');
  await expectStep(lab, 8);
  await expect(lab.page.getByRole('group', { name: 'Timeline' })).toContainText('“ALT” appears');
  await keyboard.press('Shift+F8');
  await expectStep(lab, 4);
});

test('who set the pen is asked by keyboard', async ({ lab }) => {
  await open(lab, SCRIPT);
  await lab.page.keyboard.press('w');
  await expect(lab.page.getByLabel('Who set', { exact: true })).toBeFocused();
  await lab.page.keyboard.type('pen');
  await lab.page.keyboard.press('Enter');
  await expect(blamed(lab)).toHaveText([/step 4.*\\e\[31m.*set SGR 31/]);
});

test('lint shows in the list and the editor, and leads to the step', async ({ lab }) => {
  await open(lab, '@size 20x4\nok\\e[5y<b>\\e[?25lend');
  await expect(lab.editor.locator('.squiggly-warning')).toHaveCount(1);
  await lab.page.getByRole('tab', { name: /Problems/ }).click();
  const problems = lab.page.getByRole('list', { name: 'Problems' }).getByRole('listitem');
  await expect(problems).toHaveText([
    /\\e\[5y is an unknown sequence/,
    /cursor stays hidden.*Send \\e\[\?25h/s,
  ]);
  await problems.last().click();
  await expectStep(lab, 4);

  await lab.type('\\e[?25h');
  await expect(problems).toHaveCount(1);
});

test('the line of a problem stays in view when hints wrap the lines above it', async ({ lab }) => {
  const lines = '\\e[?1049h\\e[?1049l\n'.repeat(200);
  await open(lab, `${lines}culprit\\e[5y\n${lines}`);
  await lab.page.getByRole('tab', { name: /Problems/ }).click();
  await lab.page.getByRole('button', { name: /is an unknown sequence/ }).click();
  const shown = lab.editor.locator('.view-line');
  await expect(shown.filter({ hasText: /do\snothing/ })).toBeInViewport();
  await expect(shown.filter({ hasText: 'culprit' })).toBeInViewport();
});

test('pinning writes checks that hold at that step, and leaves the bytes alone', async ({
  lab,
}) => {
  await open(lab, SCRIPT);
  await lab.button('Step back').click();
  await lab.expectRows(['', '  ALT']);
  await lab.button('Pin this state as @expect lines').click();
  await expect(lab.page.getByText(/^Pinned this state/)).toBeVisible();
  const text = await lab.text();
  expect(text).toContain('@expect screen alt\n@expect row 1 ""\n@expect row 2 "  ALT"\n');
  expect(runScript(parseScript(text)).checks.filter(({ passed }) => !passed)).toEqual([]);
  expect(parseScript(text).bytes).toEqual(parseScript(SCRIPT).bytes);
});

test('the trace of a long recording is a virtual list that reaches both ends', async ({ lab }) => {
  await lab.open();
  const lines = Array.from({ length: 100_000 }, (_, index) => `line ${index + 1}\r\n`);
  await lab.openFile('long.raw', lines.join(''));
  await expectStep(lab, '300,000');
  await expect(steps(lab).filter({ hasText: 'line 100000' })).toBeVisible();
  expect(await steps(lab).count()).toBeLessThan(60);

  await lab.page.getByRole('listbox', { name: 'Steps' }).evaluate((list) => list.scrollTo(0, 0));
  await steps(lab).filter({ hasText: 'line 2' }).click();
  await lab.expectRows(['line 1', 'line 2']);
});

test('Run heeds the kind just chosen, and what cannot occur is refused', async ({ lab }) => {
  const { page } = lab;
  await open(lab, SCRIPT);
  await page.keyboard.press('b');
  const dialog = page.getByRole('dialog');
  const add = async (kind: string, value: string) => {
    await dialog.getByLabel('Stop at').selectOption(kind);
    await dialog.getByLabel('Which').fill(value);
    await dialog.getByLabel('Which').press('Enter');
  };
  await add('cell', '99,99');
  await expect(dialog).toContainText('the screen has 4 rows and 20 columns');
  await add('line', '1');
  await expect(dialog).toContainText('Line 1 sends no bytes');
  await add('sequence', '\\033[2;3H');
  await expect(dialog.getByRole('listitem')).toHaveCount(1);
  await dialog.getByLabel('Stop at').selectOption('pen');
  await dialog.getByRole('button', { name: 'Run forward' }).click();
  await expectStep(lab, 4);

  await stepBox(lab).fill('1.5');
  await stepBox(lab).press('Enter');
  await expect(page.getByText('give a whole number from 0 to 9')).toBeVisible();
  await expectStep(lab, 4);

  const search = page.getByLabel('Search the trace');
  await search.fill('\\e[\\q');
  await expect(lab.region('Trace')).toContainText('is not an escape');
  await search.fill('\\033[31m');
  await expect(steps(lab)).toHaveCount(1);
  await page.evaluate(() => (location.hash = '#preset=alt-screen/1047-against-1049'));
  await expect(search).toHaveValue('');
  await expect(page.getByText('the pen changes')).toBeHidden();
});

test('the keys work after a control was clicked', async ({ lab }) => {
  const { page } = lab;
  await open(lab, '@size 20x4\na\\r\\n\n@wait 60000\nb\\r\\nc\n');
  const pause = page.getByRole('button', { name: 'Pause' });
  for (const control of [
    page.getByRole('slider', { name: 'Step' }),
    page.getByRole('button', { name: 'Step back' }),
    page.getByRole('tab', { name: 'Trace' }),
    lab.xterm.locator('.xterm-screen'),
  ]) {
    await control.click();
    await page.keyboard.press('Home');
    await expectStep(lab, 0);
    await page.keyboard.press('ArrowRight');
    await expectStep(lab, 1);
    await page.keyboard.press('Space');
    await expect(pause).toBeVisible();
    await page.keyboard.press('Space');
    await expect(pause).toBeHidden();
  }
});

test('a marker is a tick on the scrubber that has its label and leads to its step', async ({
  lab,
}) => {
  await open(lab, SCRIPT.replace('\\e[31m', '@marker <b>Red</b> text\n\\e[31m'));
  const tick = lab.page.getByRole('button', { name: 'Marker: <b>Red</b> text' });
  await expect(tick).toHaveAttribute('title', '<b>Red</b> text');
  await tick.click();
  await expectStep(lab, 3);
  await lab.page.keyboard.press('ArrowRight');
  await expectStep(lab, 4);
});
