// Turns what capture-pane prints into cells. It prints a tab as a tab, line drawing as letters, and
// nothing at all for the orphaned half of a wide character, so columns cannot be counted in it.

import { BLANK, type CellStyle, type DumpCell } from '../../../engine/lab/dump/index.ts';
import type { Size } from '../../../engine/terminal/index.ts';
import { askWidths } from '../reports.ts';
import { applySgr } from '../sgr.ts';
import type { Pane } from './pane.ts';

/** What tmux draws in UTF-8 for each letter of the line-drawing set. */
const LETTERS = '+,-.0`abcdefghijklmnopqrstuvwxyz{|}~';
const DRAWN = '→←↑↓▮◆▒␉␌␍␊°±␤␋┘┐┌└┼⎺⎻─⎼⎽├┤┴┬│≤≥π≠£·';

const CAPTURE_TOKEN = /\x1b\[([\d;:]*)m|\x1b\]8;[^;]*;(.*?)\x1b\\|[^]/gu;

/** A column that holds the rest of a wide character or of a tab. A capture skips it. */
const PADDING = '';

interface Ink {
  style: CellStyle;
  lineDrawing: boolean;
}

/** Reads the cells that a script has left in the pane. This may erase them. */
export async function readCells(pane: Pane, size: Size, script: string): Promise<DumpCell[][]> {
  const inks = await readInks(pane, size, /\]0*8;/.test(script));
  const lines = await pane.capture('-N');
  const isPlain = !/[\t\x80-\xff]/.test(script);
  const texts = isPlain ? lines.map((line) => [...line]) : await peel(pane, size, lines);
  const widths = isPlain ? new Map<string, number>() : await measure(pane, texts.flat());
  return texts.map((row, y) => {
    let next = 0;
    let ink: Ink | undefined;
    return row.map((text, x) => {
      if (text !== PADDING) ink = inks[y][next];
      next += [...text].length;
      const style = ink?.style ?? BLANK.style;
      if (text.trim()) return { style, text: ink?.lineDrawing ? text.replace(/^./, drawn) : text };
      const isRightHalf = Number(widths.get(row[x - 1])) > 1;
      return { style, text: isRightHalf ? '' : text || ' ' };
    });
  });
}

function drawn(letter: string): string {
  return DRAWN[LETTERS.indexOf(letter)] ?? letter;
}

/** For each row, how each of its code points is drawn. */
async function readInks(pane: Pane, { rows }: Size, hasLinks: boolean): Promise<Ink[][]> {
  if (!hasLinks) return inksOf(await pane.capture('-e -N'));
  // A capture ends a link with its row, and does not begin it again in the next.
  const each = Array.from({ length: rows }, (_, y) => pane.capture(`-e -N -S ${y} -E ${y}`));
  return (await Promise.all(each)).flatMap(inksOf);
}

function inksOf(styledLines: string[]): Ink[][] {
  let ink: Ink = { style: {}, lineDrawing: false };
  let link = false;
  return styledLines.map((line) => {
    const inks: Ink[] = [];
    for (const [token, sgr, uri] of line.matchAll(CAPTURE_TOKEN)) {
      if (sgr !== undefined) ink = { ...ink, style: applySgr(ink.style, sgr) };
      else if (uri !== undefined) link = uri !== '';
      else if (token === '\x0e' || token === '\x0f') ink = { ...ink, lineDrawing: token < '\x0f' };
      else inks.push(link ? { ...ink, style: { ...ink.style, link } } : ink);
    }
    return inks;
  });
}

/** Erases one column at a time, from the right. What leaves the capture stood in that column. */
async function peel(pane: Pane, { cols }: Size, lines: string[]): Promise<string[][]> {
  const texts = lines.map(() => Array<string>(cols).fill(' '));
  const used = lines.flatMap((line, y) => (line ? [y + 1] : []));
  let before = lines;
  for (let col = cols; used.length > 0 && col >= 1; col--) {
    await pane.write(used.map((row) => `\x1b[${row};${col}H\x1b[X`).join(''));
    const after = await pane.capture('-N');
    before.forEach((line, y) => {
      if (line === after[y]) return;
      const gone = withoutBlanks(line).slice(withoutBlanks(after[y]).length);
      // One space stays where it is what a mark stands on.
      if (gone) texts[y][col - 1] = gone.replace(/^[\t ]*(?= [\p{M}\p{Cf}])|^[\t ]+/u, '');
      else if (after[y].length > line.length) texts[y][col - 1] = PADDING;
    });
    before = after;
  }
  return texts;
}

function withoutBlanks(line: string): string {
  let end = line.length;
  while (line[end - 1] === ' ' || line[end - 1] === '\t') end--;
  return line.slice(0, end);
}

async function measure(pane: Pane, texts: string[]): Promise<Map<string, number>> {
  await pane.resize(10, 2);
  return askWidths(pane.ask, texts);
}
