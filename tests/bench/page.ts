// How quickly the page answers, in Chromium: npm run bench -- page
import { chromium, type Page } from '@playwright/test';
import { makeLink } from '../../engine/lab/link/index.ts';
import { kilobytesBeforeScreen, MOST_KILOBYTES } from '../browser/first-load.ts';
import { Lab } from '../browser/lab.ts';
import { serveSite } from '../browser/site.ts';
import { chromiumPath } from '../support/browser.ts';
import { printTable } from './engine/table.ts';

const KEYS = 60;
const STEPS = 30;

// From a key's own timestamp until the engine's canvas is drawn, and until the browser has rendered
// the frame that holds it. Text, since the transpiler would add helpers to a function.
const PROBE = `
  window.nextAnswer = () => new Promise((resolve) => {
    const rows = document.querySelector('[aria-label="Engine screen"] [role=group]');
    let pressed;
    addEventListener('keydown', (event) => (pressed = event.timeStamp), { capture: true, once: true });
    const observer = new MutationObserver(() => {
      observer.disconnect();
      const drawn = performance.now() - pressed;
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve({ drawn, painted: performance.now() - pressed });
        port2.postMessage(0);
      });
    });
    observer.observe(rows, { subtree: true, characterData: true, childList: true });
  });
`;

async function timeKeys(page: Page, keys: string[], pauseMs: number) {
  const times: { drawn: number; painted: number }[] = [];
  for (const key of keys) {
    await page.evaluate('void (window.answer = nextAnswer())');
    await page.keyboard.press(key);
    times.push(await page.evaluate('answer'));
    await page.waitForTimeout(pauseMs);
  }
  const at = (which: 'drawn' | 'painted', share: number) =>
    times
      .map((time) => time[which])
      .sort((a, b) => a - b)
      .at(Math.ceil(times.length * share) - 1)!
      .toFixed(1);
  return [at('drawn', 0.5), at('drawn', 0.95), at('painted', 0.5), at('painted', 0.95)];
}

/** Every cell of a 200x60 screen with two direct colours of its own. */
function fullScreen() {
  const cell = (row: number, col: number) =>
    `\\e[38;2;${col};${row * 4};200;48;2;${row};${col >> 1};40m${String.fromCharCode(97 + ((row + col) % 26))}`;
  const rows = Array.from({ length: 60 }, (_, row) =>
    Array.from({ length: 200 }, (_, col) => cell(row, col)).join(''),
  );
  return `@size 200x60\n${rows.join('\n')}\n`;
}

const site = await serveSite();
const browser = await chromium.launch({ executablePath: chromiumPath() });

async function inNewPage<Result>(measure: (lab: Lab) => Promise<Result>) {
  const page = await browser.newPage({
    viewport: { width: 1920, height: 1080 },
    serviceWorkers: 'block',
  });
  await page.addInitScript(PROBE);
  const result = await measure(new Lab(page, site.url));
  await page.close();
  return result;
}

async function open(lab: Lab, hash: string) {
  await lab.openHash(hash);
  await lab.editor.waitFor();
  await lab.page.locator('[data-status=compared]').waitFor();
  await lab.page.waitForTimeout(1500);
}

const hashOf = (text: string) => new URL(makeLink({ text })).hash;

function stepBack(tail: string) {
  return inNewPage(async (lab) => {
    await open(lab, hashOf(fullScreen() + tail));
    return timeKeys(lab.page, Array(STEPS).fill('Shift+F10'), 100);
  });
}

async function fetched(hash: string) {
  return (await inNewPage((lab) => kilobytesBeforeScreen(lab, hash))).toFixed(0);
}

try {
  const typing = await inNewPage(async (lab) => {
    await open(lab, '#preset=resize/in-alt-screen');
    await lab.focusEditor();
    return timeKeys(
      lab.page,
      Array.from({ length: KEYS }, (_, index) => String(index % 7)),
      100,
    );
  });
  const oneCell = await stepBack(
    Array.from({ length: STEPS }, (_, row) => `\\e[${row + 1};1;${row + 1};1$z`).join('\n'),
  );
  const everyCell = await stepBack('\\e[S\n'.repeat(STEPS));
  printTable(
    ['ms from a key', 'drawn p50', 'p95', 'painted p50', 'p95', 'target'],
    [
      ['typing on a preset', ...typing, 'drawn p50 8'],
      ['a step on 200x60, one cell changes', ...oneCell, 'painted p95 33'],
      ['a step on 200x60, every row moves', ...everyCell, 'painted p95 33'],
    ],
  );
  printTable(
    ['gzipped kB before the engine screen', 'fetched', 'target'],
    [
      ['#v1=', await fetched(hashOf('hello')), String(MOST_KILOBYTES)],
      ['#preset=', await fetched('#preset=resize/in-alt-screen'), String(MOST_KILOBYTES)],
      ['a lesson', await fetched('#preset=lessons/05-pending-wrap'), String(MOST_KILOBYTES)],
    ],
  );
} finally {
  await browser.close();
  await site.close();
}
