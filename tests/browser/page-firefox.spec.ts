import { firefox } from '@playwright/test';
import { findProgram, needsThat } from '../support/needs.ts';
import { expect, Lab, test } from './lab.ts';

test("the page works in the system's Firefox", async ({ site }) => {
  const executablePath = findProgram('firefox-esr') ?? findProgram('firefox');
  needsThat(test, Boolean(executablePath), 'Firefox');
  // This channel drives a stock Firefox, over WebDriver BiDi.
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath });
  try {
    const lab = new Lab(
      await browser.newPage({ permissions: [], colorScheme: null, viewport: null }),
      site,
    );
    await lab.openHash('#preset=resize/in-alt-screen');
    await lab.expectRows(['CCC', 'DDD']);
    await lab.type('x');
    await lab.expectRows(['CCC', 'DDDx']);
    await expect.poll(() => lab.xtermRows()).toEqual(['CCC', 'DDDx']);
    await expect(lab.region('xterm.js screen')).toContainText('✓ same');
  } finally {
    await browser.close();
  }
});
