import { gzipSync } from 'node:zlib';
import type { Lab } from './lab.ts';

export const MOST_KILOBYTES = 200;

/** The gzipped kB that are fetched before the engine's screen shows. All that comes later is held back. */
export async function kilobytesBeforeScreen(lab: Lab, hash: string) {
  let bytes = 0;
  await lab.page.context().route('**/*', async (route) => {
    const shown = route.request().resourceType() !== 'document' && (await lab.rows()).length > 0;
    if (shown) return;
    const response = await route.fetch();
    bytes += gzipSync(await response.body()).length;
    await route.fulfill({ response });
  });
  await lab.openHash(hash);
  await lab.page.waitForTimeout(500);
  return bytes / 1000;
}
