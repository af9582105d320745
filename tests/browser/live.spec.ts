import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as programs from '../bridge/programs.ts';
import { eventually, startBridge } from '../bridge/support.ts';
import { needs } from '../support/needs.ts';
import { isolatedTest as base, expect, type Lab } from './lab.ts';

const test = base.extend<{ bridge: Awaited<ReturnType<typeof startBridge>> }>({
  bridge: async ({ lab }, use) => {
    base.skip(process.platform === 'win32', 'needs a POSIX shell');
    const bridge = await startBridge({ SHELL: '/bin/sh', PS1: 'prompt> ' });
    await lab.goto(bridge.url);
    await use(bridge);
    await bridge.stop();
  },
});

async function run(lab: Lab, cmd: string, { cols, rows } = programs.START) {
  await lab.button('Run a program').click();
  const dialog = lab.page.getByRole('dialog');
  await dialog.getByLabel('Command').fill(cmd);
  await dialog.getByLabel('Size').fill(`${cols}x${rows}`);
  await lab.button('Run').click();
  await expect(lab.xterm.locator('textarea')).toBeFocused();
}

async function resize(lab: Lab, { cols, rows }) {
  for (const [name, value] of Object.entries({ Columns: cols, Rows: rows })) {
    const field = lab.page.getByRole('spinbutton', { name });
    await field.fill(`${value}`);
    await field.press('Enter');
  }
}

const shows = (lab: Lab, row: string) => expect.poll(() => lab.rows()).toContain(row);
const drafts = (lab: Lab) =>
  lab.page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith('vtlab:v1:draft:'))
      .map((key) => JSON.parse(localStorage.getItem(key)!).text as string),
  );
const focusTerminal = (lab: Lab) => lab.xterm.locator('textarea').focus();

for (const { name, cmd, quit } of programs.FULL_SCREEN_PROGRAMS) {
  test(`runs ${name}, resizes it, quits, and opens the run as a script`, async ({
    lab,
    page,
    bridge,
  }) => {
    needs(test, name);
    bridge.box.file('entries.txt', programs.NUMBERED_LINES);
    expect(page.url()).not.toContain('token');
    await run(lab, cmd);
    await shows(lab, 'entry 9');
    await expect(lab.region('Live program')).toContainText('alt screen');
    await expect(lab.region('Screens')).toContainText('1049');

    await resize(lab, { cols: 99999, rows: 99999 });
    await expect(page.getByText(/1,000 columns/)).toBeVisible();
    await resize(lab, programs.RESIZED);
    await shows(lab, programs.SHOWN_WHEN_RESIZED);
    await focusTerminal(lab);
    await page.keyboard.type(quit);
    await lab.expectRows(programs.PRIMARY_SCREEN_AFTER);
    await expect.poll(() => lab.xtermRows()).toEqual(programs.PRIMARY_SCREEN_AFTER);
    await expect(lab.region('Live program')).not.toContainText('alt screen');

    await page.keyboard.press('Control+d');
    await expect(lab.region('Live program')).toContainText('exited with status 0');
    await lab.button('Open as script').click();
    await lab.editor.waitFor();
    await lab.expectRows(programs.PRIMARY_SCREEN_AFTER);
    expect(await lab.text()).toContain('@resize 40x14');
    await lab.button('Share').click();
    await expect(page.getByRole('dialog')).toContainText('all that the program printed');

    bridge.child.kill();
    await bridge.box.nothingIsLeft();
  });
}

test("runs the user's shell, and finds it again after a reload", async ({ lab, page, bridge }) => {
  await run(lab, '');
  await shows(lab, 'prompt>');
  await page.keyboard.type('word=kept\n');
  await lab.expectRows(['prompt> word=kept', 'prompt>']);
  await page.reload();
  await lab.expectRows(['prompt> word=kept', 'prompt>']);
  await expect(lab.xterm.locator('textarea')).toBeFocused();
  await page.keyboard.type('echo $word\n');
  await shows(lab, 'kept');

  await page.keyboard.press('Control+.');
  await expect(lab.button('Open as script')).toBeFocused();
  await lab.button('Close session').click();
  await lab.editor.waitFor();
  expect((await bridge.box.run(['session', 'list'])).stdout).toBe('');
  // The draft that the reload stored is gone again, and closing has made one.
  expect(await drafts(lab)).toEqual([expect.stringContaining('\nkept\\r\\n')]);
  await lab.notices.getByRole('button', { name: 'Delete it' }).click();
  await expect.poll(() => drafts(lab)).toEqual([]);
});

