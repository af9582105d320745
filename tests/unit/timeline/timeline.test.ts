import { describe, expect, it, vi } from 'vitest';
import { makeScript, parseScript, toUtf8 } from '../../../engine/lab/script/index.ts';
import { quirksThatMattered, Timeline } from '../../../engine/lab/timeline/index.ts';
import { Terminal } from '../../../engine/terminal/index.ts';
import { timelineOf } from './scripts.ts';

const pieces = (timeline: Timeline) =>
  Array.from({ length: timeline.length }, (_, index) =>
    timeline.step(index + 1).resize
      ? 'resize'
      : new TextDecoder().decode(timeline.bytesOf(index + 1)),
  );
const ofText = (text: string) => makeScript({ bytes: toUtf8(text) });

describe('steps', () => {
  it('are sequences, controls, runs of text and resizes', () => {
    const timeline = timelineOf('10x4', 'ab', 'c\\r\\n\\e[1;31m', '@resize 8x3', '\\e]2;t\\a');
    expect(pieces(timeline)).toEqual(['abc', '\r', '\n', '\x1b[1;31m', 'resize', '\x1b]2;t\x07']);
    expect(timeline.step(5)).toMatchObject({ offset: 12, length: 0, resize: { cols: 8, rows: 3 } });
    expect(timeline.stepOfByte(6)).toBe(4);
  });

  it('end a run of text at a pause, but not a sequence or a character', () => {
    const timeline = timelineOf(
      '10x4',
      'l',
      '@wait 9',
      's\\e[3',
      '@wait 9',
      '1m\\xe6',
      '@split',
      '\\xbc\\xa2x',
    );
    expect(pieces(timeline)).toEqual(['l', 's', '\x1b[31m', '漢', 'x']);
  });

  it('tell resizes at one offset apart', () => {
    const timeline = timelineOf('10x4', 'a', '@resize 5x4', '@resize 6x4', 'b');
    expect([1, 2, 3, 4].map((step) => timeline.positionOf(step))).toEqual([
      { offset: 1, resizes: 0 },
      { offset: 1, resizes: 1 },
      { offset: 1, resizes: 2 },
      { offset: 2, resizes: 0 },
    ]);
    expect(timeline.terminalAt({ offset: 1, resizes: 1 }).cols).toBe(5);
    expect(timeline.terminalAt({ offset: 1, resizes: 9 }).cols).toBe(6);
  });

  it('can be entered: a position may lie inside a run of text', () => {
    expect(timelineOf('10x1', 'hello').terminalAt({ offset: 2, resizes: 0 }).lines()).toEqual([
      'he',
    ]);
  });

  it('have the times of the pauses before them', () => {
    const timeline = timelineOf('10x4', 'a', '@wait 100', 'b\\r', '@wait 50', 'c', '@wait 7');
    expect([1, 2, 3, 4].map((step) => timeline.timeOf(step))).toEqual([0, 100, 100, 150]);
    expect([0, 99, 100, 150].map((ms) => timeline.stepAtTime(ms))).toEqual([1, 1, 3, 4]);
    expect(timeline.duration).toBe(157);
  });

  it('are marked where the alternate screen shows and where the size changes', () => {
    const timeline = timelineOf('10x4', 'a\\e[?1049hb', '@resize 5x4', '\\e[?1049l\\e[?47h');
    expect(timeline.marks()).toEqual({
      alt: [
        [2, 4],
        [6, 6],
      ],
      resizes: [4],
    });
  });
});

describe('a long script', () => {
  const long = 'a line of text\r\n'.repeat(100_000);

  it('is not replayed from its start by typing at its end', () => {
    const timeline = Timeline.of(ofText(long));
    const step = vi.spyOn(Terminal.prototype, 'step');
    timeline.update(ofText(`${long}x`));
    timeline.advance();
    expect(step.mock.calls.length).toBeLessThan(timeline.length / 4);
    step.mockClear();
    timeline.update(ofText(`${long}xy`));
    timeline.advance();
    expect(step.mock.calls.length).toBeLessThan(1000);
    step.mockRestore();
    expect(timeline.terminalAt(timeline.length).lines().at(-1)).toBe('xy');
  });

  it('can be cancelled, used as far as it got, and resumed', async () => {
    const timeline = new Timeline(ofText(long));
    const stop = new AbortController();
    const onProgress = (fraction: number) => fraction > 0.1 && stop.abort();
    expect(await timeline.build({ signal: stop.signal, sliceMs: 0, onProgress })).toBe(false);
    expect(timeline.progress).toBeLessThan(0.2);
    expect(timeline.terminalAt(1).lines()[0]).toBe('a line of text');
    expect(await timeline.build()).toBe(true);
    expect(timeline).toHaveLength(300_000);
  });

  it('still checks replies after a flood of them was dropped', () => {
    const text = (end: string) => `\\e[6n\n${'\\e[5n'.repeat(100_000)}\n${end}`;
    const timeline = Timeline.of(parseScript(text('@expect reply "\\e[0n"')));
    expect(timeline.checks()).toMatchObject([{ passed: true }]);
    timeline.update(
      parseScript('\\e[6n\\e[5n\\e[5n\\e[5n\n@expect reply "\\e[1;1R\\e[0n\\e[0n\\e[0n"'),
    );
    timeline.advance();
    expect(timeline.checks()).toMatchObject([{ passed: true }]);
  });
});

describe('quirks that mattered', () => {
  const effect = async (timeline: Timeline) =>
    (await quirksThatMattered(timeline)).find(({ quirk }) => quirk === 'line-edit-keeps-column');

  it('include one whose flip shows another screen, with the step', async () => {
    expect(await effect(timelineOf('10x3', 'abc\\e[Lx'))).toEqual({
      quirk: 'line-edit-keeps-column',
      on: false,
      tried: true,
      mattered: true,
      step: 2,
      difference: 'row 1 is "   x", not "x"',
    });
  });

  it('leave out one whose effect the script undoes', async () => {
    expect(await effect(timelineOf('10x3', 'abc\\e[L\\rx'))).toMatchObject({
      mattered: false,
      step: null,
    });
  });

  it('include one that showed only on the alternate screen', async () => {
    const timeline = timelineOf('10x3', '\\e[?1049habc\\e[Lx\\e[?1049l');
    expect(await effect(timeline)).toMatchObject({ mattered: true, step: 3 });
  });
});
