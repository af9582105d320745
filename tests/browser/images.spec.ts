import { expect, type Lab, test } from './lab.ts';

const SIXEL = String.raw`\ePq"1;1;36;36#1;2;100;0;0#1!36~-!36~-!36~-!36~-!36~-!36~\e\\`;

/** The colour at a point of a canvas that is 10x4 cells. */
function colorAt(lab: Lab, region: string, x: number, y: number) {
  const within = region === 'Engine screen' ? lab.region(region) : lab.xterm;
  return within.locator('canvas').evaluate(
    (canvas: HTMLCanvasElement, [across, down]) => {
      const context = canvas.getContext('2d')!;
      const { data } = context.getImageData(across * canvas.width, down * canvas.height, 1, 1);
      return [...data].slice(0, 3).join();
    },
    [x / 10, y / 4],
  );
}

test('both screens draw a sixel image, and do not call it compared', async ({ lab }) => {
  await lab.open(`@size 10x4\n@profile xterm.js\na${SIXEL}`);
  for (const region of ['Engine screen', 'xterm.js screen']) {
    await expect.poll(() => colorAt(lab, region, 4.5, 1.5)).toBe('255,0,0');
    expect(await colorAt(lab, region, 5.5, 1.5)).not.toBe('255,0,0');
  }
  await expect(lab.region('xterm.js screen')).toContainText('not compared: images');
});

test('the grid draws kitty images, sized text and shell marks', async ({ lab, page }) => {
  await lab.open(
    String.raw`@size 10x4
@profile kitty
\e_Ga=T,i=1,f=24,s=1,v=1,c=2,r=1;AP8A\e\\\r\n\e[38;2;0;0;255m\e]66;s=2;█\a\e[4H\e]133;A\a`,
  );
  await expect.poll(() => colorAt(lab, 'Engine screen', 1.5, 0.5)).toBe('0,255,0');
  await expect.poll(() => colorAt(lab, 'Engine screen', 1.3, 2.3)).toBe('0,0,255');
  await expect(page.getByRole('img', { name: 'Row 4: A prompt starts in column 1' })).toBeVisible();
  await lab.type(String.raw`\e_Ga=d\e\\`);
  await expect.poll(() => colorAt(lab, 'Engine screen', 1.5, 0.5)).not.toBe('0,255,0');
});
