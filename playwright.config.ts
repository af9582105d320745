import { defineConfig } from '@playwright/test';
import { headlessChromiumPath } from './tests/support/browser.ts';

export default defineConfig({
  testDir: 'tests/browser',
  outputDir: process.env.VTLAB_DIST ? `${process.env.VTLAB_DIST}/test-results` : 'test-results',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    launchOptions: { executablePath: headlessChromiumPath(), args: ['--disable-gpu'] },
    permissions: ['clipboard-read', 'clipboard-write'],
    serviceWorkers: 'block',
  },
});
