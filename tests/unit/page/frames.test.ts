import { expect, it } from 'vitest';
import { barOf, barsOf, endedBy, frameAt } from '../../../web/frames/table.ts';
import { LabDocument } from '../../../worker/document.ts';
import { heat, table } from '../../../worker/frames.area.ts';

function open(text: string) {
  const document = new LabDocument();
  expect(document.setText(text, 1)).toEqual([]);
  document.timeline.advance();
  return document;
}

const update = (text: string) => `\\e[?2026h${text}\\e[?2026l`;

it('has no lane for one frame, or for frames that only a resize separates', async () => {
  expect(await table(open(update('a')))).toBeNull();
  expect(await table(open('a\n@resize 9x9\nb'))).toBeNull();
  expect((await table(open('a\n@split\nb')))?.summary.frames).toBe(2);
});

it('puts a resize between two frames with the earlier one', async () => {
  // The steps: a, CR | the resize | b, CR.
  const frames = (await table(open('a\\r\n@split\n@resize 9x9\nb\\r')))!;
  const steps = [0, 1, 2, 3, 4, 5];
  expect(steps.map((step) => frameAt(frames, step))).toEqual([0, 1, 1, 1, 2, 2]);
  expect(steps.map((step) => endedBy(frames, step))).toEqual([0, 0, 1, 1, 1, 2]);
});

it('shows one clear among 100,000 frames, and its bar leads to it', async () => {
  const text = `${update('\\rx').repeat(70_000)}${update('\\e[2J')}\\rxyz${update('\\rx').repeat(29_998)}`;
  const bars = barsOf((await table(open(`@size 4x2\n${text}`)))!, 333);
  expect(bars).toHaveLength(333);
  expect(bars.filter((bar) => bar.cleared || bar.synchronized !== 'all')).toEqual([
    { frame: 70_001, written: 3, changed: 3, scrolled: 0, cleared: true, synchronized: 'some' },
  ]);
  expect(bars.map(({ frame }) => barOf(frame, 100_000, 333))).toEqual([...bars.keys()]);
});

it('drops the count when the script changes', async () => {
  const document = open(update('\\rx').repeat(100_000));
  const counting = table(document);
  document.setText('other', 2);
  expect(await counting).toBeUndefined();
});

async function heatOfAll(frames: string[]) {
  const document = open(`@size 6x2\n${frames.map(update).join('')}`);
  const { step, lastStep } = (await table(document))!;
  const spans = Array.from(step, (step, index) => ({ step, lastStep: lastStep[index] }));
  return (await heat(document, spans))!;
}

it('sorts cells into thirds by how often they were redrawn', async () => {
  const map = await heatOfAll(['abcd', '\\rabcx', '\\rabc', '\\rab', '\\rab', '\\rab']);
  expect(map.bands).toEqual([
    { level: 1, least: 1, most: 2, cells: [{ row: 1, col: 3, length: 1 }] },
    { level: 2, least: 3, most: 4, cells: [] },
    { level: 3, least: 5, most: 6, cells: [{ row: 1, col: 1, length: 2 }] },
  ]);
});

it("keeps the alternate screen's heat off the primary one", async () => {
  const map = await heatOfAll(['\\e[?1049ha', '\\ra', '\\ra', '\\e[?1049l', '$']);
  expect(map.frames).toBe(2);
  expect(map.bands.flatMap(({ cells }) => cells)).toEqual([]);
});
