import { firstIndex } from '../script/sorted.ts';

/** Gives the line, from 1, of any index into a text. */
export function lineFinder(text: string): (index: number) => number {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return (index) => firstIndex(starts.length, (line) => starts[line] > index);
}

/** Blocks as one text. Each starts with a line break for every line before it, and keeps its lines. */
export function joinBlocks(blocks: string[]): string {
  return blocks.reduce(
    (all, block) => all + block.replace(new RegExp(`^\\n{0,${all.split('\n').length}}`), '\n'),
  );
}
