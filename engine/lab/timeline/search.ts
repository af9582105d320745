import { controlDocs } from '../../terminal/index.ts';
import { escapeBytes } from '../script/index.ts';
import { replayer } from './describe.ts';
import { isQuery } from './exchange.ts';
import { cachedByBytes } from './memo.ts';
import { completes, indexOfBytes, type Query, readQuery, touches } from './query.ts';
import { STEP_KINDS, type StepKind } from './step-index.ts';
import { finish, type Task } from './task.ts';
import type { Timeline } from './timeline.ts';
import { onSteps, type Watch } from './watch.ts';

export interface TraceFilter {
  /** Bytes in any notation (`\033[2J`), or a piece of a step's mnemonic, name or meaning. */
  text?: string;
  /** All kinds unless given. */
  kinds?: StepKind[];
  /** Only the queries, and the steps that a reply or typed input follows. */
  exchanges?: boolean;
}

const STEPS_PER_TURN = 2048;
/** Most steps are of these kinds, and need no replay. */
const NEVER_ASK: StepKind[] = ['text', 'cursor', 'erase', 'rendition', 'resize'];

/** The steps that pass a filter, in order. Throws a RangeError for a text that cannot be read. */
export function searchSteps(timeline: Timeline, filter: TraceFilter): Uint32Array {
  return finish(searchingSteps(timeline, filter));
}

export function* searchingSteps(timeline: Timeline, filter: TraceFilter): Task<Uint32Array> {
  const { length } = timeline;
  const wanted = new Set(filter.kinds ?? STEP_KINDS);
  const { text = '' } = filter;
  const query = readQuery(text);
  const matches = text ? matcher(timeline, text, query) : null;
  const isExchange = filter.exchanges ? exchangeMatcher(timeline) : null;
  const found: number[] = [];
  for (let step = 1; step <= length; step++) {
    if (step % STEPS_PER_TURN === 0) yield step / length;
    if (!wanted.has(timeline.kind(step)) || isExchange?.(step) === false) continue;
    if (matches?.(step) !== false) found.push(step);
  }
  if (found.length === 0 && query.error && !filter.kinds) throw query.error;
  return new Uint32Array(found);
}

function exchangeMatcher(timeline: Timeline): (step: number) => boolean {
  const replay = replayer(timeline);
  const asks = cachedByBytes(timeline, (step) => isQuery(replay(step).terminal.describeStep()));
  const answered = new Set(timeline.replies().map(({ step }) => step));
  return (step) =>
    answered.has(step) ||
    timeline.eventsAfter(step).some(({ type }) => type === 'input') ||
    (!NEVER_ASK.includes(timeline.kind(step)) && asks(step));
}

function matcher(timeline: Timeline, text: string, { bytes }: Query): (step: number) => boolean {
  // Case matters in a sequence, so it is ignored only if the script lacks these exact bytes.
  const exact = bytes && indexOfBytes(timeline, bytes) >= 0 ? bytes : null;
  const needles = [text, ...(bytes ? [escapeBytes(bytes)] : [])].map((each) => each.toLowerCase());
  const holds = (words: string): boolean => {
    if (exact) return words.includes(text);
    const lower = words.toLowerCase();
    return needles.some((needle) => lower.includes(needle));
  };
  const decoder = new TextDecoder();
  const replay = replayer(timeline);
  const isNamed = cachedByBytes(timeline, (step) => {
    const { notation, mnemonic, name } = replay(step).terminal.describeStep();
    return holds(`${escapeBytes(timeline.bytesOf(step))}\n${notation}\n${mnemonic}\n${name}`);
  });
  const means = (step: number): boolean => holds(replay(step).terminal.describeStep().meaning);
  // Most meanings depend on the state. SGR's does not, so it can be cached, and SGR is common.
  const sgrMeans = cachedByBytes(timeline, means);
  return (step) => {
    if (exact && touches(timeline, step, exact)) return true;
    const { family, resize, offset, length } = timeline.step(step);
    if (resize) return holds(`@resize ${resize.cols}x${resize.rows}`);
    const sent = timeline.script.bytes;
    if (family === 'text' && sent[offset] >= 0x20)
      return holds(decoder.decode(timeline.bytesOf(step)));
    const isSgr = family === 'rendition' && sent[offset + length - 1] === 0x6d;
    return isNamed(step) || (!exact && (isSgr ? sgrMeans : means)(step));
  };
}

const INTRODUCERS = ['ESC', 'CSI', 'DCS'];

/** Matches a kind of step (`erase`), a mnemonic (`EL`), a piece of a sequence (`?1049`) or bytes. */
export function watchSequences(timeline: Timeline, query: string): Watch {
  const piece = query.trim();
  const word = piece.toLowerCase();
  const kind = STEP_KINDS.find((name) => name === word);
  if (kind) return onSteps((step) => timeline.kind(step) === kind);
  const isName = controlDocs().some(({ mnemonic }) => mnemonic.toLowerCase() === word);
  const { bytes, error } = isName ? { bytes: null, error: null } : readQuery(query);
  if (!bytes && piece === '') throw new RangeError('a breakpoint on a sequence must say which');
  if (
    !isName &&
    !bytes &&
    /^[a-z]{2}[a-z ]*$/i.test(piece) &&
    !INTRODUCERS.includes(piece.slice(0, 3))
  ) {
    throw new RangeError(
      `"${piece}" is no mnemonic (such as DECSTBM) and no kind: the kinds are ${STEP_KINDS.join(', ')}`,
    );
  }
  const replay = replayer(timeline);
  const matches = cachedByBytes(timeline, (step) => {
    const { syntax, mnemonic, notation } = replay(step).terminal.describeStep();
    if (syntax === 'text' || piece === '') return false;
    if (isName) return mnemonic.toLowerCase() === word;
    return escapeBytes(timeline.bytesOf(step)).includes(piece) || notation.includes(piece);
  });
  const wants = (step: number): boolean => timeline.kind(step) !== 'resize' && matches(step);
  if (error && timeline.done) {
    // A query such as `CSI 31` cannot be read as bytes, but may still match a part of a sequence.
    let step = 1;
    while (step <= timeline.length && !wants(step)) step++;
    if (step > timeline.length) throw error;
  }
  return onSteps(bytes ? (step) => completes(timeline, step, bytes) || wants(step) : wants);
}
