// The point in a script that a command is about: the one given with --at, or else a link's own.
import type { Command } from 'commander';
import { isEndOf, scriptUpTo, type Position, type Script } from '../../engine/lab/script/index.ts';
import { addInput, loadInput, type Input, type InputOptions } from './input.ts';
import { printError } from './output.ts';

export interface PositionOptions extends InputOptions {
  at?: string;
}

export interface InputAt extends Input {
  /** Null for the end. */
  at: Position | null;
}

export const AT_HELP = "a byte offset, end or last-frame; by default a link's position, or the end";

/** Adds FILE, the options that say how to read it, and --at. */
export function addInputAt(command: Command): Command {
  return addInput(command).option('--at <position>', AT_HELP);
}

/** Null for the end. */
export async function positionOf(
  { script, view }: Pick<Input, 'script' | 'view'>,
  name?: string,
): Promise<Position | null> {
  const at =
    name === undefined
      ? view?.at
      : (await import('../../engine/lab/timeline/index.ts')).positionNamed(script, name);
  return at && !isEndOf(script, at) ? at : null;
}

export function upTo(script: Script, at: Position | null): Script {
  return at ? scriptUpTo(script, at) : script;
}

/** Reads FILE and its position. A link's position is printed, since the user may not know of it. */
export async function loadInputAt(file: string, options: PositionOptions): Promise<InputAt> {
  const input = await loadInput(file, options);
  const at = await positionOf(input, options.at);
  if (at && options.at === undefined) {
    const place = `byte ${at.offset} of ${input.script.bytes.length}`;
    printError(`note: the link's position is ${place}; --at end sets it aside`);
  }
  return { ...input, at };
}

/** Reads FILE up to its position. */
export async function loadScript(file: string, options: PositionOptions): Promise<Script> {
  const { script, at } = await loadInputAt(file, options);
  return upTo(script, at);
}
