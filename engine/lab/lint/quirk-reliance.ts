import type { QuirkName, QuirkValue } from '../../terminal/index.ts';
import { PROFILE_NAMES, quirksOf } from '../../terminal/profiles/index.ts';
import { isFault, sentenceOf } from '../../terminal/quirk-sentences.ts';
import { wordOf } from '../../terminal/quirk-values.ts';
import { terminalsOn } from '../compare/quirk-sides.ts';
import type { QuirkEffect, Timeline } from '../timeline/index.ts';
import { type Finding, findingAt } from './finding.ts';

/** Whether some terminal has this value. A terminal's plain fault is not the program's to mend. */
export function mayBeFinding(quirk: QuirkName, tried: QuirkValue): boolean {
  return !isFault(quirk, tried) && terminalsWith({ quirk, tried }).length > 0;
}

export function relianceOnQuirks(timeline: Timeline, effects: QuirkEffect[]): Finding[] {
  // The values of a quirk that change the screen in the same way are one finding.
  const groups = new Map<string, QuirkEffect[]>();
  for (const effect of effects) {
    if (effect.step === null || !mayBeFinding(effect.quirk, effect.tried)) continue;
    const key = `${effect.quirk} ${effect.step} ${effect.difference}`;
    groups.set(key, [...(groups.get(key) ?? []), effect]);
  }
  return [...groups.values()].map((group) => {
    const [{ quirk, step, difference, tried }] = group;
    const terminals = [...new Set(group.flatMap(terminalsWith))];
    const isFlip = group.length === 1 && typeof tried === 'boolean';
    const how = isFlip
      ? 'Flipped'
      : `Set to ${group.map((each) => wordOf(each.tried)).join(' or ')}`;
    const sentences = group.map((each) => {
      const where = group.length > 1 ? `In ${terminalsWith(each).join(', ')}` : 'There';
      return `${where}: ${sentenceOf(quirk, each.tried)}`;
    });
    const finding = findingAt(timeline, step!, {
      rule: 'quirk',
      message: `The screen relies on the quirk ${quirk}. ${how}, as in ${terminals.join(', ')}: ${difference}.`,
      mend: [remedy(timeline, step!), ...sentences].join(' '),
    });
    return { ...finding, quirk, terminals };
  });
}

/** The terminals measured to have the value that was tried. If there are none, the profiles with it. */
function terminalsWith({ quirk, tried }: Pick<QuirkEffect, 'quirk' | 'tried'>): string[] {
  const measured = terminalsOn(wordOf(tried), quirk);
  if (measured.length > 0) return measured;
  return PROFILE_NAMES.filter((name) => name !== 'default' && quirksOf(name)[quirk] === tried);
}

function remedy(timeline: Timeline, step: number): string {
  return timeline.kind(step) === 'resize'
    ? 'After a resize, draw the screen again and place the cursor with \\e[ROW;COLH.'
    : 'After this step, place the cursor with \\e[ROW;COLH and redraw what it touched, or avoid this case.';
}
