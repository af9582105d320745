import { deflateRawSync } from 'node:zlib';
import { kilobytesBeforeScreen, MOST_KILOBYTES } from './first-load.ts';
import { expect, isolatedTest as test } from './lab.ts';

for (const hash of [
  `#v1=${deflateRawSync('hello').toString('base64url')}`,
  '#preset=resize/in-alt-screen',
  '#preset=programs/vim',
]) {
  test(`the first screen of ${hash} takes under ${MOST_KILOBYTES} kB`, async ({ lab }) => {
    const kilobytes = await kilobytesBeforeScreen(lab, hash);
    expect(kilobytes).toBeLessThan(MOST_KILOBYTES);
    // The engine alone is larger, so a smaller count has missed the worker.
    expect(kilobytes).toBeGreaterThan(MOST_KILOBYTES / 2);
  });
}
