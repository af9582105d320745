// The comparison of the script as it is shown, for the view, a link and a report alike.
import { proxy } from 'comlink';
import type { Comparison } from '../../engine/lab/compare/index.ts';
import type { Position } from '../../engine/lab/script/index.ts';
import type { AnyWindow } from '../../engine/lab/shrink/index.ts';
import type { Question } from '../../worker/compare.worker.ts';
import type { Survey } from '../../worker/survey.ts';
import { analysis } from '../state/analysis.svelte.ts';
import { playhead } from '../state/playhead.svelte.ts';
import { linkEvidence } from '../state/scripts.svelte.ts';
import { bridgeToken } from '../state/token.svelte.ts';
import { ui } from '../state/ui.svelte.ts';
import { choices } from './choice.svelte.ts';
import { askAboutScript } from './connection.ts';

/** The last comparison that was finished. What is shared is then what the user has seen. */
let last: { key: string; comparison: Comparison } | null = null;

function questionAt(at: Position | null): Question {
  return { ...choices.value, at, cell: ui.cell, evidence: linkEvidence.value };
}

/** It changes whenever the answer may. A token that arrives brings the real terminals. */
export function questionKey(at: Position | null = playhead.position): string {
  return JSON.stringify([analysis.info?.revision, questionAt(at), bridgeToken()]);
}

/** Null if a later survey has cancelled this one. */
export function survey(
  at: Position | null,
  report: (soFar: Survey) => void,
): Promise<Survey | null> {
  return askAboutScript(async (remote) => {
    const key = questionKey(at);
    const comparison = await remote.survey(questionAt(at), proxy(report));
    if (comparison) last = { key, comparison };
    return comparison;
  });
}

export function currentComparison(at: Position | null = playhead.position): Promise<Comparison> {
  return askAboutScript(async (remote) => {
    const key = questionKey(at);
    if (last?.key !== key) last = { key, comparison: await remote.compare(questionAt(at)) };
    return last.comparison;
  });
}

/** A script that shows the comparison's fault in a window of any size, if one is found. */
export function reproductionOf(comparison: Comparison): Promise<AnyWindow | null> {
  return askAboutScript((remote) => remote.reproduction(comparison));
}
