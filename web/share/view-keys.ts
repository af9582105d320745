// The keys by which a link keeps what the page had open. Links last, so none may change its meaning.
import { ui } from '../state/ui.svelte.ts';

export function viewKeys(): Record<string, string> {
  const { view, viewArgument, subject, tab, peek } = ui;
  return {
    ...(view && { view }),
    ...(viewArgument && { entry: viewArgument }),
    ...(peek && { screen: peek }),
    ...((tab === 'problems' || tab === 'replies') && { tab }),
    ...(subject?.kind === 'cell' &&
      subject.grid === 'active' && { cell: `${subject.row},${subject.col}` }),
  };
}

/** A key or a value that is not known is ignored. */
export function applyViewKeys({
  view,
  entry,
  screen,
  tab,
  cell,
}: Record<string, string | undefined>): void {
  if (view === 'compare' || view === 'reference') ui.openView(view, entry);
  else ui.closeView();
  if (screen === 'primary' || screen === 'alt') ui.peek = screen;
  const [, row, col] = /^([1-9]\d{0,3}),([1-9]\d{0,3})$/.exec(cell ?? '') ?? [];
  if (row) ui.subject = { kind: 'cell', row: Number(row), col: Number(col), grid: 'active' };
  if (tab === 'problems' || tab === 'replies') ui.tab = tab;
}
