// The options that `compare` and `shrink` share.
import { InvalidArgumentError, type Command } from 'commander';
import { statusForSignal } from '../signals.ts';
import { addInputAt, type PositionOptions } from './position.ts';

export interface BackendOptions extends PositionOptions {
  with?: string;
  styles?: boolean;
  scrollback?: boolean;
  replies?: boolean;
  /** In milliseconds. */
  timeout?: number;
  json?: boolean;
}

export function addBackendOptions(command: Command, withHelp: string): Command {
  return addInputAt(command)
    .option('--with <a,b>', withHelp)
    .option('--no-styles', 'leave out the colours and attributes of cells')
    .option('--no-scrollback', 'leave out the rows above the screen')
    .option('--replies', 'compare the answers to queries as well')
    .option(
      '--timeout <seconds>',
      'for each run of a backend (10, more for a long script)',
      seconds,
    )
    .option('--json', 'print the result as JSON');
}

export function seconds(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= 86_400) return value * 1000;
  throw new InvalidArgumentError('Write a number of seconds, above 0 and up to 86400.');
}

/** Makes these signals end the process through its exit handlers, which stop the terminals. */
export function exitOn(...signals: ('SIGINT' | 'SIGTERM' | 'SIGHUP')[]): void {
  for (const signal of signals) process.once(signal, () => process.exit(statusForSignal(signal)));
}
