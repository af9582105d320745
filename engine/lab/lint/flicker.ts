// Ways of repainting that flicker, or that spoil the scrollback.
import { plural } from '../../terminal/words.ts';
import { findingRepaints, mayRepaint, type Repaint } from '../frames/repaints.ts';
import type { Task } from '../timeline/task.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { countFault, type Finding, findingAt, type LintRule, type Tally } from './finding.ts';

interface Rule {
  rule: LintRule;
  /** The step at fault, or 0. `last` is the repaint before, of those that print. */
  stepOf(repaint: Repaint, last: Repaint | undefined): number;
  /** Any program does it now and then. From this many times on it is a finding, if it is also a habit. */
  least: number;
  message(repaint: Repaint): string;
  mend: string;
}

/** A habit is a third of the repaints, or so many that the others do not matter. */
const HABIT = { share: 1 / 3, count: 10 };
/** Editors and pagers redraw all at the press of some keys, so theirs must be nearly every repaint. */
const KEYED_HABIT = { share: 3 / 4, least: 5 };
const SYNCHRONIZE = 'Put each frame between \\e[?2026h and \\e[?2026l';

/** Whether it draws what was there before, or is one of several in a row that all erase. */
function drawsAgain(repaint: Repaint, last: Repaint | undefined): boolean {
  const { ink, inkBefore, inkRows, written, acts, isAskedFor, turnsPage } = repaint;
  if (written === 0 || inkBefore === 0 || acts.hasPrompt || isAskedFor || turnsPage) return false;
  const followsErasure = Boolean(last?.acts.erases);
  const isMostlySame =
    repaint.compare().kept * 2 >= Math.max(ink, inkBefore) && (inkRows > 1 || followsErasure);
  return (
    isMostlySame || (followsErasure && inkRows > 1 && ink * 2 >= inkBefore && inkBefore * 2 >= ink)
  );
}

const RULES: Rule[] = [
  {
    rule: 'erase-and-redraw',
    stepOf: (repaint, last) =>
      repaint.acts.erases && !repaint.synchronized && drawsAgain(repaint, last)
        ? repaint.acts.erases
        : 0,
    least: 2,
    message: ({ cleared }) =>
      `${cleared ? 'The screen is' : 'Rows are'} erased and drawn again outside a synchronized update, so a terminal may show the blank in between.`,
    mend: `${SYNCHRONIZE}. Or do not erase first: write over the old text, and end each row with \\e[K.`,
  },
  {
    rule: 'needless-redraw',
    stepOf({ step, acts, written, compare, ink, inkRows, isAskedFor, turnsPage }) {
      if (isAskedFor || acts.hasPrompt || turnsPage) return 0;
      const isWhole = acts.goesBack > 0 && inkRows >= 3 && written >= 40 && written * 4 >= ink * 3;
      return isWhole && compare().changed * 10 <= written ? step : 0;
    },
    least: 3,
    message: ({ written, compare }) =>
      `The whole screen is drawn again for a small change: ${plural(written, 'cell')} written, ${compare().changed} changed.`,
    mend: 'Keep the last frame, and write only the rows or cells that differ from it.',
  },
  {
    rule: 'scrollback-wiped',
    stepOf: (repaint, last) =>
      repaint.acts.wipesScrollback && repaint.inkRows >= 2 && drawsAgain(repaint, last)
        ? repaint.acts.wipesScrollback
        : 0,
    least: 1,
    message: () =>
      'A repaint erases the scrollback, so the user loses their history and their place in it.',
    mend: 'Leave out \\e[3J and \\ec. Keep the frame lower than the screen, or draw it on the alternate screen (\\e[?1049h).',
  },
  {
    rule: 'scrollback-copies',
    stepOf: ({ acts, pushed, copies, isAskedFor }) =>
      copies > 0 && copies * 2 >= pushed && !isAskedFor ? acts.goesBack : 0,
    least: 1,
    message: ({ copies }) =>
      `A repaint pushes ${plural(copies, 'row')} into the scrollback that the last one had put there. The cursor cannot go up into the scrollback to draw over them.`,
    mend: 'Keep what is redrawn lower than the screen, and print finished rows once. Or draw on the alternate screen (\\e[?1049h).',
  },
  {
    rule: 'cursor-jumps',
    stepOf: ({ acts: { jumps, firstJump }, synchronized }) =>
      jumps >= 3 && !synchronized ? firstJump : 0,
    least: 3,
    message: ({ acts: { jumps } }) =>
      `The cursor is visible while it jumps to ${jumps} places to draw, so it may flash at any of them.`,
    mend: `Hide it with \\e[?25l while you draw, and show it with \\e[?25h once it is in its place. Or ${SYNCHRONIZE.replace('Put', 'put')}.`,
  },
  {
    rule: 'update-not-ended',
    stepOf: ({ isUnended, step }) => (isUnended ? step : 0),
    least: 1,
    message: () =>
      'A synchronized update is not ended, so the terminal shows nothing new until it gives up waiting.',
    mend: 'Send \\e[?2026l at the end of each frame, also where drawing fails or stops early.',
  },
];

export function* findingFlicker(timeline: Timeline): Task<Finding[]> {
  if (!mayRepaint(timeline.script)) return [];
  const [free, keyed] = [0, 1].map(() => ({
    tallies: RULES.map((): Tally => new Map()),
    repaints: 0,
  }));
  let last: Repaint | undefined;
  yield* findingRepaints(timeline.script, (repaint) => {
    const group = repaint.awaitsKey ? keyed : free;
    RULES.forEach(({ rule, stepOf, least, message, mend }, at) => {
      const step = stepOf(repaint, last);
      if (step > 0)
        countFault((least > 1 ? group : free).tallies[at], rule, step, () =>
          findingAt(timeline, step, { rule, message: message(repaint), mend }),
        );
    });
    if (repaint.written === 0) return;
    last = repaint;
    group.repaints++;
  });
  return RULES.flatMap(({ least }, at) => {
    const found = [...free.tallies[at].values()].filter(
      ({ count }) =>
        least === 1 ||
        count >=
          Math.max(least, Math.min(HABIT.count, (free.repaints + keyed.repaints) * HABIT.share)),
    );
    if (found.length > 0) return found;
    const enough = Math.max(KEYED_HABIT.least, keyed.repaints * KEYED_HABIT.share);
    return [...keyed.tallies[at].values()].filter(({ count }) => count >= enough);
  });
}
