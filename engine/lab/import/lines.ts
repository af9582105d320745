import { firstIndex } from '../script/sorted.ts';

/** Gives the line, from 1, of any index into a text. */
export function lineFinder(text: string): (index: number) => number {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return (index) => firstIndex(starts.length, (line) => starts[line] > index);
}
