// --profile and --quirk, for every command that makes a terminal.
import { InvalidArgumentError, type Command } from 'commander';
import {
  PROFILE_NAMES,
  readQuirkSetting,
  type ProfileName,
  type Quirks,
} from '../../engine/terminal/index.ts';
import { messageOf } from '../errors.ts';

export interface ProfileOptions {
  profile?: ProfileName;
  quirk?: Partial<Quirks>;
}

export function addProfileOptions(command: Command): Command {
  return command
    .option(
      '--profile <name>',
      `the terminal to follow: ${PROFILE_NAMES.join(', ')}`,
      profileOption,
    )
    .option(
      '--quirk <name[=value]>',
      'set a quirk to on, off or a value of its own; may be repeated',
      quirkOption,
    );
}

function profileOption(text: string): ProfileName {
  const name = PROFILE_NAMES.find((known) => known === text.toLowerCase());
  if (name) return name;
  throw new InvalidArgumentError(`Write one of ${PROFILE_NAMES.join(', ')}.`);
}

function quirkOption(text: string, earlier: Partial<Quirks> = {}): Partial<Quirks> {
  try {
    return { ...earlier, ...readQuirkSetting(text.toLowerCase()) };
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}
