// The table of backends against cases in docs/conformance.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BackendResult, Runner } from '../../../engine/lab/compare/backend.ts';
import { recordedResult, type Recorded } from '../../../engine/lab/compare/recorded.ts';
import { difference } from '../../../engine/lab/dump/index.ts';
import { root } from '../../support/paths.ts';
import { caseScripts } from '../case-scripts.ts';
import { measure } from './presets.ts';

export const TABLE_PAGE = join(root, 'docs/conformance.md');
const TABLE = /(?<=<!-- table -->\n)[^]*(?=<!-- end of table -->)/;

const COLUMNS: string[] = [
  'xterm',
  'vtlab:xterm',
  'vtlab',
  'tmux',
  'vtlab:tmux',
  'screen',
  'kitty',
  'alacritty',
  'vte',
  'zellij',
  'xterm.js',
  'ghostty',
  'vtlab:smartcli',
];
const CANNOT_SHOW = '–';

/** The page as it should be, from the records of the real terminals and a run of the others. */
export async function tablePage(run: Runner): Promise<string> {
  const recorded = JSON.parse(readFileSync(join(root, 'presets/cases.json'), 'utf8')) as Recorded;
  const versions = new Map<string, string | undefined>();
  const rows: { id: string; letters: string[] }[] = [];
  for (const { id, script } of caseScripts()) {
    const results = await Promise.all(
      COLUMNS.map(
        async (name) => recordedResult(recorded, name, script) ?? measure(run, name, script),
      ),
    );
    COLUMNS.forEach((name, index) => versions.set(name, results[index].version));
    rows.push({ id, letters: lettersOf(results) });
  }
  const line = (cells: string[]): string => `| ${cells.join(' | ')} |`;
  const share = (column: number, like: string): string => {
    const other = COLUMNS.indexOf(like);
    const shown = rows.filter(
      ({ letters }) => ![letters[column], letters[other]].includes(CANNOT_SHOW),
    );
    return `${shown.filter(({ letters }) => letters[column] === letters[other]).length} of ${shown.length}`;
  };
  const parted = rows.filter(({ letters }) =>
    letters.some((letter) => letter > 'A' && letter !== CANNOT_SHOW),
  );
  const table = [
    line(['backend', 'version', 'the same as xterm', 'the same as tmux']),
    line(Array<string>(4).fill('---')),
    ...COLUMNS.map((name, column) =>
      line([
        `\`${name}\``,
        name.startsWith('vtlab') ? '' : String(versions.get(name)),
        share(column, 'xterm'),
        share(column, 'tmux'),
      ]),
    ),
    '',
    `All that can show them agree on ${rows.length - parted.length} of the ${rows.length} cases. These are the other ${parted.length}:`,
    '',
    line(['case', ...COLUMNS]),
    line(['---', ...COLUMNS.map(() => ':-:')]),
    ...parted.map(({ id, letters }) =>
      line([id, ...letters.map((letter) => (letter === 'A' ? '·' : letter))]),
    ),
  ];
  return readFileSync(TABLE_PAGE, 'utf8').replace(TABLE, () => `\n${table.join('\n')}\n\n`);
}

export async function recordTable(run: Runner): Promise<void> {
  writeFileSync(TABLE_PAGE, await tablePage(run));
  console.log('docs/conformance.md: the table');
}

/** One letter for each different outcome in all but styles; A is the first column's. */
function lettersOf(results: BackendResult[]): string[] {
  const outcomes = results.filter((result) => result.status === 'ok').slice(0, 1);
  return results.map((result) => {
    if (result.status !== 'ok') return CANNOT_SHOW;
    const known = outcomes.findIndex(
      (other) => !difference(other, result, { styles: false }).fields[0],
    );
    return String.fromCharCode(65 + (known >= 0 ? known : outcomes.push(result) - 1));
  });
}