test('answers each query once, and passes on keys, paste and mouse', async ({
  lab,
  page,
  bridge,
}) => {
  const queries =
    '\\033[6n\\033[c\\033[>c\\033[>q\\033[?25$p\\033[18t\\033P$qm\\033\\\\\\033]11;?\\007';
  await run(
    lab,
    `stty raw -echo; head -c 1 >/dev/null; printf '\\033[?2004;1000;1006h${queries}go'; cat > typed`,
  );
  await page.keyboard.press('Enter');
  await expect.poll(() => lab.xtermRows()).toEqual([expect.stringContaining('go')]);
  await page.keyboard.type('#');
  await page.keyboard.press('Shift+F3');
  await lab.xterm.locator('textarea').evaluate((textarea) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'pâté');
    textarea.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  });
  await lab.xterm.locator('.xterm-screen').click({ position: { x: 2, y: 2 } });

  const typed = () =>
    readFileSync(join(bridge.box.folder, 'typed'), 'utf8').replaceAll('\x1b', '␛').split('#');
  await expect.poll(() => typed()[1]).toBe('␛[1;2R␛[200~pâté␛[201~␛[<0;1;1M␛[<0;1;1m');
  const replies = typed()[0].replaceAll('␛\\', '').split('␛').slice(1);
  expect(replies.map((reply) => reply[0])).toEqual([...'[[[P[[P]']);
});

