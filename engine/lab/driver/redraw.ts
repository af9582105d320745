import { gridRuns, gridText, gridWidth, styleToSgr, Terminal } from '../../terminal/index.ts';
import type { ScreenName } from '../../terminal/types.ts';

/** Modes that switch screens, resize, change the syntax or hold painting back. */
const NOT_REPLAYED = new Set(['?2', '?3', '?47', '?1047', '?1048', '?1049', '?2026']);

/**
 * Sequences that give a fresh terminal of the same size this one's screens and modes, for a
 * viewer who joins after the history is gone. Scrollback, soft wraps and character sets are lost.
 */
export function redraw(terminal: Terminal): string {
  const { cols, rows, cursor, margins, modes, savedCursors, altMode, sgr, title } =
    terminal.state();
  const initial = new Terminal({ cols, rows }).state().modes;
  const saved = savedCursors.primary;
  const origin = modes['?6'] ? margins : { top: 1, left: 1 };
  return [
    paint(terminal, 'primary'),
    saved ? `\x1b[${saved.row};${saved.col}H\x1b[0;${saved.sgr}m\x1b7` : '',
    altMode ? `\x1b[?${altMode}h${paint(terminal, 'alt')}` : '',
    ...Object.entries(modes)
      .filter(([id, on]) => on !== initial[id] && !NOT_REPLAYED.has(id))
      .map(([id, on]) => `\x1b[${id}${on ? 'h' : 'l'}`),
    `\x1b[${margins.top};${margins.bottom}r`,
    modes['?69'] ? `\x1b[${margins.left};${margins.right}s` : '',
    `\x1b[${cursor.row - origin.top + 1};${cursor.col - origin.left + 1}H`,
    `\x1b[0;${sgr}m\x1b]2;${title}\x07`,
  ].join('');
}

function paint(terminal: Terminal, screen: ScreenName): string {
  const grid = terminal.grid(screen);
  let text = '';
  for (let row = 1; row <= grid.rows; row++) {
    for (const { col, length, style } of gridRuns(grid, row)) {
      text += `\x1b[${row};${col}H\x1b[0;${styleToSgr(style)}m\x1b[${length}X`;
      for (let at = col; at < col + length; at++) {
        if (gridWidth(grid, row, at) > 0) text += gridText(grid, row, at) || '\x1b[C';
      }
    }
  }
  return `${text}\x1b[m`;
}
