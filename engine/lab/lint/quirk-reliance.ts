import { PROFILES } from '../../terminal/profiles/index.ts';
import { type QuirkName, QUIRKS } from '../../terminal/quirks.ts';
import { terminalsOn } from '../compare/quirk-sides.ts';
import type { QuirkEffect, Timeline } from '../timeline/index.ts';
import { type Finding, findingAt } from './finding.ts';

export function relianceOnQuirks(timeline: Timeline, effects: QuirkEffect[]): Finding[] {
  return effects.flatMap(({ quirk, on, step, difference }) => {
    if (step === null) return [];
    const otherSide = on ? 'off' : 'on';
    const terminals = terminalsWhere(quirk, !on);
    if (terminals.length === 0) return [];
    const where = `Flipped, as in ${terminals.join(', ')}`;
    const finding = findingAt(timeline, step, {
      rule: 'quirk',
      message: `The screen relies on the quirk ${quirk}. ${where}: ${difference}.`,
      mend: `${remedy(timeline, step)} There: ${QUIRKS[quirk][otherSide]}`,
    });
    return [{ ...finding, quirk, terminals }];
  });
}

/** The terminals measured on one side of a quirk. If there are none, the profiles on that side. */
function terminalsWhere(quirk: QuirkName, on: boolean): string[] {
  const measured = terminalsOn(on ? 'on' : 'off', quirk);
  if (measured.length > 0) return measured;
  return Object.entries(PROFILES)
    .filter(([name, { quirks }]) => name !== 'default' && quirks.includes(quirk) === on)
    .map(([name]) => name);
}

function remedy(timeline: Timeline, step: number): string {
  return timeline.kind(step) === 'resize'
    ? 'After a resize, draw the screen again and place the cursor with \\e[ROW;COLH.'
    : 'After this step, place the cursor with \\e[ROW;COLH and redraw what it touched, or avoid this case.';
}
