import { modeDocs, type Terminal } from '../../terminal/index.ts';
import type { Check } from './script.ts';

/** Checks that hold the terminal's present state: every row, and whatever is not the default. */
export function pinState(terminal: Terminal): Check[] {
  const { cols, rows, lines, cursor, margins, modes, ...state } = terminal.state();
  const checks: Check[] = [{ what: 'screen', screen: state.altScreen ? 'alt' : 'primary' }];
  lines.forEach((text, index) => checks.push({ what: 'row', row: index + 1, text }));
  checks.push({ what: 'cursor', row: cursor.row, col: cursor.col });
  if (cursor.pendingWrap) checks.push({ what: 'pending-wrap', on: true });
  checks.push({ what: 'pen', sgr: state.sgr });
  if (margins.top !== 1 || margins.bottom !== rows) {
    checks.push({ what: 'margins', top: margins.top, bottom: margins.bottom });
  }
  if (margins.left !== 1 || margins.right !== cols) {
    checks.push({ what: 'side-margins', left: margins.left, right: margins.right });
  }
  for (const { id, initial } of modeDocs()) {
    if (id in modes && modes[id] !== initial) checks.push({ what: 'mode', id, on: modes[id] });
  }
  if (state.title) checks.push({ what: 'title', text: state.title });
  return checks;
}
