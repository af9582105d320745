// What a task can ask of a script beyond its final state. A new rule is one entry here.
import { latin1toString } from '@exodus/bytes/single-byte.js';
import { PROFILE_NAMES, Terminal } from '../../terminal/index.ts';
import { PEER_NAMES } from '../compare/registry.ts';
import { playOnEngine, scriptFor } from '../compare/engine-backend.ts';
import { partsOf } from '../script/feed.ts';
import { difference, type Field, type ScreenDump } from '../dump/index.ts';
import { Arguments } from '../script/arguments.ts';
import {
  evaluateCheck,
  fromUtf8,
  quoteBytes,
  runScript,
  terminalOptions,
  type Check,
  type Script,
} from '../script/index.ts';
import { labelOf } from './questions.ts';

/** The scripts that a rule looks at. */
export interface Trial {
  attempt: Script;
  start: Script;
  solution: Script;
  goals: Check[];
}

export interface Rule {
  /** What the learner is asked, as a sentence without its full stop. */
  label: string;
  /** Whether it compares the attempt with the solution, which the lesson must then have. */
  needsSolution?: boolean;
  /** The terminal outside the engine whose screen must be the engine's. */
  peer?: string;
  /** What is wrong with the attempt, if anything is. */
  fault?(trial: Trial): string | undefined;
}

const RULES = {
  'only-append': (): Rule => ({
    label: 'The starting script stays as it is',
    fault({ attempt, start }) {
      const resizes = resizesOf(attempt);
      const isKept =
        latin1toString(attempt.bytes).startsWith(latin1toString(start.bytes)) &&
        resizesOf(start).every((resize, index) => resize === resizes[index]);
      return isKept ? undefined : 'it was changed: add only at its end';
    },
  }),
  'keep-bytes'(args: Arguments): Rule {
    const pieces = [args.bytes()];
    while (args.maybe(/,/y)) pieces.push(args.bytes());
    return {
      label: `It still sends ${pieces.map((piece) => quoteBytes(piece)).join(', then ')}`,
      fault({ attempt }) {
        const sent = latin1toString(attempt.bytes);
        let at = 0;
        for (const piece of pieces) {
          at = sent.indexOf(latin1toString(piece), at);
          if (at < 0) return `${quoteBytes(piece)} is missing or out of place`;
          at += piece.length;
        }
      },
    };
  },
  'same-text': (): Rule => ({
    label: 'No text is left out or printed again',
    needsSolution: true,
    fault({ attempt, solution }) {
      const extra = printedBy(attempt);
      const missing = printedBy(solution).filter((char) => {
        const index = extra.indexOf(char);
        if (index >= 0) extra.splice(index, 1);
        return index < 0;
      });
      if (missing.length > 0) return `it does not print ${quoteSome(missing)}`;
      if (extra.length > 0) return `it also prints ${quoteSome(extra)}`;
    },
  }),
  'same-screen': (): Rule => ({
    label: 'The whole screen is as it should be',
    needsSolution: true,
    fault: ({ attempt, solution }) =>
      resizesOf(attempt).length > resizesOf(solution).length
        ? 'a program cannot send an @resize'
        : screenFault(playOnEngine(solution).dump, playOnEngine(attempt).dump),
  }),
  'also-at'(args: Arguments): Rule {
    const size = args.size();
    return {
      label: `It also works at ${size.cols}x${size.rows}`,
      needsSolution: true,
      fault({ attempt, solution, goals }) {
        const [got, wanted] = [attempt, solution].map((script) => {
          const { terminal, replies } = runScript({ ...script, size });
          return goals.map((goal) => evaluateCheck(goal, terminal, replies).got);
        });
        const at = got.findIndex((value, index) => value !== wanted[index]);
        if (at >= 0) return `${labelOf(goals[at]).toLowerCase()} is ${got[at]}, not ${wanted[at]}`;
      },
    };
  },
  'also-in'(args: Arguments): Rule {
    const peer = PEER_NAMES.find((name) => args.maybe(new RegExp(`${name}$`, 'iy')));
    if (peer) return { label: `${peer} shows the same`, peer };
    const profile = args.choice('a terminal', [...new Set([...PROFILE_NAMES, ...PEER_NAMES])]);
    return {
      label: `The profile ${profile} shows the same`,
      fault({ attempt }) {
        const there = scriptFor(`vtlab:${profile}`, attempt);
        return screenFault(playOnEngine(attempt).dump, playOnEngine(there).dump);
      },
    };
  },
};

/** Reads a `# rule:` line. Throws a ScriptError if it is not a rule. */
export function readRule(text: string, line: number): Rule {
  const args = new Arguments(text.trimEnd(), line);
  args.example = '# rule: keep-bytes "ab", "cd" or # rule: also-at 80x24';
  args.take(/rule\s*:/iy, 'rule:');
  const rule = RULES[args.choice('a rule', Object.keys(RULES) as (keyof typeof RULES)[])](args);
  args.end();
  return rule;
}

/** The cursor and the scrollback are left to the goals, since right answers differ in them. */
const NOT_THE_PICTURE: Field[] = ['cursor', 'cursor-shape', 'scrollback'];

export function screenFault(wanted: ScreenDump, got: ScreenDump): string | undefined {
  const { fields, details } = difference(wanted, got);
  const detail = details.find((_, index) => !NOT_THE_PICTURE.includes(fields[index]));
  return detail && `${detail.what} is ${detail.values[1]}, not ${detail.values[0]}`;
}

function resizesOf({ events }: Script): string[] {
  return events.flatMap((event) =>
    event.type === 'resize' ? `${event.cols}x${event.rows} at ${event.offset}` : [],
  );
}

/** The characters that a script prints, without its blanks. */
function printedBy(script: Script): string[] {
  const terminal = new Terminal(terminalOptions(script));
  let printed = '';
  for (const part of partsOf(script)) {
    if ('cols' in part) continue;
    for (let at = 0, end; at < part.length; at = end) {
      end = terminal.step(part, at);
      if (terminal.lastFamily === 'text') printed += fromUtf8(part.subarray(at, end));
    }
  }
  return [...printed.replace(/\s/g, '')];
}

function quoteSome(chars: string[]): string {
  return quoteBytes(chars.slice(0, 20).join('') + (chars.length > 20 ? '…' : ''));
}
