// Runs a built release to make samples of what its users store: see tests/release/README.md.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { gzipSync } from 'node:zlib';
import { chromium, type Page } from '@playwright/test';
import { Lab } from '../tests/browser/lab.ts';
import { chromiumPath } from '../tests/support/browser.ts';

const [cli, cwd] = process.argv.slice(2).map((path) => resolve(path));
const home = mkdtempSync(join(tmpdir(), 'vtlab-pin-'));
const env = { ...process.env, VTLAB_HOME: home, VTLAB_URL: 'https://example.org/lab/' };
const links: Record<string, string> = {};

const vtlab = (args: string[], input = ''): string =>
  execFileSync(process.execPath, [cli, ...args], { cwd, env, input, encoding: 'utf8' });
const save = (name: string, data: string | Buffer): void => writeFileSync(join(cwd, name), data);

function recordSession(): void {
  const cmd = `API_KEY=secret sh -c 'stty -echo; printf "Password: "; read a; printf "\\n\${#a} letters\\n"; read b; stty size; read c'`;
  const session = (verb: string, ...args: string[]): string =>
    vtlab(['session', verb, '--id', 'pin', ...args]);
  session('start', '--cmd', cmd, '--cols', '30', '--rows', '5', '--record-input');
  session('wait-regex', 'Password');
  session('send-line', 'hunter2');
  session('wait-regex', 'letters');
  session('resize', '--cols', '20', '--rows', '4');
  session('keys', 'Enter');
  session('wait-regex', '4 20');
  save('session.vt', session('export'));
  links.session = session('export', '--to', 'link').trim();
  session('close');
}

/** Output that looks like indented directives, at each place where the writer starts or ends a line. */
function recordAtSigns(): void {
  const writes = [
    '    @Override\r\n  @param x\r\n  @title foo\r\n  @expect row 1 "x"\r\n  @split',
    '\r\n',
    '  @expect row 1 "x"',
    '\r\n\x1b[?25l  @resize 5x5\x1b[?25h\r\nsay @expect row 1 "x"',
    '\r\n\t@expect row 1 "x"\r\n  @expct row 1 "x"',
  ];
  const program = `stty -onlcr; for each; do printf %s "$each"; sleep 0.1; done`;
  const command = ['sh', '-c', program, 'sh', ...writes];
  vtlab(['exec', '--size', '30x12', '--record', 'at-signs.vt', '--', ...command]);
  const events = writes.map((data, index) => JSON.stringify([index / 10, 'o', data]));
  const cast = ['{"version": 2, "width": 30, "height": 12}', ...events].join('\n');
  save('at-signs-converted.vt', vtlab(['convert', '-', '--to', 'vt'], cast));
  links.atSigns = vtlab(['convert', '-', '--to', 'link'], cast).trim();
}

async function shareLinks(lab: Lab): Promise<void> {
  const text = '@size 12x2\n# 100% & more\né&at=1\\e[6n\\e[?1049halt\n@resize 11x2\n\\e[2J';
  const share = async (form: string): Promise<string> => {
    await lab.button('Share').click();
    await lab.page.getByRole('radio', { name: form }).check();
    await lab.button('Copy').click();
    await lab.page.waitForTimeout(500);
    return lab.page.evaluate(() => navigator.clipboard.readText());
  };
  const open = async (keys: string): Promise<void> => {
    await lab.openHash(`#script=${encodeURIComponent(text)}${keys}`);
    await lab.page.waitForTimeout(2000);
  };
  await open('&at=22&resizes=1&screen=primary&tab=replies');
  links.compact = await share('Compact');
  links.embed = /src="(.*?)"/.exec(await share('Embed'))![1].replaceAll('&amp;', '&');
  await open('&at=7&cell=1,2');
  links.readable = await share('Readable');
  await open('&view=reference&entry=mode:%3F1049');
  links.reference = await share('Compact');
  await lab.openHash('#preset=resize/in-alt-screen&view=compare');
  links.preset = await share('Preset');
}

async function moveHandles(page: Page): Promise<void> {
  await page.waitForTimeout(1500);
  for (const handle of await page.locator('.handle[role=separator]').all()) {
    await handle.press('ArrowLeft');
  }
}

async function useThePage(lab: Lab): Promise<void> {
  const { page } = lab;
  await lab.open('@size 20x3\n');
  await lab.type('older draft\n');
  await lab.button('Got it').click();
  await moveHandles(page);
  await lab.openFile(
    'long.vt',
    `@title Long draft\n@size 9x1\n${'filler\\r\n'.repeat(20_000)}the end`,
  );
  await page.waitForTimeout(3000);

  await lab.button('Run a program').click();
  await page.getByLabel('Command').fill('cat');
  await page.getByRole('dialog').getByLabel('Size').fill('33x7');
  await lab.button('Run').click();
  await moveHandles(page);
  await lab.button('Open as script').click();
  await page.waitForTimeout(1000);

  await lab.openHash('#preset=lessons/08-alternate-screen');
  await lab.button('Next part').click();
  await lab.button('Show a solution').click();
  await lab.button('Use this solution').click();
  await lab.region('Lesson').getByText('Solved.').waitFor();
  await lab.openHash(links.lesson.replace(/.*#/, '#'));
  await lab.button('Next part').click();
  await page.waitForTimeout(1000);
  await lab.type('!');
  await moveHandles(page);

  await page.getByRole('button', { name: /parser/i }).click();
  await lab.button('Compare').click();
  await page.getByRole('checkbox', { name: 'Compare styles' }).uncheck();
  await page.getByRole('checkbox', { name: /^ghostty/ }).uncheck();
  await lab.button('Close').click();
  for (const words of ['dark theme', 'what each line does', 'empty cells', 'hide xterm.js']) {
    await page.keyboard.press('ControlOrMeta+K');
    await page.getByRole('dialog').getByRole('combobox').fill(words);
    await page.keyboard.press('Enter');
  }
}

for (const name of ['exec.vt', 'exec.cast']) {
  const command = ['env', 'API_KEY=secret', 'printf', String.raw`one\n\033[1mtwo`];
  vtlab(['exec', '--size', '20x3', '--record', name, '--', ...command]);
}
recordSession();
recordAtSigns();
links.language = vtlab(['convert', 'language.vt', '--to', 'link']).trim();
links.lesson = vtlab(['convert', 'lesson.vt', '--to', 'link']).trim();

const server = spawn(process.execPath, [cli, 'serve', '--port', '0', '--no-open'], {
  cwd: home,
  env,
});
const browser = await chromium.launch({ executablePath: chromiumPath() });
try {
  let address = '';
  for await (const line of createInterface(server.stdout)) {
    if ((address = /http\S+token=\S+/.exec(line)?.[0] ?? '')) break;
  }
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    permissions: ['clipboard-read', 'clipboard-write'],
    serviceWorkers: 'block',
  });
  const lab = new Lab(await context.newPage(), address.replace(/#.*/, ''));
  await lab.goto(address);
  await shareLinks(lab);
  await useThePage(lab);
  const [{ origin: _, ...stored }] = (await context.storageState({ indexedDB: true })).origins;
  const sessionStorage = await lab.page.evaluate(() => ({ ...window.sessionStorage }));
  save('storage.json.gz', gzipSync(JSON.stringify({ ...stored, sessionStorage })));
  save('links.json', `${JSON.stringify(links, null, 2)}\n`);
} finally {
  await browser.close();
  server.kill();
  await once(server, 'exit');
  rmSync(home, { recursive: true });
}
