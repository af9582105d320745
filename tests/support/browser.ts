import { findProgram } from './needs.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The Chromium named by VTLAB_CHROMIUM or found on PATH; without one, Playwright uses its own. */
export function chromiumPath(): string | undefined {
  return process.env.VTLAB_CHROMIUM || NAMES.map(findProgram).find(Boolean);
}
