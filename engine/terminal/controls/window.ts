import { moveTo } from '../actions/cursor.ts';
import { answers, lists, replyCsi, UNKNOWN_HERE } from '../actions/reply.ts';
import { requestResize } from '../actions/resize.ts';
import type { Machine } from '../machine.ts';
import { storeMode } from '../modes/define.ts';
import { columns } from '../modes/screen-modes.ts';
import { OMITTED, type Params } from '../parser/params.ts';
import type { Profile } from '../profiles/profile.ts';
import { DEC, XTERM } from '../sources.ts';
import { plural } from '../words.ts';
import { csi, csiList, family, noEffect, number } from './define.ts';
import { PART_WORDS, popTitle, pushTitle, reportTitle } from './titles.ts';

/** From here on the first parameter is a number of rows (DECSLPP). */
const FIRST_PAGE_LENGTH = 24;

type Pixels = Profile['theme']['cell'];

function windowSize({ cols, rows, profile }: Machine): Pixels {
  const { width, height } = profile.theme.cell;
  return { width: cols * width, height: rows * height };
}

function displaySize(term: Machine): Pixels {
  return term.profile.theme.display ?? windowSize(term);
}

function displayInCells(term: Machine): Pixels {
  const [display, { cell }] = [displaySize(term), term.profile.theme];
  return {
    width: Math.floor(display.width / cell.width),
    height: Math.floor(display.height / cell.height),
  };
}

/** A dimension that is left out keeps the present size, and 0 takes the display's. */
function dimension(asked: number, unit: number, present: number, display: number): number {
  if (asked === OMITTED) return present;
  return asked === 0 ? display : Math.max(1, Math.floor(asked / unit));
}

function resizeIn(term: Machine, params: Params, unit: Pixels): void {
  const display = displayInCells(term);
  const rows = dimension(params.raw(1), unit.height, term.rows, display.height);
  requestResize(term, dimension(params.raw(2), unit.width, term.cols, display.width), rows);
}

function report(term: Machine, params: Params, body: string): void {
  if (answers(term, 'XTWINOPS', params.raw(0))) replyCsi(term, `${body}t`);
}

function sizeReport(code: number, sizeOf: (term: Machine) => Pixels): Operation[1] {
  return (term, params) => {
    const { width, height } = sizeOf(term);
    report(term, params, `${code};${height};${width}`);
  };
}

function onTitleStack(act: (term: Machine, part: number) => void): Operation[1] {
  return (term, params) =>
    lists(term, 'XTWINOPS', params.raw(0)) ? act(term, params.or(1, 0)) : term.ignore(UNKNOWN_HERE);
}

type Operation = [words: string, run: (term: Machine, params: Params) => void];

const OPERATIONS: Record<number, Operation> = {
  1: ['restore the window', noEffect],
  2: ['minimize the window', noEffect],
  3: ['move the window', noEffect],
  4: [
    'resize the window, in pixels',
    (term, params) => resizeIn(term, params, term.profile.theme.cell),
  ],
  5: ['raise the window', noEffect],
  6: ['lower the window', noEffect],
  7: ['redraw the window', noEffect],
  8: ['resize the screen', (term, params) => resizeIn(term, params, { width: 1, height: 1 })],
  9: ['maximize or restore the window', noEffect],
  10: ['enter or leave full screen', noEffect],
  11: ['ask whether the window is minimized', (term, params) => report(term, params, '1')],
  13: ['ask where the window is', (term, params) => report(term, params, '3;0;0')],
  14: ['ask for the size in pixels', sizeReport(4, windowSize)],
  15: ['ask for the display’s size in pixels', sizeReport(5, displaySize)],
  16: ['ask for a cell’s size in pixels', sizeReport(6, (term) => term.profile.theme.cell)],
  18: [
    'ask for the size in cells',
    sizeReport(8, (term) => ({ width: term.cols, height: term.rows })),
  ],
  19: ['ask for the display’s size in cells', sizeReport(9, displayInCells)],
  20: [
    'ask for the icon’s name',
    (term) => answers(term, 'XTWINOPS', 20) && reportTitle(term, 'iconName'),
  ],
  21: ['ask for the title', (term) => answers(term, 'XTWINOPS', 21) && reportTitle(term, 'title')],
  22: ['push on the title stack', onTitleStack(pushTitle)],
  23: ['pop from the title stack', onTitleStack(popTitle)],
};

function explainResize({ cols, rows }: Machine): string {
  return `resize the screen to ${cols}x${rows}`;
}

function explainOperation(term: Machine, params: Params): string {
  const operation = params.or(0, 0);
  if (operation === 4 || operation === 8) return explainResize(term);
  if (operation === 22 || operation === 23) {
    return `${operation === 22 ? 'save' : 'restore'} ${PART_WORDS[params.or(1, 0)] ?? 'nothing'}`;
  }
  if (operation >= FIRST_PAGE_LENGTH) return `resize the screen to ${term.rows} rows`;
  return OPERATIONS[operation]?.[0] ?? `do nothing: there is no window operation ${operation}`;
}

export const windowControls = family('device', [
  csiList('t', {
    mnemonic: 'XTWINOPS',
    name: 'Window Operations',
    summary: 'Resize or query the window, or save and restore its title.',
    source: XTERM,
    example: '\x1b[8;3;12tsmaller\x1b[18t',
    quirks: ['window-ops-refused'],
    params: [
      {
        name: 'operation',
        default: '0',
        values: {
          ...Object.fromEntries(Object.entries(OPERATIONS).map(([n, [words]]) => [n, words])),
          '24 and up': 'resize to that many rows',
        },
      },
      { name: 'argument', default: 'none' },
    ],
    explain: explainOperation,
    run(term, { params }) {
      const operation = params.or(0, 0);
      if (operation >= FIRST_PAGE_LENGTH) requestResize(term, term.cols, operation);
      else OPERATIONS[operation]?.[1](term, params);
    },
  }),
  csi('$|', {
    mnemonic: 'DECSCPP',
    name: 'Select Columns per Page',
    summary: 'Switch to 80 or 132 columns without clearing the screen.',
    source: DEC,
    example: 'stays\x1b[80$|',
    level: 3,
    quirks: ['window-ops-refused'],
    params: [number('columns', 80)],
    explain: (term, cols) =>
      `${term.cols === cols ? 'resize the screen to' : 'stay at'} ${plural(term.cols, 'column')}`,
    run(term, cols) {
      if (cols !== 80 && cols !== 132) {
        term.ignore('only 80 and 132 can be chosen');
        return;
      }
      if (term.col >= cols) moveTo(term, term.row, cols - 1);
      if (requestResize(term, cols, term.rows)) storeMode(term, columns, cols === 132);
      else term.ignored = term.col === term.colBefore;
    },
  }),
  csi('*|', {
    mnemonic: 'DECSNLS',
    name: 'Select Number of Lines per Screen',
    summary: 'Change the number of rows, up to 255.',
    source: DEC,
    example: 'three rows\x1b[3*|',
    level: 4,
    quirks: ['window-ops-refused'],
    params: [number('rows', 0)],
    explain: (_, rows) => `resize the screen to ${plural(rows, 'row')}`,
    run(term, rows) {
      if (rows >= 1 && rows <= 255) requestResize(term, term.cols, rows);
      else term.ignore('only 1 to 255 rows can be chosen');
    },
  }),
]);
