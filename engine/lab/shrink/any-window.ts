// The smallest script needs its own tiny screen. This finds one that someone can run at a prompt, in
// whatever window they have open, and that leaves the fault in sight.
import { latin1fromString } from '@exodus/bytes/single-byte.js';
import { BackendLost, type Runner } from '../compare/backend.ts';
import { showBoth } from '../compare/both.ts';
import type { FocusOptions } from '../compare/causes.ts';
import type { Comparison } from '../compare/compare.ts';
import { hasRunHere } from '../compare/evidence/source.ts';
import type { Pair } from '../compare/explain.ts';
import { canSample } from '../compare/registry.ts';
import { inOrderOfCause } from '../compare/highlights.ts';
import { differencesOf } from '../compare/verdict.ts';
import { describeDetail, difference, type Detail, type Field } from '../dump/index.ts';
import { resizesOf, scriptUpTo } from '../script/feed.ts';
import { DEFAULT_SIZE, type Script } from '../script/script.ts';
import { anchoredForms } from './anchors.ts';
import { NothingToShrink } from './conditions.ts';
import { backendsDiffer } from './differences.ts';
import { piecesOf } from './pieces.ts';

export interface AnyWindow {
  /** At 80x24. It is the given script itself if that needed no change. */
  script: Script;
  /** What the two backends show of it at 80x24, as a sentence. */
  shows: string;
}

/** A form must work in each of these. Their sides share no factor with each other or with a tab. */
const WINDOWS = [DEFAULT_SIZE, { cols: 133, rows: 41 }, { cols: 47, rows: 13 }];

/** A longer script is no one-liner, and should be shrunk first. */
const MOST_BYTES = 400;

const PROMPT = 'user@host:~$ ';
/** What a window holds when the line is run. It fills the smallest of them. */
const EARLIER = `${PROMPT}ls\r\nnotes\r\n`.repeat(7) + `${PROMPT}printf\r\n`;
const CLEAR = '\x1b[H\x1b[2J';
/** Each takes the next prompt out of the way. A `*` first shows where the cursor was. */
const ENDINGS = ['\r\n', '\x1b[999H', '\x1b[999H\r\n', ''].flatMap((end) => [end, `*${end}`]);

/** The form for a report on a comparison. It is checked on a real terminal if one of them differs. */
export async function reproductionOf(
  whole: Script,
  comparison: Comparison,
  run: Runner,
): Promise<AnyWindow | null> {
  const { at, results, options, causes } = comparison;
  const differences = differencesOf(results, comparison, options);
  const pairs = inOrderOfCause(comparison)
    .flat()
    .flatMap((name): Pair[] => (differences[name] ? [[differences[name].from, name]] : []))
    .filter((pair) => pair.every((name) => hasRunHere(results[name])));
  const pair = pairs.find(([, name]) => !canSample(name)) ?? pairs.at(0);
  if (!pair) return null;
  const group = comparison.groups.find((names) => names.includes(pair[1]))!;
  const cell = causes.find(({ between }) => group.includes(between[1]))?.cell;
  try {
    return await forAnyWindow(at ? scriptUpTo(whole, at) : whole, pair, run, { ...options, cell });
  } catch (error) {
    if (error instanceof BackendLost) return null;
    throw error;
  }
}

/** Null if no form was found, as for a fault that needs a resize. */
export async function forAnyWindow(
  script: Script,
  pair: Pair,
  run: Runner,
  options: FocusOptions = {},
): Promise<AnyWindow | null> {
  if (script.bytes.length > MOST_BYTES || resizesOf(script).length > 0) return null;
  const condition = await backendsDiffer(script, pair, run, options).catch((error: unknown) => {
    if (error instanceof NothingToShrink) return null;
    throw error;
  });
  if (!condition) return null;
  const { field } = condition.divergence;
  const looking = { ...options, scrollback: field === 'scrollback' };
  const inEach = (bytes: string): Script[] =>
    WINDOWS.map((size) => ({ ...script, size, bytes: latin1fromString(bytes), events: [] }));

  /** The shell moves the cursor at once, so a fault of the cursor must leave a mark in the text. */
  const seen = async (each: Script): Promise<Detail | undefined> => {
    const sides = await showBoth(run, pair, each, looking);
    if (typeof sides === 'string') return undefined;
    const { fields, details } = difference(...sides, looking);
    const wanted: Field = field === 'cursor' ? 'text' : field;
    return details[fields.indexOf(wanted)];
  };
  const keepsFault = (bytes: string): Promise<boolean> => all(inEach(bytes), condition.holds);
  const sightOf = async (bytes: string): Promise<string | null> => {
    // Terminals differ in whether clearing the screen adds it to the scrollback.
    const atPrompt = `${looking.scrollback ? '' : EARLIER}${bytes}${PROMPT}`;
    const [first, ...others] = [...inEach(bytes), ...inEach(atPrompt)];
    const detail = await seen(first);
    if (!detail || !(await all(others, seen))) return null;
    return `At 80x24 in ${pair[1]}, ${describeDetail(detail)} as in ${pair[0]}.`;
  };

  const textOf = (each: Script): string => piecesOf(each, (bytes) => [bytes]).join('');
  const asItIs = (await keepsFault(textOf(condition.script))) && (await sightOf(textOf(script)));
  if (asItIs) return { script, shows: asItIs };
  for (const form of anchoredForms(condition.script)) {
    if (!(await keepsFault(CLEAR + form))) continue;
    for (const ending of ENDINGS) {
      const shows = await sightOf(CLEAR + form + ending);
      if (shows) return { script: inEach(CLEAR + form + ending)[0], shows };
    }
  }
  return null;
}

async function all(scripts: Script[], test: (script: Script) => unknown): Promise<boolean> {
  for (const script of scripts) if (!(await test(script))) return false;
  return true;
}
