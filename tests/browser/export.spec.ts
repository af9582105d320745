import { execFileSync } from 'node:child_process';
import { needs } from '../support/needs.ts';
import { expect, test, type Lab } from './lab.ts';

async function choose(lab: Lab, item: RegExp) {
  await lab.button('Export').click();
  await lab.page.getByRole('menuitem', { name: item }).click();
}

async function saved(lab: Lab) {
  const download = lab.page.waitForEvent('download');
  await lab.page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  return Buffer.concat(await (await (await download).createReadStream()).toArray());
}

const clipboard = (lab: Lab) => lab.page.evaluate(() => navigator.clipboard.readText());

test('the printf line prints the bytes, and says what it leaves out', async ({ lab }) => {
  needs(test, 'sh');
  await lab.open("@size 9x2\n'%\\xff\\e[m\n@resize 5x2");
  await choose(lab, /^printf/);
  await expect(lab.page.getByRole('dialog')).toContainText('cannot hold a resize');
  await lab.button('Copy').click();
  await expect.poll(() => clipboard(lab)).toMatch(/^printf/);
  expect(execFileSync('sh', ['-c', await clipboard(lab)]).toString('latin1')).toBe("'%\xff\x1b[m");
});

test('raw bytes are saved as they are', async ({ lab }) => {
  await lab.open('\\0\\xff\\n');
  await choose(lab, /^Raw bytes/);
  expect([...(await saved(lab))]).toEqual([0, 255, 10]);
});

test('the PNG shows the cells where they are', async ({ lab }) => {
  await lab.open('@size 4x2\n\\e[2;3H\\e[48;2;10;200;30m <');
  await choose(lab, /^PNG/);
  const png = await saved(lab);
  const seen = await lab.page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      canvas.drawImage(image, 0, 0);
      // A cell is 18 by 36 pixels, inside a border of 18.
      const colours = (col: number) => {
        const { data } = canvas.getImageData(18 * col + 3, 18 + 36 + 3, 12, 30);
        return [...new Set(new Uint32Array(data.buffer))].map((abgr) => abgr.toString(16));
      };
      return { size: [image.width, image.height], space: colours(3), glyph: colours(4).length > 1 };
    },
    [...png],
  );
  expect(seen).toEqual({ size: [108, 108], space: ['ff1ec80a'], glyph: true });
});

test('the bug report has the reproduction, each terminal and a link that opens', async ({
  lab,
}) => {
  await lab.open('@size 10x3\nab\\e[2;4Hc');
  await choose(lab, /bug report/);
  await expect(lab.page.getByText('Copied the bug report')).toBeVisible({ timeout: 60_000 });
  const report = await clipboard(lab);
  expect(report).toContain("printf 'ab\\033[2;4Hc'");
  expect(report).toContain('10x3');
  expect(report).toMatch(/\*\*xterm\.js\*\* \d/);
  expect(report).toContain('1|ab\n2|   c\n');
  await lab.goto(/^http.*/m.exec(report)![0]);
  await lab.button('Close').click();
  await lab.expectRows(['ab', '   c']);
});
