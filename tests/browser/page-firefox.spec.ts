import puppeteer from 'puppeteer-core';
import { findProgram, needsThat } from '../support/needs.ts';
import { expect, test, SHOWN_XTERM } from './lab.ts';

// Playwright needs a patched Firefox; Puppeteer drives the one that the system has.
test("the page works in the system's Firefox", async ({ site }) => {
  const executablePath = findProgram('firefox-esr') ?? findProgram('firefox');
  needsThat(test, Boolean(executablePath), 'Firefox');
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath, timeout: 90_000 });
  try {
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));
    const texts = (selector: string) =>
      page.$$eval(selector, (all) => all.map((each) => each.textContent.trim()));
    const engineRows = () => texts('[aria-label="Engine screen"] [data-row]');

    await page.setViewport({ width: 1440, height: 900 });
    await page.goto(`${site}#preset=resize/in-alt-screen`);
    await expect.poll(engineRows).toEqual(['CCC', 'DDD']);

    await page.waitForSelector('.monaco-editor .vt-passed', { timeout: 90_000 });
    await page.focus('.monaco-editor textarea.inputarea');
    await page.keyboard.down('Control');
    await page.keyboard.press('End');
    await page.keyboard.up('Control');
    await page.keyboard.type('\\e[1mx');
    await expect.poll(engineRows).toEqual(['CCC', 'DDDx']);
    await expect.poll(() => texts(`${SHOWN_XTERM} .xterm-rows > div`)).toEqual(['CCC', 'DDDx']);
    await expect
      .poll(() => texts('[aria-label="xterm.js screen"] header'))
      .toEqual([expect.stringContaining('✓ same')]);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