test('sends keys, composed text, the mouse and the focus by the modes that the program set', async ({
  lab,
  page,
  bridge,
}) => {
  await run(
    lab,
    `stty raw -echo; head -c 1 >/dev/null; printf '\\033[?1049;1007;1004h\\033[>3uready'; head -c 52 > keys; printf '\\033[<u\\033[?1004l\\033[?1000;1016h set'; cat > mouse`,
  );
  // The program waits for a key, so that the first focus comes before it asks for reports.
  await page.keyboard.press('Enter');
  await shows(lab, 'ready');
  const read = (name: string) =>
    readFileSync(join(bridge.box.folder, name), 'utf8').replaceAll('\x1b', '␛');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Shift+Enter');
  await page.keyboard.press('a');
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
  await devTools.send('Input.insertText', { text: 'é' });
  await page.keyboard.press('Backspace');
  const screen = lab.xterm.locator('.xterm-screen');
  await screen.hover();
  await page.mouse.wheel(0, -100);
  await expect(lab.region('Trace')).toContainText('\\e[A\\e[A');
  await page.keyboard.press('Control+.');
  await focusTerminal(lab);
  await page.keyboard.press('Enter');
  await shows(lab, 'ready set');
  expect(read('keys')).toBe(`\r␛[13;2u␛[13;2:3ua␛[97;1:3ué\x7f${'␛[A'.repeat(5)}␛[O␛[I\r`);

  // The Keys view asks the program's xterm.js, and the program hears nothing of that.
  await lab.button('Keys').click();
  await page.getByLabel('Key by name').fill('C-w');
  await expect(page.getByRole('row', { name: 'xterm.js' })).toContainText('\\x17');
  await lab.button('Close').click();
  await screen.click({ position: { x: 0, y: 0 } });
  await expect.poll(() => read('mouse')).toMatch(/^␛\[<0;[12];[12]M␛\[<0;[12];[12]m$/);

  await lab.button('Open as script').click();
  await lab.editor.waitFor();
  expect(await lab.text()).not.toMatch(/^@input/m);
});

test('runs a program under the profile that was chosen', async ({ lab, page, bridge }) => {
  await lab.button('Run a program').click();
  await page.getByLabel('Run as').selectOption('kitty');
  await page
    .getByLabel('Command', { exact: true })
    .fill(`stty raw -echo; printf '\\033[>q'; head -c 17 | tr -d '\\033'; cat`);
  await page.keyboard.press('Enter');
  await shows(lab, 'P>|kitty(0.48.2)');
  await expect(page.getByLabel('Profile', { exact: true })).toHaveValue('kitty');
  expect((await bridge.box.run(['session', 'list'])).stdout).toContain('stty raw');
});

test('watches a session that the command drives, until that closes it', async ({ lab, bridge }) => {
  await bridge.box.session(
    'start',
    'agent',
    '--cmd',
    'echo "<b>before</b>"; cat',
    '--size',
    '30x5',
  );
  await lab.button('Run a program').click();
  await lab.button('Attach to agent').click();
  await lab.expectRows(['<b>before</b>']);
  await bridge.box.session('send-line', 'agent', 'after');
  await lab.expectRows(['<b>before</b>', 'after', 'after']);
  await bridge.box.session('close', 'agent');
  await expect(lab.region('Live program')).toContainText('The session was closed');
});

test('stops a flood with Ctrl-C, and joins a long run by a redraw', async ({
  lab,
  page,
  bridge,
}) => {
  await run(lab, 'trap : INT; yes; echo; echo stopped; cat');
  const recorded = async () =>
    JSON.parse((await bridge.box.run(['session', 'list', '--json'])).stdout).sessions[0]
      .recorded_bytes;
  await eventually(async () => (await recorded()) > 3e6, 'the flood is under way');
  await page.keyboard.press('Control+c');
  await shows(lab, 'stopped');
  await expect(lab.region('Trace')).toContainText('Open as script has the start');
  const rows = await lab.rows();
  await page.reload();
  await expect(lab.region('Live program')).toContainText('redrawn');
  await lab.expectRows(rows);
  await expect.poll(() => lab.xtermRows()).toEqual(rows);
  await expect(lab.region('xterm.js screen')).toContainText('not compared: what came before');
});

test('says what is wrong: a missing program, a wrong token, a bridge that has stopped', async ({
  lab,
  page,
  bridge,
}) => {
  const dialog = page.getByRole('dialog');
  await lab.button('Run a program').click();
  await dialog.getByLabel('Command').fill('no-such-program');
  await lab.button('Run').click();
  await expect(dialog.getByRole('alert')).toContainText('no-such-program was not found');

  await lab.goto(bridge.url.replace(bridge.token, 'wrong'));
  await lab.button('Run a program').click();
  await expect(dialog).toContainText('does not know this page');

  await lab.goto(bridge.url);
  await run(lab, 'cat');
  bridge.child.kill();
  await expect(lab.region('Live program')).toContainText('The bridge has stopped');
});

test('keeps a run when the bridge is killed, and finds the next bridge', async ({
  lab,
  page,
  bridge,
}) => {
  await run(lab, 'stty -echo; echo first; read secret; echo last; cat', { cols: 30, rows: 5 });
  await shows(lab, 'first');
  await resize(lab, { cols: 20, rows: 5 });
  await focusTerminal(lab);
  await page.keyboard.type('hunter2\n');
  await shows(lab, 'last');
  bridge.child.kill('SIGKILL');
  const pane = lab.region('Live program');
  await expect(pane).toContainText('A draft in this browser has the run');
  await expect(pane).not.toContainText('None.');

  const next = await bridge.box.serve({}, ['--no-open', '--port', `${bridge.port}`]);
  await bridge.box.session('start', 'agent', '--cmd', 'cat');
  await expect(pane).toContainText('does not know this page');
  await page.evaluate((token) => (location.hash = `token=${token}`), next.token);
  await expect(lab.button('Attach to agent')).toBeVisible();
  await expect(pane).not.toContainText('has stopped');

  await page.reload();
  await lab.notices.getByRole('button', { name: 'Open it' }).click();
  await lab.expectRows(['first', 'last']);
  const [text, ...others] = await drafts(lab);
  expect(others).toEqual([]);
  expect(text).toMatch(/first[^]*@resize 20x5[^]*@wait[^]*last/);
  expect(text).not.toContain('@input');
});

test('goes on after a dropped connection, and keeps a run when the tab closes', async ({
  lab,
  page,
  bridge,
}) => {
  let drop = async () => {};
  await page.routeWebSocket(/bridge/, (socket) => {
    socket.connectToServer();
    drop = () => socket.close();
  });
  await lab.goto(bridge.url);
  await run(lab, 'echo before; cat');
  await shows(lab, 'before');
  await drop();
  const [{ sid }] = JSON.parse(
    (await bridge.box.run(['session', 'list', '--json'])).stdout,
  ).sessions;
  await bridge.box.session('send-line', sid, 'after');
  await lab.expectRows(['before', 'after', 'after']);
  await expect(lab.region('xterm.js screen')).toContainText('✓ same');
  expect(await drafts(lab)).toEqual([]);

  await lab.button('Detach').click();
  await page.goto('about:blank');
  await page.goto(bridge.url.replace(/#.*/, 'notices.txt'));
  expect(await drafts(lab)).toEqual([expect.stringMatching(/before[^]*after/)]);
});

test('leaves a session open whose run finds no room in the browser', async ({
  lab,
  page,
  bridge,
}) => {
  await run(lab, 'echo precious');
  await expect(lab.region('Live program')).toContainText('exited with status 0');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await lab.button('Close session').click();
  await expect(lab.notices).toContainText('is still open');
  await lab.button('Open as script').click();
  await lab.editor.waitFor();
  await lab.expectRows(['precious']);
  expect((await bridge.box.run(['session', 'list'])).stdout).toContain('echo precious');
});

test('has the trace, the marks of difference and the scrollback', async ({
  lab,
  page,
  bridge: _,
}) => {
  const [peer, trace] = [lab.region('xterm.js screen'), lab.region('Trace')];
  // xterm.js has no reverse video.
  await run(lab, "seq 9; printf '\\033[31m'; read x; printf '\\033[?5h'; cat", {
    cols: 20,
    rows: 4,
  });
  await expect(peer).toContainText('✓ same');
  await expect(trace.getByRole('option', { selected: true }).last()).toContainText('red text');
  await trace.getByRole('searchbox').fill('?5h');
  await expect(trace).toContainText('No step matches');
  await focusTerminal(lab);
  await page.keyboard.press('Enter');
  await expect(peer).toContainText('≠ differs: reverse video');
  await expect(trace.getByRole('listbox')).toContainText('\\e[?5h');

  await lab.region('Engine screen').getByRole('group').press('PageUp');
  await lab.expectRows(['4', '5', '6', '7']);
});

test('with no bridge, says how to start one', async ({ lab, page }) => {
  await lab.open('@size 10x2\nfine');
  await lab.button('Run a program').click();
  await expect(page.getByRole('dialog')).toContainText('vtlab serve');
  await lab.expectRows(['fine']);
});

test('detaches when the live engine dies, and can attach again', async ({ lab, page, bridge }) => {
  await run(lab, 'echo still here; cat');
  await shows(lab, 'still here');
  const engine = page.workers().find((worker) => worker.url().includes('live.worker'))!;
  await engine.evaluate(() => reportError(new Error('out of luck')));
  await expect(lab.notices).toContainText(/Detached from session .* stopped: .*out of luck/);
  await lab.button('Attach again').click();
  await shows(lab, 'still here');
  expect(bridge.child.exitCode).toBeNull();
});

test('xterm.js draws the first sixel image of a running program', async ({ lab, bridge: _ }) => {
  await run(lab, String.raw`printf '\033Pq#1;2;100;0;0#1!36~-!36~\033\\'; cat`);
  const corner = () =>
    lab.xterm
      .locator('canvas')
      .evaluate((canvas: HTMLCanvasElement) =>
        canvas.getContext('2d')!.getImageData(2, 2, 1, 1).data.join(),
      );
  await expect.poll(corner).toBe('255,0,0,255');
});
