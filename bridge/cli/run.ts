import type { Command } from 'commander';
import {
  runScript,
  type Outcome,
  type Position,
  type Script,
} from '../../engine/lab/script/index.ts';
import type { TerminalState } from '../../engine/terminal/index.ts';
import { print, printError, printJson } from './output.ts';
import { addInputAt, loadInputAt, type PositionOptions } from './position.ts';

export interface RunResult {
  /** With `scrollbackLines`, the oldest first, if they were asked for. */
  state: TerminalState & { scrollbackLines?: string[] };
  /** One for each `@expect`. */
  checks: (Outcome & { line?: number })[];
  /** What the screen lacks. */
  notes: string[];
}

interface Options extends PositionOptions {
  scrollback?: boolean;
  json?: boolean;
}

/** `at` chooses the screen to show. Every `@expect` is checked, each at its own point. */
export function runResult(script: Script, at: Position | null, scrollback = false): RunResult {
  const events = script.events.filter(({ type }) => type !== 'goal');
  const whole = runScript({ ...script, events });
  const { terminal } = at ? runScript(script, { until: at }) : whole;
  const scrollbackLines = scrollback ? terminal.lines('scrollback') : undefined;
  return {
    state: { ...terminal.state(), scrollbackLines },
    checks: whole.checks.map(({ line, passed, wanted, got, message }) => {
      return { line, passed, wanted, got, message };
    }),
    notes: terminal.skippedImages > 0 ? ['the script draws an image, which the engine skips'] : [],
  };
}

export function define(command: Command): void {
  addInputAt(command)
    .option('--scrollback', 'print the rows that scrolled off too, above the screen')
    .option('--json', 'print the whole state as JSON')
    .action(async (file: string, options: Options) => {
      const { script, name, at } = await loadInputAt(file, options);
      const { state, checks, notes } = runResult(script, at, options.scrollback);
      if (options.json) printJson(state);
      else print([...(state.scrollbackLines ?? []), ...state.lines].join('\n'));
      for (const note of notes) printError(`note: ${note}`);
      for (const { passed, line, message } of checks) {
        if (passed) continue;
        printError(`${name}: line ${line}: ${message}`);
        process.exitCode = 1;
      }
    });
}
