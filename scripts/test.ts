// npm test [-- unit|browser]: builds, then runs Vitest and Playwright.
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chromiumPath } from '../tests/support/browser.ts';
import { findProgram } from '../tests/support/needs.ts';
import { buildIfStale } from './build/index.ts';
import { choose } from './choose.ts';
import { run, runTool } from './spawn.ts';

/** Debian's Chromium where we may install it, and otherwise Playwright's own. */
function ensureBrowser(): boolean {
  if (chromiumPath() || existsSync(chromium.executablePath())) return true;
  console.error('Installing Chromium for the browser tests…');
  if (process.getuid?.() === 0 && findProgram('apt-get') && existsSync('/etc/debian_version')) {
    run('apt-get', ['update', '-qq']);
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium']);
    if (chromiumPath()) return true;
  }
  if (runTool('@playwright/test', 'playwright', ['install', 'chromium'])) return true;
  console.error('No browser could be installed. Install Chromium, or name one in VTLAB_CHROMIUM.');
  return false;
}

const SUITES = {
  unit: (): boolean => runTool('vitest', 'vitest', ['run']),
  browser: (): boolean => ensureBrowser() && runTool('@playwright/test', 'playwright', ['test']),
};

const all = Object.keys(SUITES) as (keyof typeof SUITES)[];
const asked = choose(process.argv.slice(2), all);
await buildIfStale();
const failed = (asked.length > 0 ? asked : all).filter((name) => !SUITES[name]());
if (failed.length > 0) {
  console.error(`Failed: ${failed.join(' and ')} tests`);
  process.exitCode = 1;
}
