// A flood through the bridge: its memory over 1 GB, and how a watching page and Ctrl-C fare under `yes`.
// Memory is read from /proc, so this runs on Linux.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { readProc } from '../../bridge/pty/processes.ts';
import { connectAsPage, startBridge } from '../bridge/support.ts';
import { Lab } from '../browser/lab.ts';
import { chromiumPath } from '../support/browser.ts';

const FILE_MB = 10;
const INTERRUPTS = 5;
const FLOOD_MS = 2000;

const bridge = await startBridge();
const { box } = bridge;

function peakMemory() {
  const peak = (pid: number) => Number(/VmHWM:\s+(\d+)/.exec(readProc(pid, 'status'))![1]) / 1024;
  const [daemon, server] = [peak(box.daemonPid), peak(bridge.child.pid!)];
  return `daemon ${daemon.toFixed(0)} MB + server ${server.toFixed(0)} MB = ${(daemon + server).toFixed(0)} MB (target: under 300)`;
}

async function catOneGigabyte() {
  const line = `${'The quick brown fox jumps over the lazy dog. '.repeat(11)}....\n`;
  box.file('text', Buffer.alloc(FILE_MB * 1e6, line));
  const { call } = await connectAsPage(bridge);
  const began = performance.now();
  const { sid } = await call('start', { cmd: `cat${' text'.repeat(1000 / FILE_MB)}` });
  while ((await call('alive', { sid })).alive) await sleep(100);
  const seconds = (performance.now() - began) / 1000;
  console.log(
    `cat of 1 GB, unwatched: ${seconds.toFixed(1)} s, ${(1000 / seconds).toFixed(0)} MB/s`,
  );
  console.log(`  peak memory: ${peakMemory()}`);
  await call('close', { sid });
}

async function interruptYes() {
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const lab = new Lab(page, bridge.url);
  await lab.open();
  await lab.editor.waitFor();
  await lab.button('Run a program').click();
  await page
    .getByLabel('Command', { exact: true })
    .fill(`trap : INT; for i in $(seq ${INTERRUPTS}); do read go; yes; echo stopped-$i; done`);
  await lab.button('Run').click();
  await lab.region('xterm.js screen').locator('textarea:focus').waitFor({ state: 'attached' });
  await page.evaluate(`
    window.longest = 0;
    new PerformanceObserver((list) => list.getEntries().forEach((task) => (longest = Math.max(longest, task.duration))))
      .observe({ type: 'longtask' });
    addEventListener('keydown', (event) => (window.pressed = event.timeStamp), true);`);

  const delays: number[] = [];
  for (let round = 1; round <= INTERRUPTS; round++) {
    await page.keyboard.press('Enter');
    await sleep(FLOOD_MS);
    const shown = page.waitForFunction(
      (words) =>
        ['Engine screen', 'xterm.js screen'].every((name) =>
          document.querySelector(`section[aria-label="${name}"]`)!.textContent.includes(words),
        ) && performance.now() - Reflect.get(window, 'pressed'),
      `stopped-${round}`,
    );
    await page.keyboard.press('Control+c');
    delays.push((await (await shown).jsonValue()) as number);
  }
  const longest = (await page.evaluate('longest')) as number;
  console.log(`yes, watched in Chromium at 80x24, ${INTERRUPTS} times for ${FLOOD_MS} ms:`);
  console.log(
    `  Ctrl-C to its effect on both screens: ${delays.map((ms) => ms.toFixed(0)).join(', ')} ms (target: 500)`,
  );
  console.log(`  longest task on the page's thread: ${longest === 0 ? 'under 50' : longest} ms`);
  console.log(`  peak memory, over both parts: ${peakMemory()}`);
  await browser.close();
}

try {
  await catOneGigabyte();
  await interruptYes();
} finally {
  await bridge.stop();
}
