// The forms of `convert` that are made to be sent to someone: a link, a saved page, a bug report.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  describeAbsence,
  describeEvidence,
  whyNoEvidence,
  evidenceFor,
  withEvidence,
  type Comparison,
} from '../../engine/lab/compare/index.ts';
import {
  bugReport,
  LOCAL_REPORT_LINK,
  SAVED_PAGE_APP,
  savedPage,
  type Exported,
} from '../../engine/lab/export/index.ts';
import { isLesson, reviewLesson } from '../../engine/lab/lessons/index.ts';
import type { LinkView } from '../../engine/lab/link/index.ts';
import { reproductionOf } from '../../engine/lab/shrink/index.ts';
import { webFolder } from '../paths.ts';
import { exitOn } from '../signals.ts';
import { linkTo, notesOnLink, SET_ADDRESS } from './link.ts';
import { upTo, type InputAt } from './position.ts';

export type SharedTarget = 'link' | 'html' | 'report';

export interface ShareChoices {
  with?: string;
  backend?: string[];
  withInput?: boolean;
}

const OPENS_AS_LESSON =
  'The page opens this as a lesson, without the screens. Only vtlab compare shows them.';

/** `text` is the script as it goes into the link. */
export async function share(
  input: InputAt,
  text: string,
  to: SharedTarget,
  choices: ShareChoices,
): Promise<Exported<string>> {
  const { script, at } = input;
  const view: LinkView = { ...input.view, at: at ?? undefined };
  const linkWith = (each: LinkView): string => linkTo(text, each, choices);
  const asLink = async (each: LinkView, notes: string[]): Promise<Exported<string>> => {
    const link = linkWith(each);
    const faults = await notesOnLesson(text);
    return { data: `${link}\n`, notes: [...faults, ...notes, ...notesOnLink(link)] };
  };
  if (to === 'link' && choices.with === undefined && !choices.backend) {
    const unused =
      view.evidence && (await evidenceFor(view.evidence, script, upTo(script, at))).use.unused;
    return unused ? asLink({ ...view, evidence: undefined }, [unused]) : asLink(view, []);
  }

  // Made first, so that a wrong VTLAB_URL is told before any terminal starts.
  const plainLink = linkWith(view);
  const { withChosen } = await import('./backend-options.ts');
  const { compareInput } = await import('./compare.ts');
  exitOn('SIGINT', 'SIGTERM', 'SIGHUP');
  return withChosen(choices, async (run) => {
    const comparison = await compareInput(
      input,
      { with: choices.with, backend: choices.backend, at },
      run,
    );
    if (to === 'report') {
      const anyWindow = await reproductionOf(script, comparison, run);
      const { withInput } = choices;
      const report = bugReport(script, { comparison, link: plainLink, anyWindow, withInput });
      const notes = report.notes.map((note) =>
        note === LOCAL_REPORT_LINK ? `${note} ${SET_ADDRESS}` : note,
      );
      return { ...report, notes };
    }
    if (choices.with !== undefined) requireInstalled(comparison);
    const proven = withEvidence(script, comparison, view);
    const notes = [
      comparison.summary,
      ...(comparison.evidence?.unused ? [comparison.evidence.unused] : []),
      ...describeEvidence(comparison),
      ...(proven.evidence ? [] : [whyNoEvidence(comparison)]),
    ];
    if (to === 'link') return asLink(proven, isLesson(text) ? [...notes, OPENS_AS_LESSON] : notes);
    const app = readFileSync(join(webFolder(), SAVED_PAGE_APP), 'utf8');
    return { data: savedPage(script, { comparison, link: linkWith(proven), app }), notes };
  });
}

/** The faults that the page would show to a lesson's author. */
async function notesOnLesson(text: string): Promise<string[]> {
  if (!isLesson(text)) return [];
  const { withChosen } = await import('./backend-options.ts');
  const faults = await withChosen({}, (run) => reviewLesson(text, run));
  return faults.map((fault) => `The lesson has a fault. ${fault}`);
}

/** A crash is evidence too, but a backend that is not there has shown nothing. */
function requireInstalled({ results }: Comparison): void {
  for (const [name, result] of Object.entries(results)) {
    if (result.status === 'missing') throw new Error(`${name} ${describeAbsence(result)}`);
  }
}
