import { PROFILE_NAMES } from '../../terminal/profiles/index.ts';
import { quirkWords, valueNamed } from '../../terminal/quirk-values.ts';
import { QUIRK_NAMES } from '../../terminal/quirks.ts';
import type { Arguments } from './arguments.ts';
import { readCheck, type SyntaxDoc } from './checks.ts';
import { THEMES, type Script } from './script.ts';

interface Directive extends SyntaxDoc {
  /** True for a setting, which stands before the first byte. */
  setting: boolean;
  apply(args: Arguments, script: Script, offset: number, line: number): void;
}

const checking = (type: 'expect' | 'goal'): Directive['apply'] => {
  return (args, script, offset, line) => {
    const check = readCheck(args, type);
    args.end();
    script.events.push({ type, offset, line, check });
  };
};

export const DIRECTIVES: readonly Directive[] = [
  {
    name: 'size',
    usage: '@size COLSxROWS',
    example: '@size 80x24',
    summary: 'The size of the screen at the start. Without it, 80x24.',
    setting: true,
    apply(args, script) {
      script.size = args.size();
    },
  },
  {
    name: 'profile',
    usage: '@profile NAME',
    example: '@profile xterm',
    summary: `Whose behaviour to follow where terminals differ: ${PROFILE_NAMES.join(', ')}.`,
    setting: true,
    apply(args, script) {
      script.profile = args.choice('a profile', PROFILE_NAMES);
    },
  },
  {
    name: 'quirk',
    usage: '@quirk NAME on|off|VALUE',
    example: '@quirk line-edit-keeps-column on',
    summary: 'Sets one difference between terminals, whatever the profile says.',
    setting: true,
    apply(args, script) {
      const quirk = args.choice('a quirk', QUIRK_NAMES);
      const words = quirkWords(quirk);
      const word = words.length > 2 && args.choice(`a value of ${quirk}`, words);
      Object.assign(script.quirks, { [quirk]: word ? valueNamed(quirk, word) : args.flag() });
    },
  },
  {
    name: 'theme',
    usage: '@theme dark|light',
    example: '@theme dark',
    summary: 'Which colours a query is told: white on black, or without it black on white.',
    setting: true,
    apply(args, script) {
      script.theme = args.choice('a theme', THEMES);
    },
  },
  {
    name: 'title',
    usage: '@title TEXT',
    example: '@title Resizing under a full-screen program',
    summary: 'The name of the script. The terminal never sees it.',
    setting: true,
    apply(args, script) {
      const title = args.rest();
      if (title) script.title = title;
    },
  },
  {
    name: 'resize',
    usage: '@resize COLSxROWS',
    example: '@resize 40x10',
    summary: 'Resizes the screen here, as dragging the window would.',
    setting: false,
    apply(args, script, offset, line) {
      script.events.push({ type: 'resize', offset, line, ...args.size() });
    },
  },
  {
    name: 'split',
    usage: '@split',
    example: '@split',
    summary: 'Ends one write and starts the next, even inside a sequence or a character.',
    setting: false,
    apply(_args, script, offset, line) {
      script.events.push({ type: 'split', offset, line });
    },
  },
  {
    name: 'wait',
    usage: '@wait MS',
    example: '@wait 250',
    summary: 'A split with a pause in milliseconds, which only playback heeds.',
    setting: false,
    apply(args, script, offset, line) {
      const [, ms] = args.take(/(\d{1,15}(?:\.\d+)?)(?:\s*ms)?/iy, 'a number of milliseconds');
      script.events.push({ type: 'wait', offset, line, ms: Number(ms) });
    },
  },
  {
    name: 'input',
    usage: '@input "keys"',
    example: '@input "q"',
    summary: 'A note of what was typed here. The terminal never sees it.',
    setting: false,
    apply(args, script, offset, line) {
      script.events.push({ type: 'input', offset, line, bytes: args.bytes() });
    },
  },
  {
    name: 'marker',
    usage: '@marker [LABEL]',
    example: '@marker The menu opens',
    summary: 'A split with a name, shown on the timeline. The terminal never sees it.',
    setting: false,
    apply(args, script, offset, line) {
      script.events.push({ type: 'marker', offset, line, label: args.unquoted() });
    },
  },
  {
    name: 'expect',
    usage: '@expect CHECK',
    example: '@expect row 1 "hello"',
    summary: 'Checks the state at this point. vtlab run exits with 1 if it fails.',
    setting: false,
    apply: checking('expect'),
  },
  {
    name: 'goal',
    usage: '@goal CHECK',
    example: '@goal screen primary',
    summary: "A lesson's task: a check on the final state, which vtlab run ignores.",
    setting: false,
    apply: checking('goal'),
  },
];

export function directiveNamed(name: string): Directive | undefined {
  return DIRECTIVES.find((each) => each.name === name);
}

/**
 * The names that tell a script from other text, and a stray directive from output. `marker` is not
 * one: any text may follow it, and stored scripts and recordings hold such lines as output.
 */
export const DIRECTIVE_NAMES = DIRECTIVES.map(({ name }) => name).filter(
  (name) => name !== 'marker',
);
