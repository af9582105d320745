// Half of a short test's time went to compiling the page and Monaco. Chromium keeps compiled code
// for as long as the tab lives, so the tests of one worker share a tab.
import { expect, type Browser, type BrowserContext, type ViewportSize } from '@playwright/test';

/** What `empty` could not undo. */
const LASTING = ['addInitScript', 'route', 'routeWebSocket', 'exposeFunction', 'exposeBinding'];

function refuseLastingChanges(target: object) {
  for (const name of LASTING) {
    Reflect.set(target, name, () => {
      throw new Error(`${name} would reach the next test. Use isolatedTest.`);
    });
  }
}

export class KeptTab {
  private context?: BrowserContext;

  constructor(
    private readonly browser: Browser,
    private readonly site: string,
  ) {}

  async take(viewport: ViewportSize) {
    this.context ??= await this.browser.newContext();
    const page = await this.tab();
    [this.context, page].forEach(refuseLastingChanges);
    await page.setViewportSize(viewport);
    return page;
  }

  /** Leaves the tab as a first visit would find it, but for the browser's caches. */
  async empty() {
    const page = await this.tab();
    for (const other of page.context().pages().slice(1)) await other.close();
    page.removeAllListeners();
    // The lab saves its draft as it unloads, so storage is cleared from another page of its origin.
    await page.goto(`${this.site}blank`, { waitUntil: 'commit' });
    const session = await page.context().newCDPSession(page);
    const { origin } = new URL(this.site);
    await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
    const left = await page.evaluate(async () => {
      sessionStorage.clear();
      localStorage.clear();
      return indexedDB.databases();
    });
    expect(left, 'databases that would reach the next test').toEqual([]);
    await page.goto('about:blank');
    await session.send('Page.resetNavigationHistory');
    await session.detach();
    await page.emulateMedia({ colorScheme: 'light' });
    await page.mouse.move(-1, -1);
  }

  private async tab() {
    return this.context!.pages()[0] ?? (await this.context!.newPage());
  }
}
