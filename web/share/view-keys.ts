// The keys by which a link keeps what the page had open. Links last, so none may change its meaning.
import type { LinkView } from '../../engine/lab/link/index.ts';
import { playhead } from '../state/playhead.svelte.ts';
import { linkEvidence } from '../state/scripts.svelte.ts';
import { ui, type Subject } from '../state/ui.svelte.ts';

type Keys = Record<string, string>;

/** The Keys view has these as a query string. */
const KEYS_VIEW = /^(key|shifted|base|types|bytes)$/;

export function viewKeys(): Keys {
  const { view, viewArgument, subject, tab, peek } = ui;
  return {
    ...(view && { view }),
    ...(viewArgument &&
      (view === 'keys'
        ? Object.fromEntries(new URLSearchParams(viewArgument))
        : { entry: viewArgument })),
    ...(peek && { screen: peek }),
    ...(playhead.scrolledBack > 0 && { scroll: String(playhead.scrolledBack) }),
    ...(tab !== (subject ? 'blame' : 'trace') && { tab }),
    ...(subject && subjectKeys(subject)),
  };
}

function subjectKeys(subject: Subject): Keys {
  if (subject.kind === 'mode') return { blame: `mode:${subject.id}` };
  if (subject.kind !== 'cell') return { blame: subject.kind };
  const { row, col, grid } = subject;
  return { cell: `${row},${col}`, ...(grid !== 'active' && { grid }) };
}

function subjectOf({ cell = '', grid, blame = '' }: Partial<Keys>): Subject | null {
  const [, row, col] = /^([1-9]\d{0,5}),([1-9]\d{0,3})$/.exec(cell) ?? [];
  const isNamed = grid === 'primary' || grid === 'alt' || grid === 'scrollback';
  if (row)
    return { kind: 'cell', row: Number(row), col: Number(col), grid: isNamed ? grid : 'active' };
  if (blame === 'cursor' || blame === 'pen' || blame === 'screen') return { kind: blame };
  const [, id] = /^mode:(\??\d{1,5})$/.exec(blame) ?? [];
  return id ? { kind: 'mode', id } : null;
}

/** Shows the script that has just been opened as its link's sender saw it. */
export function applyLinkView({ keys, evidence }: LinkView): void {
  linkEvidence.value = evidence;
  applyViewKeys({ ...(evidence !== undefined && { view: 'compare' }), ...keys });
}

/** A key or a value that is not known is ignored. */
export function applyViewKeys(keys: Partial<Keys>): void {
  const { view, entry, screen, scroll = '', tab } = keys;
  if (view === 'compare' || view === 'reference') ui.offerView(view, entry);
  else if (view === 'keys') {
    const own = Object.entries(keys as Keys).filter(([key]) => KEYS_VIEW.test(key));
    ui.offerView(view, String(new URLSearchParams(own)));
  } else ui.offerView(null);
  ui.peek = screen === 'primary' || screen === 'alt' ? screen : null;
  ui.subject = subjectOf(keys);
  if (tab === 'trace' || tab === 'problems' || tab === 'replies') ui.offerTab(tab);
  if (!/^\d{1,6}$/.test(scroll)) return;
  // The frame is not here yet, so the number cannot be checked against its scrollback.
  ui.scrolledBack = Number(scroll);
  playhead.onSeek();
}
