import type { Command } from 'commander';
import { framesOf, type Frame, type Frames } from '../../engine/lab/frames/index.ts';
import { print, printJson } from './output.ts';
import { addInputAt, loadScript, type PositionOptions } from './position.ts';

const COLUMNS = ['frame', 'offset', 'bytes', 'written', 'changed', 'scrolled'];
const WIDTH = 9;

const row = (values: (string | number)[]): string =>
  values.map((value) => String(value).padStart(WIDTH)).join('');

function printFrame(frame: Frame, index: number): void {
  const { offset, length, written, changed, scrolled } = frame;
  const notes = (['synchronized', 'cleared'] as const).filter((name) => frame[name]);
  print(
    `${row([index + 1, offset, length, written, changed, scrolled])}  ${notes.join(', ')}`.trimEnd(),
  );
}

function summarize({ summary }: Frames): string {
  const { frames, synchronized, cleared, written, changed, scrolled } = summary;
  return (
    `Frames: ${frames}, of which ${synchronized} synchronized and ${cleared} cleared the screen. ` +
    `Cells: ${written} written, ${changed} changed. Rows into the scrollback: ${scrolled}.`
  );
}

export function define(command: Command): void {
  addInputAt(command)
    .option('--json', 'print the frames and their summary as JSON')
    .action(async (file: string, options: PositionOptions & { json?: boolean }) => {
      const found = framesOf(await loadScript(file, options));
      if (options.json) return printJson(found);
      print(row(COLUMNS));
      found.frames.forEach(printFrame);
      print(summarize(found));
      if (found.frames.length === 1 && !found.frames[0].synchronized) {
        print('This script has no writes or pauses to cut it at. `vtlab record` keeps those.');
      }
    });
}
