import { terminalsOn } from '../engine/lab/compare/index.ts';
import { findingDisputedWidths, type Finding } from '../engine/lab/lint/index.ts';
import { finishInSlices, quirksThatMattered } from '../engine/lab/timeline/index.ts';
import { PROFILES, QUIRKS, quirksOf, type QuirkName } from '../engine/terminal/index.ts';
import type { LabDocument } from './document.ts';

export interface QuirkRow {
  name: QuirkName;
  on: boolean;
  /** Its value under the script's profile, without any `@quirk` line. */
  byProfile: boolean;
  /** Whether flipping it shows another screen, and from which step. `null`: not tried. */
  mattered: boolean | null;
  step: number | null;
  /** What happens on each side, and the terminals that were measured to stand there. */
  sides: Record<'on' | 'off', { effect: string; terminals: string[] }>;
}

/** Trying a quirk replays the script, which past this size would slow the panels. */
const MOST_BYTES_TRIED = 256 * 1024;

export function profiles(): { name: string; summary: string }[] {
  return Object.entries(PROFILES).map(([name, { summary }]) => ({ name, summary }));
}

export interface Differences {
  quirks: QuirkRow[];
  /** Lint's findings under the rule `width`. */
  widths: Finding[];
}

/** Where the script meets a known difference between terminals; `null` if it changed meanwhile. */
export async function differences(document: LabDocument): Promise<Differences | null> {
  const { timeline } = document;
  const signal = timeline.whileUnchanged();
  const widths = await finishInSlices(findingDisputedWidths(timeline), { signal, sliceMs: 6 });
  return widths ? { widths, quirks: await quirksMet(document) } : null;
}

/** The quirks that the script ran into or sets, with those that change its screen first. */
async function quirksMet({ script, timeline }: LabDocument): Promise<QuirkRow[]> {
  const names = new Set([...timeline.quirksMet(), ...(Object.keys(script.quirks) as QuirkName[])]);
  const tried = script.bytes.length > MOST_BYTES_TRIED ? null : await quirksThatMattered(timeline);
  const rows = [...names].map((name): QuirkRow => {
    const trial = tried?.find(({ quirk }) => quirk === name);
    const side = (which: 'on' | 'off'): QuirkRow['sides']['on'] => ({
      effect: QUIRKS[name][which],
      terminals: terminalsOn(which, name),
    });
    return {
      name,
      on: quirksOf(script.profile, script.quirks)[name],
      byProfile: quirksOf(script.profile)[name],
      mattered: tried ? (trial?.mattered ?? false) : null,
      step: trial?.step ?? null,
      sides: { on: side('on'), off: side('off') },
    };
  });
  return rows.sort((a, b) => Number(b.mattered) - Number(a.mattered));
}
