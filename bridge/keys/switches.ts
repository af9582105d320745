// The modes that `vtlab keys` turns on in the user's terminal, and the way back to how they were.
import type { KeyboardMode } from '../../engine/lab/keys/index.ts';
import { QUERY } from '../../engine/lab/probe/index.ts';

export interface Wanted {
  /** Left out, the keyboard stays as it is. */
  mode?: KeyboardMode;
  mouse?: boolean;
  paste?: boolean;
  focus?: boolean;
}

export interface Switches {
  on: string;
  off: string;
  /** What the terminal's answers say against the wanted mode. */
  doubt?: string;
}

const MOUSE = ['?9', '?1000', '?1002', '?1003', '?1005', '?1006', '?1015', '?1016'];

/** Each mode that is to be decided, and whether it is to be set. */
function modesFor({ mode, mouse, paste, focus }: Wanted): [id: string, isSet: boolean][] {
  const groups: [isWanted: unknown, ids: string[], set: string[]][] = [
    [mode, ['?1', '?66'], mode?.id === 'application' ? ['?1', '?66'] : []],
    [mouse, MOUSE, ['?1002', '?1006']],
    [paste, ['?2004'], ['?2004']],
    [focus, ['?1004'], ['?1004']],
  ];
  return groups.flatMap(([isWanted, ids, set]) =>
    isWanted ? ids.map((id): [string, boolean] => [id, set.includes(id)]) : [],
  );
}

/** Asks how all that will be switched is now. Empty if nothing will be. */
export function questionFor(wanted: Wanted): string {
  const modes = modesFor(wanted).map(([id]) => QUERY.mode(id));
  return modes.join('') + (wanted.mode ? '\x1b[?4m\x1b[?u' : '');
}

/** More terminals know the keypad's own sequences than its mode. */
function switchMode(id: string, isSet: boolean): string {
  if (id === '?66') return isSet ? '\x1b=' : '\x1b>';
  return `\x1b[${id}${isSet ? 'h' : 'l'}`;
}

/** What the terminal did not answer is taken to be off. */
export function switchesFor(wanted: Wanted, answers: string): Switches {
  const modes = modesFor(wanted);
  const found = modes.map(([id]) => id).filter((id) => answers.includes(`[${id};1$y`));
  const set = modes.filter(([, isSet]) => isSet).map(([id]) => id);
  // Resetting any of the mouse's modes ends the tracking, so the resets come first.
  const change = (from: string[], to: string[]): string =>
    [
      ...from.filter((id) => !to.includes(id)).map((id) => switchMode(id, false)),
      ...to.map((id) => switchMode(id, true)),
    ].join('');
  const keyboard = wanted.mode ? keyboardFor(wanted.mode, answers) : { on: '', off: '' };
  return {
    ...keyboard,
    on: change(found, set) + keyboard.on,
    off: keyboard.off + change(set, found),
  };
}

function keyboardFor({ id, enable, disable }: KeyboardMode, answers: string): Switches {
  const level = /\[>4;(\d+)m/.exec(answers)?.[1];
  const flags = /\[\?(\d+)u/.exec(answers)?.[1];
  const [isKitty, isOtherKeys] = [id.startsWith('kitty'), id.startsWith('modify')];
  const switches: Switches = { on: '', off: '' };
  const add = (on: string, off: string): void => {
    switches.on += on;
    switches.off += off;
  };
  if (isOtherKeys || Number(level) > 0)
    add(isOtherKeys ? enable : '\x1b[>4;0m', level ? `\x1b[>4;${level}m` : disable);
  if (isKitty) add(enable, disable);
  else if (Number(flags) > 0) add('\x1b[>0u', '\x1b[<u');

  if (isKitty && !flags)
    switches.doubt = 'This terminal did not answer \\e[?u, so it probably lacks kitty’s protocol.';
  if (isOtherKeys && !level)
    switches.doubt = 'This terminal did not answer \\e[?4m, so it may lack modifyOtherKeys.';
  return switches;
}
