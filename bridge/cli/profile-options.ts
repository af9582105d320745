// --profile and --quirk, for every command that makes a terminal.
import { InvalidArgumentError, type Command } from 'commander';
import {
  PROFILE_NAMES,
  quirkNamed,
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
    .option('--quirk <name[=on|off]>', 'turn a quirk on or off; may be repeated', quirkOption);
}

function profileOption(text: string): ProfileName {
  const name = PROFILE_NAMES.find((known) => known === text.toLowerCase());
  if (name) return name;
  throw new InvalidArgumentError(`Write one of ${PROFILE_NAMES.join(', ')}.`);
}

function quirkOption(text: string, earlier: Partial<Quirks> = {}): Partial<Quirks> {
  const [, name, value = 'on'] = /^([^=]*)(?:=(.*))?$/s.exec(text.toLowerCase())!;
  if (value !== 'on' && value !== 'off') {
    throw new InvalidArgumentError(`Write ${name}=on or ${name}=off.`);
  }
  try {
    return { ...earlier, [quirkNamed(name)]: value === 'on' };
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}
