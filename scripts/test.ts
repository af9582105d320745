// npm test [-- unit|package|browser]: builds, then runs the suites side by side.
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { headlessChromiumPath } from '../tests/support/browser.ts';
import { findProgram } from '../tests/support/needs.ts';
import { buildIfStale } from './build/index.ts';
import { choose } from './choose.ts';
import { run, runTools, tool } from './spawn.ts';

/** Debian's Chromium where we may install it, and otherwise Playwright's own. */
function ensureBrowser(): void {
  if (headlessChromiumPath() || existsSync(chromium.executablePath())) return;
  console.error('Installing Chromium for the browser tests…');
  if (process.getuid?.() === 0 && findProgram('apt-get') && existsSync('/etc/debian_version')) {
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium-headless-shell']);
    if (headlessChromiumPath()) return;
  }
  if (run(process.execPath, tool('@playwright/test', 'playwright', 'install', 'chromium'))) return;
  console.error('No browser could be installed. Install Chromium, or name one in VTLAB_CHROMIUM.');
}

/** The installs wait for the registry for minutes, so they start at once and hold up nothing. */
const SUITES = {
  unit: tool('vitest', 'vitest', 'run', '--exclude', 'tests/package/**'),
  package: tool('vitest', 'vitest', 'run', 'tests/package/'),
  browser: tool('@playwright/test', 'playwright', 'test'),
};

const all = Object.keys(SUITES) as (keyof typeof SUITES)[];
const asked = choose(process.argv.slice(2), all);
const names = asked.length > 0 ? asked : all;
await buildIfStale();
if (names.includes('browser')) ensureBrowser();
await runTools(
  names.map((name) => [name, SUITES[name]]),
  names.length,
);
