// One round of the fuzzer: run, compare, cut each miss down, and fold those of a kind.
import type { Runner, Answered } from '../../engine/lab/compare/backend.ts';
import { showBoth } from '../../engine/lab/compare/both.ts';
import { difference, type DifferenceOptions } from '../../engine/lab/dump/index.ts';
import type { Script } from '../../engine/lab/script/script.ts';
import { escapeBytes } from '../../engine/lab/script/language.ts';
import { isText, piecesOf, stepsOf } from '../../engine/lab/shrink/pieces.ts';
import { shrink } from '../../engine/lab/shrink/shrink.ts';
import { generate } from './generate.ts';
import type { GroupName } from './groups.ts';

export interface Round extends Required<Pick<DifferenceOptions, 'styles' | 'replies'>> {
  pair: [string, string];
  seed: number;
  count: number;
  groups: readonly GroupName[];
  /** How many misses are cut down. */
  shrink: number;
  jobs: number;
}

export interface Tally {
  compared: number;
  /** The numbers of the scripts on which the two differed. */
  missed: number[];
  /** Why a script had no verdict, and how often. */
  skipped: Map<string, number>;
  /** How many of the misses that were cut down came to each kind. */
  kinds: Map<string, number>;
}

/** `report` gets the first miss of each kind, as two lines. */
export async function fuzz(
  run: Runner,
  round: Round,
  report: (miss: string) => void,
): Promise<Tally> {
  const tally: Tally = { compared: 0, missed: [], skipped: new Map(), kinds: new Map() };
  const differs = async (script: Script): Promise<boolean | string> => {
    const sides = await showBoth(run, round.pair, script, { styles: round.styles });
    return typeof sides === 'string' ? sides : difference(...sides, round).fields.length > 0;
  };
  let next = 0;
  const work = async (): Promise<void> => {
    while (next < round.count) {
      const index = next++;
      const script = generate(round.seed, index, round.groups);
      const verdict = await differs(script);
      if (typeof verdict === 'string') {
        if (count(tally.skipped, verdict) === 1)
          report(`#${index} ${oneLine(script)}\n   ${verdict}`);
        continue;
      }
      tally.compared++;
      if (!verdict || tally.missed.push(index) > round.shrink) continue;
      const small = await shrink(script, async (smaller) => (await differs(smaller)) === true).then(
        (result) => result.script,
        () => script, // it did not differ a second time
      );
      if (count(tally.kinds, kindOf(small)) > 1) continue;
      report(`#${index} ${oneLine(small)}\n   ${await describe(run, round, small)}`);
    }
  };
  await Promise.all(Array.from({ length: round.jobs }, work));
  return tally;
}

function count(counts: Map<string, number>, key: string): number {
  return counts.set(key, (counts.get(key) ?? 0) + 1).get(key) as number;
}

/** A script on one line, with each resize as `<COLSxROWS>`. */
export function oneLine(script: Script): string {
  const parts = piecesOf(script, (bytes) => [bytes]).map((piece) =>
    typeof piece === 'string' ? escaped(piece) : `<${piece.cols}x${piece.rows}>`,
  );
  return `${script.size.cols}x${script.size.rows} ${parts.join('')}`;
}

function escaped(bytes: string): string {
  return escapeBytes(Buffer.from(bytes, 'latin1'));
}

/** The controls in a script, without their counts and places. */
function kindOf(script: Script): string {
  const names = piecesOf(script, stepsOf).map((piece) => {
    if (typeof piece !== 'string') return 'resize';
    if (isText(piece)) return /[\x80-\xff]/.test(piece) ? 'unicode' : '';
    const selects = /[hlnpt]$/.test(piece) || piece[1] !== '[';
    return escaped(selects ? piece : piece.replace(/[\d;:]/g, ''));
  });
  return [...new Set(names)].filter(Boolean).sort().join(' ');
}

async function describe(run: Runner, round: Round, script: Script): Promise<string> {
  const sides = await showBoth(run, round.pair, script, { styles: round.styles });
  if (typeof sides === 'string') return sides;
  const found = difference(...sides, round);
  if (found.fields.length === 0) return 'they did not differ a second time';
  const [{ what, values }] = found.details;
  const plain = ['text', 'cursor'].includes(found.fields[0]);
  const shown = plain ? sides.map(screenLine) : values;
  return `${what}: ${round.pair.map((name, side) => `${name} ${shown[side]}`).join('  ≠  ')}`;
}

export function screenLine({ lines, cursor }: Answered): string {
  return `[${lines.join('|')}] @${cursor.row},${cursor.col}`;
}
