import { terminalsOn } from '../engine/lab/compare/index.ts';
import { findingDisputedWidths, type Finding } from '../engine/lab/lint/index.ts';
import { finishInSlices, quirksThatMattered } from '../engine/lab/timeline/index.ts';
import {
  PROFILES,
  quirksOf,
  sentencesOf,
  wordOf,
  type QuirkName,
} from '../engine/terminal/index.ts';
import type { LabDocument } from './document.ts';

export interface QuirkRow {
  name: QuirkName;
  /** The word for its value, and for that under the script's profile without any `@quirk` line. */
  word: string;
  byProfile: string;
  /** Whether another value shows another screen, and from which step. `null`: not tried. */
  mattered: boolean | null;
  step: number | null;
  /** What happens with each value, and the terminals that were measured to have it. */
  sides: { word: string; effect: string; terminals: string[] }[];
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
  const [now, byProfile] = [quirksOf(script.profile, script.quirks), quirksOf(script.profile)];
  const rows = [...names].map((name): QuirkRow => {
    const steps = tried?.flatMap(({ quirk, step }) => (quirk === name ? (step ?? []) : []));
    return {
      name,
      word: wordOf(now[name]),
      byProfile: wordOf(byProfile[name]),
      mattered: steps ? steps.length > 0 : null,
      step: steps?.length ? Math.min(...steps) : null,
      sides: Object.entries(sentencesOf(name)).map(([word, effect]) => ({
        word,
        effect,
        terminals: terminalsOn(word, name),
      })),
    };
  });
  return rows.sort((a, b) => Number(b.mattered) - Number(a.mattered));
}
