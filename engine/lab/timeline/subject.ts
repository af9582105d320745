import { modeDocs, styleToSgr, type Terminal } from '../../terminal/index.ts';
import type { Cell, GridName } from '../../terminal/types.ts';
import type { Timeline } from './timeline.ts';
import type { Watch } from './watch.ts';

/** A part of the state that one can blame or break on. */
export type Subject =
  | { kind: 'cell'; row: number; col: number; grid?: GridName }
  | { kind: 'cursor' | 'pen' | 'screen' }
  | { kind: 'mode'; id: string };

/** Reads `ROW,COL`, `cursor`, `pen`, `screen`, or a mode by its number (`?25`) or its mnemonic. */
export function parseSubject(text: string): Subject {
  const word = text.trim().toLowerCase();
  const cell = /^\(?(-?[\d.]*\d)\s*[,;]\s*(-?[\d.]*\d)\)?$/.exec(word);
  if (cell) return checkSubject({ kind: 'cell', row: Number(cell[1]), col: Number(cell[2]) });
  if (word === 'cursor' || word === 'pen' || word === 'screen') return { kind: word };
  const name = word.replace(/^mode[:\s]*/, '');
  const mode = modeDocs().find(
    ({ id, mnemonic }) => name === id || name === mnemonic.toLowerCase(),
  );
  if (mode && name !== '') return { kind: 'mode', id: mode.id };
  if (/^\??\d+$/.test(name)) throw noSuchMode(name);
  throw new RangeError(
    `"${text}" is not ROW,COL (such as 3,14), cursor, pen, screen or a known mode (such as ?25)`,
  );
}

function noSuchMode(id: string): RangeError {
  const twin = id.startsWith('?') ? id.slice(1) : `?${id}`;
  const hint = modeDocs().some((mode) => mode.id === twin)
    ? `there is a mode ${twin}`
    : 'give the number of a known mode, such as ?25';
  return new RangeError(`there is no mode ${id}: ${hint}`);
}

/** Throws a RangeError for a subject that no terminal has. */
export function checkSubject(subject: Subject): Subject {
  if (subject.kind === 'cell') {
    const { row, col } = subject;
    if (![row, col].every((n) => Number.isInteger(n) && n >= 1)) {
      throw new RangeError(
        `there is no cell ${row},${col}: rows and columns are whole numbers, counted from 1`,
      );
    }
  } else if (subject.kind === 'mode') {
    if (!modeDocs().some(({ id }) => id === subject.id)) throw noSuchMode(String(subject.id));
  } else if (!['cursor', 'pen', 'screen'].includes(subject.kind)) {
    throw new RangeError(`there is no kind "${subject.kind}"`);
  }
  return subject;
}

export function nameSubject(subject: Subject): string {
  if (subject.kind === 'mode') return `mode ${subject.id}`;
  if (subject.kind !== 'cell') return `the ${subject.kind}`;
  const { row, col, grid = 'active' } = subject;
  const where = { active: '', primary: ' (primary)', alt: ' (alt)', scrollback: ' (scrollback)' };
  return `cell ${row},${col}${where[grid]}`;
}

/** A cell as a person would quote it: `"A" SGR 1;31`. */
export function describeCell(cell: Cell): string {
  const sgr = styleToSgr(cell);
  const text = cell.width === 0 ? 'the right half of a wide character' : JSON.stringify(cell.text);
  const { sized, image } = cell;
  const content = sized
    ? `${JSON.stringify(sized.text)} over ${sized.cols}x${sized.rows} cells`
    : cell.written && text;
  const shown = image ? `a ${image} image${content ? ` with ${content}` : ''}` : content || 'blank';
  return [shown, sgr === '0' ? '' : `SGR ${sgr}`, cell.link?.uri ?? ''].filter(Boolean).join(' ');
}

/** Hits when a step changes the subject. Unlike blame, it does not follow a cell that moves. */
export function watchSubject(timeline: Timeline, subject: Subject): Watch {
  switch (subject.kind) {
    case 'cell': {
      const { row, col, grid } = subject;
      const read = (terminal: Terminal): string =>
        row > terminal.rows || col > terminal.cols
          ? 'off the screen'
          : describeCell(terminal.cell(row, col, grid));
      return { wants: (step) => timeline.kind(step) !== 'rendition', read };
    }
    case 'cursor':
      return { wants: (step) => timeline.kind(step) !== 'rendition', read: describeCursor };
    case 'pen':
      return { wants: (step) => timeline.kind(step) !== 'text', read: describePen };
    case 'screen':
      return {
        wants: (step) => timeline.lastSwitch(step) === step,
        read: (terminal) => (terminal.altScreen ? 'alt' : 'primary'),
      };
    case 'mode':
      return {
        wants: (step) => timeline.kind(step) !== 'text' && timeline.kind(step) !== 'rendition',
        read: (terminal) => (terminal.mode(subject.id) ? 'set' : 'reset'),
      };
  }
}

function describeCursor(terminal: Terminal): string {
  const { row, col, pendingWrap, visible, shape } = terminal.cursor();
  const notes = `${pendingWrap ? ', wrap pending' : ''}${visible ? '' : ', hidden'}`;
  return `${row},${col}${notes}${shape === 'block' ? '' : `, ${shape}`}`;
}

function describePen(terminal: Terminal): string {
  const pen = terminal.pen();
  const notes = `${pen.protected ? ', protected' : ''}${pen.link ? `, link ${pen.link.uri}` : ''}`;
  return `SGR ${styleToSgr(pen)}${notes}`;
}
