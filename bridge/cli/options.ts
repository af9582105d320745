import { InvalidArgumentError, type Command } from 'commander';

/** A parser for an option that takes a whole number. */
export function wholeNumber(text: string): number {
  if (!/^-?\d+$/.test(text.trim())) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

export function positiveNumber(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError('Give a number above 0.');
  return Number(text);
}

/** Gives milliseconds. */
export function seconds(text: string): number {
  const value = Number(text);
  if (value > 0 && value <= 86_400) return value * 1000;
  throw new InvalidArgumentError('Write a number of seconds, above 0 and up to 86400.');
}

/** A parser for an option that may be given more than once. */
export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

export interface PtyOptions {
  recordInput?: boolean;
  allowWindowOps?: boolean;
}

/** For whatever runs a program on a PTY. */
export function addPtyOptions(command: Command): Command {
  return command
    .option('--record-input', 'keep what is typed in the recording, passwords too')
    .option(
      '--allow-window-ops',
      'let the program resize the terminal, and read its title, clipboard and cells',
    );
}

export function addOwnBackends(command: Command): Command {
  return command.option(
    '--backend <name=command>',
    "add your own emulator: its name, and its adapter's command",
    repeated,
  );
}
