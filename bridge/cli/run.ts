import type { Command } from 'commander';
import { runScript, type Outcome, type Script } from '../../engine/lab/script/index.ts';
import type { TerminalState } from '../../engine/terminal/types.ts';
import { addInput, loadInput, type InputOptions } from './input.ts';
import { print, printError, printJson } from './output.ts';

export interface RunResult {
  state: TerminalState;
  /** One for each `@expect`. */
  checks: (Outcome & { line?: number })[];
}

export function runResult(script: Script): RunResult {
  const events = script.events.filter(({ type }) => type !== 'goal');
  const { terminal, checks } = runScript({ ...script, events });
  return {
    state: terminal.state(),
    checks: checks.map(({ line, passed, wanted, got, message }) => {
      return { line, passed, wanted, got, message };
    }),
  };
}

export function define(command: Command): void {
  addInput(command)
    .option('--json', 'print the whole state as JSON')
    .action(async (file: string, options: InputOptions & { json?: boolean }) => {
      const { script, name } = await loadInput(file, options);
      const { state, checks } = runResult(script);
      if (options.json) printJson(state);
      else print(state.lines.join('\n'));
      for (const { passed, line, message } of checks) {
        if (passed) continue;
        printError(`${name}: line ${line}: ${message}`);
        process.exitCode = 1;
      }
    });
}
