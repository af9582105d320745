// A screen as text that reads well in a snapshot file and in its diff.
import type { Cell, Terminal } from '../../engine/terminal/index.ts';

export function plainText(terminal: Terminal): string {
  return terminal.lines().join('\n').trimEnd();
}

/** The styles stand under the text, and not in it, so that its columns stay in line. */
export function styledText(terminal: Terminal): string {
  const { row, col, visible } = terminal.cursor();
  const { cols, rows } = terminal;
  const facts = [
    `${cols}x${rows}`,
    `cursor ${visible ? `at ${row},${col}` : 'hidden'}`,
    ...(terminal.mode('?5') ? ['reverse video'] : []),
  ];
  const runs = Array.from({ length: rows }, (_, index) => styledRuns(terminal, index + 1));
  return [plainText(terminal), `--- ${facts.join(', ')}`, ...runs.flat()].join('\n');
}

function styledRuns(terminal: Terminal, row: number): string[] {
  const runs: { from: number; to: number; text: string; style: string }[] = [];
  for (let col = 1; col <= terminal.cols; col++) {
    const cell = terminal.cell(row, col);
    const style = styleWords(cell);
    if (runs.at(-1)?.style !== style) runs.push({ from: col, to: col, text: '', style });
    const run = runs.at(-1)!;
    run.to = col;
    if (cell.width > 0) run.text += cell.text || ' ';
  }
  return runs
    .filter(({ style }) => style)
    .map(({ from, to, text, style }) => `${row},${from}-${to} [${text.trim()}] ${style}`);
}

function styleWords(cell: Cell): string {
  const { text: _text, width: _width, written: _written, link, sized, ...style } = cell;
  return Object.entries({
    ...style,
    link: link?.uri,
    sized: sized && `${sized.cols}x${sized.rows}`,
  })
    .filter(([, value]) => value !== false && value != null)
    .map(([name, value]) => (value === true ? name : `${name}=${value}`))
    .join(' ');
}
