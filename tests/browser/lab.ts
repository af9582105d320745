import { test as base, expect, type Page } from '@playwright/test';
import { KeptTab } from './kept-tab.ts';
import { serveSite } from './site.ts';

export { expect };

export const SHOWN_XTERM = '[aria-label="xterm.js screen"] .xterm:not([hidden])';

/** The built page, driven as a user would. */
export class Lab {
  constructor(
    readonly page: Page,
    readonly url: string,
  ) {}

  /** Loads the page afresh, and waits for the engine's screen. */
  async goto(url: string) {
    if (this.page.url() !== 'about:blank') await this.page.goto('about:blank');
    await this.page.goto(url);
    await this.region('Engine screen')
      .or(this.region('Compare'))
      .or(this.region('Reference'))
      .or(this.region('Keys'))
      .first()
      .waitFor();
  }

  openHash(hash: string) {
    return this.goto(this.url + hash);
  }

  /** Opens a script by a link; with none, the bare address. */
  open(script?: string) {
    return this.openHash(script === undefined ? '' : `#script=${encodeURIComponent(script)}`);
  }

  region(name: string) {
    return this.page.getByRole('region', { name, exact: true });
  }

  get notices() {
    return this.page.getByRole('complementary', { name: 'Notices' });
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** The engine's rows, without the empty ones at the bottom. */
  async rows() {
    const rows = await this.region('Engine screen').locator('[data-row]').allTextContents();
    return withoutBlankEnd(rows);
  }

  expectRows(rows: string[]) {
    return expect.poll(() => this.rows()).toEqual(withoutBlankEnd(rows));
  }

  /** The xterm.js in view. While the pane catches up, a hidden one stands beside it. */
  get xterm() {
    return this.page.locator(SHOWN_XTERM);
  }

  async xtermRows() {
    return withoutBlankEnd(await this.xterm.locator('.xterm-rows > div').allTextContents());
  }

  get editor() {
    return this.region('Script').locator('.monaco-editor').first();
  }

  async followHover(selector: string, link: RegExp) {
    await this.editor.locator(selector).first().hover();
    await this.page.locator('.monaco-hover').getByRole('link', { name: link }).click();
  }

  /** Puts the caret at the end of the script. */
  async focusEditor() {
    await this.editor.locator('textarea.inputarea').focus();
    await this.page.keyboard.press('ControlOrMeta+End');
  }

  /** Types at the end of the script. */
  async type(text: string) {
    await this.focusEditor();
    await this.page.keyboard.type(text);
  }

  /** Replaces the whole script, in one edit. */
  async replace(text: string) {
    await this.focusEditor();
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.keyboard.insertText(text);
  }

  /** The script, as Save gives it. */
  async text() {
    const saved = this.page.waitForEvent('download');
    await this.page.keyboard.press('ControlOrMeta+S');
    return Buffer.concat(await (await (await saved).createReadStream()).toArray()).toString();
  }

  /** The middle of a cell of the engine's screen, for the mouse. */
  async cell(row: number, col: number) {
    const cells = this.region('Engine screen').getByRole('group');
    await cells.scrollIntoViewIfNeeded();
    const box = (await cells.boundingBox())!;
    const cols = Number(await cells.getAttribute('data-cols'));
    const rows = await cells.locator('[data-row]').count();
    return [
      box.x + ((col - 0.5) * box.width) / cols,
      box.y + ((row - 0.5) * box.height) / rows,
    ] as const;
  }

  async clickCell(row: number, col: number) {
    await this.page.mouse.click(...(await this.cell(row, col)));
  }

  /** Opens a file through the Open button. */
  async openFile(name: string, content: string | Uint8Array) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.button('Open').click();
    await (
      await chooser
    ).setFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
  }
}

function withoutBlankEnd(rows: string[]) {
  const trimmed = rows.map((row) => row.replaceAll('\u00a0', ' ').trimEnd());
  return trimmed.slice(0, trimmed.findLastIndex(Boolean) + 1);
}

/**
 * A test in a browser context of its own, which takes a second longer to load the page. It is for
 * init scripts, routes, other origins and `use()`. An uncaught error in the page fails the test.
 */
export const isolatedTest = base.extend<{ lab: Lab }, { site: string }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serveSite();
      await use(site.url);
      await site.close();
    },
    { scope: 'worker' },
  ],
  lab: async ({ page, site }, use) => {
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
    await use(new Lab(page, site));
    expect(errors).toEqual([]);
  },
});

/** A test in a tab that earlier tests have used, and that has been emptied since. */
export const test = isolatedTest.extend<object, { keptTab: KeptTab }>({
  keptTab: [({ browser, site }, use) => use(new KeptTab(browser, site)), { scope: 'worker' }],
  context: ({ page }, use) => use(page.context()),
  page: async ({ keptTab, viewport }, use) => {
    await use(await keptTab.take(viewport!));
    await keptTab.empty();
  },
});
