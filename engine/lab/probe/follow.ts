// Plays a script on a terminal, and holds its cursor against the engine's after each step.
import type { Cursor } from '../../terminal/index.ts';
import type { CellPlace } from '../dump/index.ts';
import { fromUtf8 } from '../script/index.ts';
import type { Timeline } from '../timeline/index.ts';
import { QUERY, type Answer, type Stage } from './answers.ts';
import {
  isAt,
  maybeSetAfter,
  placesOf,
  whereQuery,
  type MaybeSet,
  type Reporting,
} from './reports.ts';

/** One round trip takes at most so much, so that Ctrl-C and an early divergence end it soon. */
const BATCH = { questions: 1000, characters: 32_000 };

export interface Followed {
  /** The step after which the cursors parted, or else the last at which they were compared. */
  last: { step: number; cursor: CellPlace; differs: boolean } | null;
  /** The steps up to there, or to the end if they never parted, whose report could not be read. */
  unread: number[];
  /** Likewise, the steps after which it was not asked. */
  unasked: number[];
}

interface Look {
  step: number;
  engine: Cursor;
  maybe: MaybeSet;
  question: string;
}

type Seen = Pick<Look, 'step' | 'engine'> & { places: CellPlace[] };

/** The script must hold only what is safe to send, and no resize. */
export async function followCursor(
  timeline: Timeline,
  stage: Stage,
  reporting: Reporting,
): Promise<Followed> {
  const seen: Seen[] = [];
  for await (const [look, answer] of answersTo(looksAt(timeline, reporting), stage)) {
    const { step, engine, maybe } = look;
    const all = placesOf(answer, reporting, maybe);
    const places = all.some((place) => mayWaitAtMargin(place, engine, reporting)) ? [] : all;
    seen.push({ step, engine, places });
    if (places.length > 0 && !places.some((place) => isAt(place, engine))) break;
  }
  await settlePendingWraps(seen, timeline, stage);

  const followed: Followed = { last: null, unread: [], unasked: [] };
  let next = 1;
  for (const { step, engine, places } of seen) {
    for (; next < step; next++) followed.unasked.push(next);
    next++;
    if (places.length !== 1) followed.unread.push(step);
    else followed.last = { step, cursor: places[0], differs: !isAt(places[0], engine) };
    if (followed.last?.differs) break;
  }
  return followed;
}

function* looksAt(timeline: Timeline, reporting: Reporting): Generator<Look> {
  const stepper = timeline.stepperAt(0);
  let maybe: MaybeSet = {};
  let asked = 0;
  for (let step = 1; step <= timeline.length; step++) {
    if (step < timeline.length && wouldDisturb(timeline, step)) continue;
    const sent = textBetween(timeline, asked, step);
    asked = step;
    maybe = maybeSetAfter(sent, maybe);
    const engine = stepper.advanceTo(step).terminal.cursor();
    yield { step, engine, maybe, question: sent + whereQuery(reporting, maybe) };
  }
}

/** Any sequence makes some terminals forget the last character, which REP and combining marks need. */
function wouldDisturb(timeline: Timeline, step: number): boolean {
  return timeline.kind(step) === 'text' && timeline.kind(step + 1) === 'text';
}

function textBetween(timeline: Timeline, after: number, upTo: number): string {
  return fromUtf8(timeline.script.bytes.subarray(timeline.endOf(after), timeline.endOf(upTo)));
}

/** At a right margin, such a terminal's report of a pending wrap is also a place on the screen. */
function mayWaitAtMargin(place: CellPlace, engine: Cursor, reporting: Reporting): boolean {
  const { pendingWrap, hasSideMargins, size } = reporting;
  if (!hasSideMargins || !engine.pendingWrap || engine.col === size.cols) return false;
  if (pendingWrap === 'past-edge') return isAt(place, { row: engine.row, col: engine.col + 1 });
  return pendingWrap === 'next-row' && place.row === engine.row + 1;
}

/**
 * kitty reports a pending wrap as the start of the next row. A move to the right tells the two apart
 * but changes the state, so the script is played a second time. Each move is undone as if the
 * cursor had been where the engine's is: if it was not, that step is the divergence anyway.
 */
async function settlePendingWraps(seen: Seen[], timeline: Timeline, stage: Stage): Promise<void> {
  const open = seen.filter(({ places }) => places.length > 1);
  if (open.length === 0) return;
  const looks = open.map((each, index) => {
    const before = index > 0 ? open[index - 1] : undefined;
    const undo = !before ? '' : before.engine.col === 1 ? '\x1b[D' : 'x';
    const sent = textBetween(timeline, before?.step ?? 0, each.step);
    return { each, question: `${undo}${sent}\x1b[C${QUERY.cursor}` };
  });
  for await (const [{ each }, { cursor }] of answersTo(looks, stage)) {
    const fitting = each.places.filter(
      ({ col }) => Math.min(col + 1, stage.size.cols) === cursor?.col,
    );
    each.places = fitting;
    if (fitting.length !== 1 || !isAt(fitting[0], each.engine)) return;
  }
}

/** Plays them from a fresh screen on. */
async function* answersTo<Item extends { question: string }>(
  items: Iterable<Item>,
  stage: Stage,
): AsyncGenerator<[Item, Answer]> {
  await stage.askAfresh(['']);
  for (const batch of batchesOf(items)) {
    const answers = await stage.ask(batch.map(({ question }) => question));
    for (const [index, item] of batch.entries()) yield [item, answers[index]];
  }
}

function* batchesOf<Item extends { question: string }>(items: Iterable<Item>): Generator<Item[]> {
  let batch: Item[] = [];
  let length = 0;
  for (const item of items) {
    length += item.question.length;
    if (batch.push(item) < BATCH.questions && length < BATCH.characters) continue;
    yield batch;
    [batch, length] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}
