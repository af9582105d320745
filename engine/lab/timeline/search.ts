import type { Terminal } from '../../terminal/index.ts';
import { escapeBytes } from '../script/index.ts';
import { STEP_KINDS, type StepKind } from './step-index.ts';
import type { Stepper } from './stepper.ts';
import { finish, type Task } from './task.ts';
import type { Timeline } from './timeline.ts';
import { ofKinds, type Watch } from './watch.ts';

export interface TraceFilter {
  /** Looked for in a step's bytes (`\e[2J`), notation, mnemonic, name and meaning, in any case. */
  text?: string;
  /** All kinds unless given. */
  kinds?: StepKind[];
}

const STEPS_PER_TURN = 2048;

/** The steps that pass a filter, in order. */
export function searchSteps(timeline: Timeline, filter: TraceFilter): Uint32Array {
  return finish(searchingSteps(timeline, filter));
}

export function* searchingSteps(timeline: Timeline, filter: TraceFilter): Task<Uint32Array> {
  const { length } = timeline;
  const wanted = new Set(filter.kinds ?? STEP_KINDS);
  const matches = filter.text ? matcher(timeline, filter.text) : null;
  let found = new Uint32Array(1024);
  let count = 0;
  for (let step = 1; step <= length; step++) {
    if (step % STEPS_PER_TURN === 0) yield step / length;
    if (!wanted.has(timeline.kind(step)) || matches?.(step) === false) continue;
    if (count === found.length) {
      const larger = new Uint32Array(count * 2);
      larger.set(found);
      found = larger;
    }
    found[count++] = step;
  }
  return found.slice(0, count);
}

function matcher(timeline: Timeline, text: string): (step: number) => boolean {
  const needle = text.toLowerCase();
  const holds = (words: string): boolean => words.toLowerCase().includes(needle);
  const decoder = new TextDecoder();
  let stepper: Stepper | null = null;
  const describes = remembered(timeline, (step) => {
    stepper = timeline.stepperAt(step - 1, stepper).advanceTo(step);
    const { notation, mnemonic, name, meaning } = stepper.terminal.describeStep();
    return holds(
      `${escapeBytes(timeline.bytesOf(step))}\n${notation}\n${mnemonic}\n${name}\n${meaning}`,
    );
  });
  return (step) => {
    const { family, resize, offset } = timeline.step(step);
    if (resize) return holds(`@resize ${resize.cols}x${resize.rows}`);
    const isText = family === 'text' && timeline.script.bytes[offset] >= 0x20;
    return isText ? holds(decoder.decode(timeline.bytesOf(step))) : describes(step);
  };
}

const LONGEST_REMEMBERED = 12;
const MOST_REMEMBERED = 50_000;

/** Asks a question once for all short steps with the same bytes: recordings repeat themselves. */
export function remembered<Answer>(
  timeline: Timeline,
  ask: (step: number) => Answer,
): (step: number) => Answer {
  const answers = new Map<string, Answer>();
  const { bytes } = timeline.script;
  return (step) => {
    const [start, end] = [timeline.endOf(step - 1), timeline.endOf(step)];
    if (end - start > LONGEST_REMEMBERED) return ask(step);
    let key: string = timeline.kind(step);
    for (let at = start; at < end; at++) key += String.fromCharCode(bytes[at]);
    const known = answers.get(key);
    if (known !== undefined) return known;
    const answer = ask(step);
    if (answers.size < MOST_REMEMBERED) answers.set(key, answer);
    return answer;
  };
}

/** Hits on a kind of step (`erase`), a mnemonic (`EL`), or a piece of a sequence (`?1049`). */
export function watchSequences(timeline: Timeline, query: string): Watch {
  const word = query.trim().toLowerCase();
  const kind = STEP_KINDS.find((name) => name === word);
  if (kind) return { wants: ofKinds(timeline, kind), read: () => '', hits: () => true };
  // Letters alone name a control; anything else is a piece of the bytes, in which case matters.
  const isName = /^[a-z][a-z0-9]+$/.test(word);
  const piece = query.trim();
  let stepper: Stepper | null = null;
  const matches = remembered(timeline, (step) => {
    stepper = timeline.stepperAt(step - 1, stepper).advanceTo(step);
    return isSequence(stepper.terminal, timeline.bytesOf(step));
  });
  function isSequence(terminal: Terminal, bytes: Uint8Array): boolean {
    const { syntax, mnemonic, notation } = terminal.describeStep();
    if (syntax === 'text') return false;
    if (isName) return mnemonic.toLowerCase() === word;
    return escapeBytes(bytes).includes(piece) || notation.includes(piece);
  }
  return {
    wants: (step) => timeline.kind(step) !== 'resize' && matches(step),
    read: () => '',
    hits: () => true,
  };
}
