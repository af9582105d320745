// Two backends may part several times in one script. This finds each way in which they do, and
// tells which of them made the difference that someone is looking at.
import { latin1toString } from '@exodus/bytes/single-byte.js';
import { difference, type CellPlace, type Difference } from '../dump/index.ts';
import { resizesOf, scriptUpTo } from '../script/feed.ts';
import type { Script } from '../script/script.ts';
import { Timeline } from '../timeline/timeline.ts';
import type { BackendResult, Runner } from './backend.ts';
import { showBoth } from './both.ts';
import { divergenceOf, firstDivergence, type Divergence } from './divergence.ts';
import { scriptFor } from './engine-backend.ts';
import type { Pair } from './explain.ts';
import { occurrenceInFocus } from './occurrences.ts';
import { isEngine } from './registry.ts';
import { HUGE_BYTES, type DivergenceOptions } from './search.ts';
import { repeatsOf, withFlipped, withoutSteps } from './set-aside.ts';

export interface FocusOptions extends DivergenceOptions {
  /** The cell that the user is looking at. If it does not differ, the first that does is taken. */
  cell?: CellPlace | null;
  /** The user stopped at this step, so what the step has just made differ comes first. */
  atStep?: boolean;
}

/** The divergence that made a difference, and the cell of that difference if it is in one. */
export interface Cause extends Divergence {
  cell: CellPlace | null;
}

export interface Lead {
  divergence: Divergence;
  /** The script in which this is the first divergence: the earlier ones are set aside in it. */
  script: Script;
  /** Set on the one lead that made the difference in focus. It may be a later time that it happened. */
  cause?: Cause;
}

const MOST_ROUNDS = 6;
const REMEMBERED_BYTES = 1 << 16;

/**
 * The divergences in order. After each, the script is changed so that it no longer happens, and the
 * search starts again. It ends when the two agree at the end of the script.
 */
export async function* leadsOf(
  whole: Script,
  pair: Pair,
  anyRun: Runner,
  options: FocusOptions = {},
): AsyncGenerator<Lead> {
  const run = remembering(anyRun);
  const timeline = Timeline.of(scriptFor(pair.find(isEngine) ?? 'vtlab', whole));
  const { styles, scrollback, signal } = options;
  const differenceOn = async (script: Script): Promise<Difference | null> => {
    const sides = await showBoth(run, pair, script, { styles, scrollback, signal });
    return typeof sides === 'string' ? null : difference(...sides, options);
  };
  const atFirst = await differenceOn(whole);
  const previous = scriptUpTo(whole, timeline.positionOf(timeline.length - 1));
  const before = options.atStep && atFirst?.cells.length ? await differenceOn(previous) : null;
  const cell = atFirst && cellInFocus(atFirst, before, options.cell);
  const inFocus = ({ cells, fields, details }: Difference): string | undefined =>
    JSON.stringify(
      cell ? cells.find((each) => isAt(each, cell)) : details[fields.indexOf(atFirst!.fields[0])],
    );
  const focusOn = async (script: Script): Promise<string | undefined> =>
    differenceOn(script).then((found) => (found ? inFocus(found) : undefined));

  const inquiry = { timeline, pair, run, options, differenceOn, inFocus };

  let unexplained = atFirst?.fields.length ? inFocus(atFirst) : undefined;
  let script = whole;
  for (let round = whole.bytes.length > HUGE_BYTES ? 1 : MOST_ROUNDS; round > 0; round--) {
    const found = await firstDivergence(script, pair, run, options);
    if (!found) return;
    const divergence = divergenceOf(timeline, found);
    const { quirks } = found;
    // If a flip in an earlier round is what made this one, the script as written does not have it.
    const isOurDoing = quirks.some(({ name }) => script.quirks[name] !== whole.quirks[name]);
    const canFlip = quirks.length > 0 && !isOurDoing && pair.includes('vtlab');
    const setAside = (from: Script): Script =>
      canFlip
        ? withFlipped(from, found)
        : withoutSteps(from, timeline, repeatsOf(timeline, divergence.step));
    const next = setAside(script);
    const after = await differenceOn(next);
    // Taking a step out moves what follows on both sides, so there only a full mend counts.
    const now = after && inFocus(after);
    const mends = unexplained && after && (canFlip ? now !== unexplained : now === undefined);
    // Once a step is out, a later one may stand in for it: the next text takes a pending wrap.
    const asWritten = { ...whole, quirks: script.quirks };
    const isCause = mends
      ? script.bytes === whole.bytes || (await focusOn(setAside(asWritten))) !== unexplained
      : unexplained &&
        !canFlip &&
        (await focusOn(scriptUpTo(asWritten, divergence.position))) === unexplained;
    if (isCause) unexplained = undefined;
    if (!isOurDoing) {
      const cause = isCause && (await occurrenceInFocus(inquiry, script, divergence, canFlip));
      yield { divergence, script, ...(cause && { cause: { ...cause, cell } }) };
    }
    if (!after?.fields.length) return;
    script = next;
  }
}

function isAt(a: CellPlace, b: CellPlace): boolean {
  return a.row === b.row && a.col === b.col;
}

function cellInFocus(
  now: Difference,
  before: Difference | null,
  chosen?: CellPlace | null,
): CellPlace | null {
  const old = new Set(before?.cells.map(({ row, col }) => `${row},${col}`));
  const first = now.details.at(0)?.cell;
  const found =
    now.cells.find((each) => chosen && isAt(each, chosen)) ??
    now.cells.find(({ row, col }) => before && !old.has(`${row},${col}`)) ??
    (first && first.row > 0 ? first : undefined);
  return found ? { row: found.row, col: found.col } : null;
}

/** Flipping a quirk changes nothing for a real terminal, so a later round reuses its answers. */
function remembering(run: Runner): Runner {
  const answers = new Map<string, BackendResult>();
  return async (name, script, options = {}) => {
    if (isEngine(name) || options.sampleAt || script.bytes.length > REMEMBERED_BYTES) {
      return run(name, script, options);
    }
    const key = JSON.stringify([name, resizesOf(script), latin1toString(script.bytes)]);
    if (!answers.has(key)) answers.set(key, await run(name, script, options));
    return answers.get(key)!;
  };
}
