// The debugger at real size, in Chromium: npm run bench -- debugger [--only a,b] [--no-large]
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Browser, chromium, type Page } from '@playwright/test';
import { serveSite } from '../browser/site.ts';
import { chromiumPath } from '../support/browser.ts';
import { printTable } from './engine/table.ts';
import { workloads } from './engine/workloads.ts';

const { values: options } = parseArgs({
  options: { only: { type: 'string', default: 'log,redraw' }, 'no-large': { type: 'boolean' } },
});
const MOVES = 40;

// Text, since the transpiler would add helpers to a function that the page does not have.
const PROBES = `
  window.longestTask = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longestTask = Math.max(longestTask, duration);
  }).observe({ type: 'longtask' });

  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message?.path?.[0] === 'view') {
      this.addEventListener('message', function answered({ data }) {
        if (data.id !== message.id) return;
        this.removeEventListener('message', answered);
        document.body.offsetHeight;
        window.onView?.();
      });
    }
    return post.call(this, message, ...rest);
  };

  window.goToStep = (step) => new Promise((resolve) => {
    const slider = document.querySelector('input[type=range][aria-label=Step]');
    const began = performance.now();
    window.onView = () => {
      const ms = performance.now() - began;
      window.onView = null;
      setTimeout(resolve, 60, ms);
    };
    slider.value = step;
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  });
`;

const p95 = (values: number[]) => values.sort((a, b) => a - b)[Math.ceil(values.length * 0.95) - 1];

/** The heap and the array buffers of the lab's worker, after a collection. */
async function workerMegabytes(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { targetInfos } = await session.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ url }) => url.includes('lab.worker'))!;
  const { sessionId } = await session.send('Target.attachToTarget', { targetId });
  const ask = (id: number, method: string) =>
    new Promise<Record<string, number>>((resolve, reject) => {
      session.on('Target.receivedMessageFromTarget', ({ message }) => {
        const answer = JSON.parse(message);
        if (answer.id === id && answer.error)
          reject(new Error(`${method}: ${answer.error.message}`));
        else if (answer.id === id) resolve(answer.result);
      });
      void session.send('Target.sendMessageToTarget', {
        sessionId,
        message: JSON.stringify({ id, method }),
      });
    });
  await ask(1, 'HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await ask(2, 'Runtime.getHeapUsage');
  await session.detach();
  return (usedSize + backingStorageSize) / 1e6;
}

async function open(page: Page, file: string): Promise<number> {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  const picker = await chooser;
  await page.evaluate('longestTask = 0');
  const began = performance.now();
  await picker.setFiles(file);
  await page.waitForFunction(() => document.querySelector('[aria-label=Step]').max > 1e4, null, {
    timeout: 120_000,
  });
  return performance.now() - began;
}

async function measure(browser: Browser, url: string, file: string) {
  const page = await browser.newPage({
    viewport: { width: 1440, height: 900 },
    serviceWorkers: 'block',
  });
  await page.addInitScript(PROBES);
  await page.goto(url);
  await page.locator('.monaco-editor').first().waitFor();
  const opening = await open(page, file);
  const openingTask = await page.evaluate<number>('longestTask');
  await page.evaluate('longestTask = 0');

  const steps = Number(await page.getByRole('slider', { name: 'Step' }).getAttribute('max'));
  const moveTo = (step: number) => page.evaluate<number>(`goToStep(${step})`);
  const [jumps, backs]: number[][] = [[], []];
  for (let move = 1; move <= MOVES; move++)
    jumps.push(await moveTo(Math.floor(((move * 0.618) % 1) * steps)));
  await moveTo(steps >> 1);
  for (let move = 1; move <= MOVES; move++) backs.push(await moveTo((steps >> 1) - move));
  const movingTask = await page.evaluate<number>('longestTask');
  const megabytes = await workerMegabytes(browser);
  await page.close();

  const task = (ms: number) => (ms > 0 ? ms.toFixed(0) : '< 50');
  const figures = [opening, p95(jumps), p95(backs), megabytes].map((value) => value.toFixed(0));
  return [steps.toLocaleString('en'), ...figures, task(openingTask), task(movingTask)];
}

const names = options.only.split(',');
const streams = workloads(10e6);
const runs: [string, Buffer][] = names.map((name) => [`${name}, 10 MB`, streams[name]]);
if (!options['no-large'])
  runs.push([`${names[0]}, 64 MiB`, Buffer.alloc(64 * 2 ** 20, streams[names[0]])]);

const folder = mkdtempSync(join(tmpdir(), 'vtlab-bench-'));
const site = await serveSite();
const browser = await chromium.launch({ executablePath: chromiumPath() });
try {
  const rows = [['target, 10 MB', '', '< 2000', '< 50', '< 16', '< 300', '< 100', '< 100']];
  for (const [label, bytes] of runs) {
    // A typescript's header is the lightest way to give raw bytes a size.
    const file = join(folder, 'typescript');
    const header =
      'Script started on 2020-01-01 00:00:00+00:00 [TERM="xterm" COLUMNS="120" LINES="40"]\n';
    writeFileSync(file, Buffer.concat([Buffer.from(header), bytes.subarray(0, -header.length)]));
    rows.push([label, ...(await measure(browser, site.url, file))]);
  }
  console.log(
    `Chromium ${browser.version()}, 120x40. A move is timed from the scrubber's event to laid-out panels.`,
  );
  printTable(
    [
      'recording',
      'steps',
      'open, ms',
      'jump p95, ms',
      'back p95, ms',
      'worker, MB',
      'longest task opening, ms',
      'and moving, ms',
    ],
    rows,
  );
} finally {
  await browser.close();
  await site.close();
  rmSync(folder, { recursive: true });
}
