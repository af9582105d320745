// npm run screenshots [-- NAME…]: makes the pictures in docs/images from the built page.
import { join } from 'node:path';
import { chromium, type BrowserContextOptions } from '@playwright/test';
import { Lab } from './lab.ts';
import { serveSite } from './site.ts';
import { headlessChromiumPath } from '../support/browser.ts';
import { buildIfStale } from '../../scripts/build/index.ts';
import { choose } from '../../scripts/choose.ts';
import { EVIDENCE_LINK } from '../release/samples.ts';
import { root } from '../support/paths.ts';

interface Shot {
  hash: string;
  options?: BrowserContextOptions;
  /** Text that shows once the slowest part of the picture is there. */
  ready: string;
  prepare?: (lab: Lab) => Promise<unknown>;
}

/** After the command, this is what GNU grep prints on a tty. */
const GREP = String.raw`@size 37x5
$ grep --color 8443 app.conf\r\n
listen = https://app.example.org:
\e[01;31m\e[K8443\e[m
\e[K
/health\r\n`;

/** Gives the panes under the screens more of the window. */
async function raiseDivider({ page }: Lab) {
  const divider = page.locator('[role=separator][aria-orientation=horizontal]').first();
  for (let times = 0; times < 8; times++) await divider.press('ArrowUp');
  await divider.blur();
}

const SHOTS: Record<string, Shot> = {
  grep: {
    hash: `#script=${encodeURIComponent(GREP)}&cell=2,37`,
    options: { viewport: { width: 1280, height: 600 } },
    prepare: raiseDivider,
    ready: 'differs',
  },
  lab: { hash: '', ready: '✓ same' },
  differences: {
    hash: '#preset=resize/in-alt-screen',
    options: { colorScheme: 'dark' },
    prepare: (lab) => lab.page.getByLabel('Profile').selectOption('xterm'),
    ready: 'differs: 6 cells',
  },
  blame: {
    hash: '#preset=programs/vim&at=700&cell=4,17',
    options: { colorScheme: 'dark' },
    ready: '✓ same',
  },
  compare: {
    hash: '#preset=faults/erase-eats-last-column&view=compare',
    ready: 'Terminals disagree',
  },
  lesson: { hash: '#preset=lessons/05-pending-wrap', ready: '✓ same' },
  phone: {
    hash: EVIDENCE_LINK.slice(EVIDENCE_LINK.indexOf('#')),
    options: { viewport: { width: 390, height: 760 } },
    ready: 'from the link',
  },
  embed: {
    hash: '#preset=start/alternate-screen&embed=1',
    options: { viewport: { width: 640, height: 420 } },
    ready: 'cursor to',
  },
};
const SETTLE_MS = 3000;

const chosen = choose(process.argv.slice(2), Object.keys(SHOTS));
await buildIfStale();
const site = await serveSite();
const browser = await chromium.launch({ executablePath: headlessChromiumPath() });
try {
  for (const [name, { hash, options, prepare, ready }] of Object.entries(SHOTS)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    const page = await browser.newPage({
      viewport: { width: 1440, height: 860 },
      serviceWorkers: 'block',
      ...options,
    });
    const lab = new Lab(page, site.url);
    await lab.openHash(hash);
    await prepare?.(lab);
    await page.getByText(ready).first().waitFor();
    await page.waitForTimeout(SETTLE_MS);
    await page.screenshot({ path: join(root, 'docs/images', `${name}.png`) });
    await page.close();
  }
} finally {
  await browser.close();
  await site.close();
}
