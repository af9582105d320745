import { findProgram } from './needs.ts';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chromium-headless-shell',
];

/** The Chromium named by VTLAB_CHROMIUM or found on PATH; without one, Playwright uses its own. */
export function chromiumPath(): string | undefined {
  return process.env.VTLAB_CHROMIUM || NAMES.map(findProgram).find(Boolean);
}

/** For the tests: the headless shell builds no browser window, which halves the cost of a page. */
export function headlessChromiumPath(): string | undefined {
  return process.env.VTLAB_CHROMIUM || findProgram('chromium-headless-shell') || chromiumPath();
}
