// The screen as a script or an agent reads it. Rows and columns count from 0 here, and only here.
import { gridRuns, gridText, gridWidth } from '../../terminal/grid.ts';
import type { Color, Terminal } from '../../terminal/index.ts';
import { paletteColor } from '../../terminal/palette.ts';

interface Row {
  row: number;
  text: string;
}

/** A run of cells in a row; `col_end` is the first column after it. */
interface Span extends Row {
  col_start: number;
  col_end: number;
}

type ErrorRow = Row & { reason: 'red_fg' | 'keyword' };

export interface Snapshot {
  size: { rows: number; cols: number };
  cursor: { row: number; col: number; hidden: boolean };
  lines: ((Row & { sel?: true }) | '...')[];
  title?: string;
  selected?: Span & { reason: 'reverse_or_bg' | 'cursor_line' };
  regions?: { status_bar?: Row; menu_items?: Span[] };
  hints: {
    has_hidden_cursor: boolean;
    screen_reverse: boolean;
    alt_screen: boolean;
    errors?: ErrorRow[];
  };
  /** A hash of the text. */
  hash: number;
  /** A hash of the text, the styles and the cursor. */
  visual_hash: number;
}

type Grid = ReturnType<Terminal['grid']>;

const ERROR_WORD = /(?<![\p{L}\p{N}_])(error|failed|traceback|exception)(?![\p{L}\p{N}_])/iu;

export function takeSnapshot(terminal: Terminal): Snapshot {
  const { rows, cols, lines, cursor, title, altScreen } = terminal.state();
  const grid = terminal.grid();
  const menu = lines.flatMap((_, row) => highlights(grid, row));
  const errors = lines.flatMap((text, row) => errorsOf(grid, { row, text }));
  const lastRow = lines.findLastIndex((text) => text !== '');
  const status = lastRow >= Math.max(rows - 2, 0) ? { row: lastRow, text: lines[lastRow] } : null;
  const row = cursor.row - 1;
  // While a wrap is pending, SmartCLI has the cursor after the last character, not on it.
  const col = cursor.pendingWrap ? cursor.col : cursor.col - 1;

  let selected: Snapshot['selected'];
  if (menu.length > 0) {
    const width = (span: Span): number => span.col_end - span.col_start;
    const widest = menu.reduce((best, span) => (width(span) > width(best) ? span : best));
    selected = { ...widest, reason: 'reverse_or_bg' };
  } else if (cursor.visible) {
    selected = { row, col_start: 0, col_end: cols, text: lines[row], reason: 'cursor_line' };
  }

  const regions = {
    ...(status && { status_bar: status }),
    ...(menu.length > 0 && { menu_items: menu }),
  };
  return {
    size: { rows, cols },
    cursor: { row, col, hidden: !cursor.visible },
    lines: fold(lines, new Set(menu.map((span) => span.row))),
    ...(title !== '' && { title }),
    ...(selected && { selected }),
    ...(Object.keys(regions).length > 0 && { regions }),
    hints: {
      has_hidden_cursor: !cursor.visible,
      screen_reverse: terminal.mode('?5'),
      alt_screen: altScreen,
      ...(errors.length > 0 && { errors }),
    },
    hash: textHash(terminal),
    visual_hash: visualHash(terminal),
  };
}

export function formatSnapshot(snapshot: Snapshot): string {
  const { size, cursor, selected, regions, title, hints } = snapshot;
  const fields = [
    `cursor=r${cursor.row}c${cursor.col}`,
    hints.alt_screen && 'alt_screen',
    cursor.hidden && 'cursor:hidden',
    selected &&
      `selected=r${selected.row}[${selected.col_start}:${selected.col_end}]` +
        `"${selected.text}"(${selected.reason})`,
    regions?.status_bar && `status="${regions.status_bar.text}"`,
    title && `title="${title}"`,
    hints.errors && `errors=${hints.errors.length}`,
    hints.screen_reverse && 'screen_reverse',
  ];
  const body = snapshot.lines.map((line) =>
    line === '...' ? line : `${String(line.row).padStart(3)}${line.sel ? '*' : ' '}| ${line.text}`,
  );
  const header = `[screen ${size.rows}x${size.cols}] ${fields.filter(Boolean).join('  ')}`;
  return [header, ...body].join('\n');
}

export function textHash(terminal: Terminal): number {
  return fnv1a(terminal.lines().join('\n'));
}

export function visualHash(terminal: Terminal): number {
  const grid = terminal.grid();
  let hash = fnv1a(JSON.stringify([terminal.cursor(), terminal.mode('?5')]), textHash(terminal));
  for (let row = 1; row <= grid.rows; row++) {
    hash = fnv1a(JSON.stringify(gridRuns(grid, row)), hash);
  }
  return hash;
}

function fnv1a(text: string, seed = 0x811c9dc5): number {
  let hash = seed;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

function fold(lines: string[], highlighted: Set<number>): Snapshot['lines'] {
  const folded: Snapshot['lines'] = [];
  lines.forEach((text, row) => {
    if (text === '') return;
    if (folded.length > 0 && lines[row - 1] === '') folded.push('...');
    folded.push({ row, text, ...(highlighted.has(row) && { sel: true }) });
  });
  return folded;
}

function highlights(grid: Grid, row: number): Span[] {
  const ranges: [number, number][] = [];
  for (const { col, length, style } of gridRuns(grid, row + 1)) {
    if (!style.inverse && !style.bold && style.bg === null) continue;
    const last = ranges.at(-1);
    if (last?.[1] === col - 1) last[1] += length;
    else ranges.push([col - 1, col - 1 + length]);
  }
  return ranges.map(([from, to]) => ({
    row,
    col_start: from,
    col_end: to,
    text: textBetween(grid, row, from, to),
  }));
}

function textBetween(grid: Grid, row: number, from: number, to: number): string {
  let text = '';
  for (let col = from + 1; col <= to; col++) {
    if (gridWidth(grid, row + 1, col) > 0) text += gridText(grid, row + 1, col) || ' ';
  }
  return text.trim();
}

function errorsOf(grid: Grid, { row, text }: Row): ErrorRow[] {
  if (text === '') return [];
  const red = gridRuns(grid, row + 1).some(
    ({ col, length, style }) =>
      isRed(style.fg) && textBetween(grid, row, col - 1, col - 1 + length) !== '',
  );
  if (red) return [{ row, text, reason: 'red_fg' }];
  return ERROR_WORD.test(text) ? [{ row, text, reason: 'keyword' }] : [];
}

/** Red and bright red, and any other colour that is nearly pure red. */
function isRed(color: Color): boolean {
  if (color === null) return false;
  const rgb = parseInt((typeof color === 'number' ? paletteColor(color) : color).slice(1), 16);
  const red = rgb >> 16;
  return red >= 128 && Math.max((rgb >> 8) & 0xff, rgb & 0xff) <= red / 4;
}
