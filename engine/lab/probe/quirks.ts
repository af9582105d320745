// A terminal's side of each quirk. The question is the quirk's preset, and the outcomes are what
// the engine makes of it with each of the quirk's values, so a new quirk needs nothing here.
import { latin1toString } from '@exodus/bytes/single-byte.js';
import { Terminal, type QuirkName, type Size } from '../../terminal/index.ts';
import { quirkValues, wordOf } from '../../terminal/quirk-values.ts';
import type { Side } from '../compare/quirk-sides.ts';
import type { CellPlace } from '../dump/index.ts';
import { fromUtf8, resizesOf, terminalOptions, type Script } from '../script/index.ts';
import { AnswerReader, type Answer, type Stage } from './answers.ts';
import type { Playable } from './cursor-result.ts';
import {
  isAt,
  maybeSetAfter,
  placesOf,
  reliesOnHistory,
  whereQuery,
  type Reporting,
} from './reports.ts';

/** Why asking cannot tell a side. Links hold these keys. */
export const UNTOLD = {
  resize: 'it needs a resize',
  unsent: 'it needs a sequence that probe does not send',
  unseen: 'it shows in the text or the looks, and not in the cursor',
  history: 'in this terminal it depends on what ran before',
  several: 'what this terminal answered fits more than one of its values',
  unread: 'this terminal gave no reply that tells',
};

type Untold = keyof typeof UNTOLD;

interface Trial {
  question: string;
  /** A side, or a key of `UNTOLD`. */
  judge(answer: Answer): Side;
}

/** A preset that is about a reply ends with its query. These are the ones that probe asks anyway. */
const OWN_QUERY = /\x1b\[(6n|\??\d+\$p)$/;

/** A terminal that goes back to this place shows neither outcome, and so none by chance. */
const ODD_HISTORY = '\x1b[5;17H\x1b[?1049h\x1b[?1049l\x1b[H\x1b7';

export async function measureQuirks(
  presets: [QuirkName, Script][],
  playable: (script: Script) => Playable,
  stage: Stage,
  reporting: Reporting,
): Promise<Partial<Record<QuirkName, Side>>> {
  const plans = presets.map(([quirk, preset]) => planFor(quirk, preset, playable, reporting));
  const trials = plans.filter((plan) => typeof plan !== 'string');
  const answers = await stage.askAfresh(trials.map(({ question }) => question));
  return Object.fromEntries(
    plans.map((plan, index) => [
      presets[index][0],
      typeof plan === 'string' ? plan : plan.judge(answers[trials.indexOf(plan)]),
    ]),
  );
}

function planFor(
  quirk: QuirkName,
  preset: Script,
  playable: (script: Script) => Playable,
  reporting: Reporting,
): Trial | Untold {
  if (resizesOf(preset).length > 0) return 'resize';
  const { size } = reporting;
  const { script, leftOut, replaced } = playable(preset);
  const query = OWN_QUERY.exec(latin1toString(preset.bytes))?.[0];
  // A preset about the right edge shows nothing in a wider window, unless it starts further right.
  const starts = ['', `\x1b[${Math.max(size.cols - preset.size.cols, 0) + 1}G`];
  for (const sent of starts.map((start) => start + fromUtf8(script.bytes))) {
    const question = sent + (query ?? '');
    const outcomes = quirkValues(quirk).map((value) => ({
      side: wordOf(value),
      ...outcomeOf(question, { ...preset, quirks: { ...preset.quirks, [quirk]: value } }, size),
    }));
    const [off] = outcomes;
    const sideWhere = (fits: (outcome: typeof off) => boolean): Side => {
      const fitting = outcomes.filter(fits);
      if (fitting.length < 2) return fitting.at(0)?.side ?? 'neither';
      return fitting.length < outcomes.length ? 'several' : 'unread';
    };
    if (outcomes.some(({ reply }) => reply !== off.reply)) {
      const judge: Trial['judge'] = (answer) => {
        const reply = replyIn(answer);
        return reply ? sideWhere((outcome) => outcome.reply === reply) : 'unread';
      };
      return { question, judge };
    }
    if (outcomes.some(({ cursor }) => !isAt(cursor, off.cursor))) {
      const history = reliesOnHistory(sent) ? ODD_HISTORY : '';
      const maybe = maybeSetAfter(sent);
      const judge: Trial['judge'] = (answer) => {
        const places = placesOf(answer, reporting, maybe);
        const has = ({ cursor }: typeof off): boolean =>
          places.some((place) => isAt(place, cursor));
        const side = places.length > 0 ? sideWhere(has) : 'unread';
        return history && side === 'neither' ? 'history' : side;
      };
      return { question: history + sent + whereQuery(reporting, maybe), judge };
    }
  }
  return leftOut + replaced > 0 ? 'unsent' : 'unseen';
}

function outcomeOf(sent: string, script: Script, size: Size): { cursor: CellPlace; reply: string } {
  const reader = new AnswerReader();
  let reply = '';
  const terminal = new Terminal({
    ...terminalOptions({ ...script, size }),
    onReply: (bytes) =>
      reader.read(latin1toString(bytes)).forEach((each) => (reply = replyIn(each))),
  });
  terminal.write(reader.expect(sent));
  return { cursor: terminal.cursor(), reply };
}

function replyIn({ cursor, modes }: Answer): string {
  return cursor ? `${cursor.row};${cursor.col}` : Object.entries(modes).join();
}
