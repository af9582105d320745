// What the Keys view shows: an action under the present modes, and under each other one.
import { KEYBOARD_MODES, sentBy } from '../engine/lab/keys/index.ts';
import { ByteBuffer, escapeBytes, Unit } from '../engine/lab/script/index.ts';
import {
  decodeInput,
  encodeAction,
  type InputAction,
  type InputEvent,
  type KeyEvent,
  keyName,
  parseKey,
  Terminal,
  type TerminalState,
} from '../engine/terminal/index.ts';
import type { LabDocument } from './document.ts';

/** What an action sends, in script notation. Empty if it sends nothing. */
export interface Sends {
  bytes: string;
  /** What holding it down and letting go send, where that is something else. */
  then: [label: string, bytes: string][];
}

export interface ModeRow extends Sends {
  name: string;
  enable: string;
  collisions: string[];
}

export interface Decoded {
  bytes: string;
  description: string;
  /** Null for a reply, and for what is not known. */
  action: InputAction | null;
}

const MOST_EVENTS = 50;

type Mode = { name: string; enable: string };
const setting = (name: string, modes: string): Mode => ({
  name,
  enable: modes && `\x1b[?${modes}h`,
});

const MODES: Record<InputAction['kind'], readonly Mode[]> = {
  key: KEYBOARD_MODES,
  text: KEYBOARD_MODES,
  paste: [setting('plain', ''), setting('bracketed paste', '2004')],
  focus: [setting('no reports', ''), setting('focus reports', '1004')],
  mouse: [
    setting('presses only (X10)', '9'),
    setting('buttons', '1000'),
    setting('buttons, UTF-8', '1000;1005'),
    setting('buttons, urxvt', '1000;1015'),
    setting('buttons, SGR', '1000;1006'),
    setting('drags, SGR', '1002;1006'),
    setting('all motion, SGR', '1003;1006'),
    setting('all motion, pixels', '1003;1016'),
    setting('wheel as arrows', '1049;1007'),
  ],
};

/** The row for the terminal as it is now, and one for each mode on a fresh terminal. */
export function table(
  _: LabDocument,
  action: InputAction,
  now: TerminalState,
): { now: ModeRow; modes: ModeRow[] } {
  const modes = MODES[action.kind].map((mode) => {
    const terminal = new Terminal({ cols: 1, rows: 1 });
    terminal.write(mode.enable);
    // A click that was decoded from bytes may lie beyond the script's screen.
    const room = { cols: Infinity, rows: Infinity, cellPixels: now.cellPixels };
    return rowOf(mode, action, { ...terminal.state(), ...room });
  });
  return { now: rowOf({ name: modesInWords(action, now), enable: '' }, action, now), modes };
}

function rowOf({ name, enable }: Mode, action: InputAction, state: TerminalState): ModeRow {
  const shown = (each: InputAction): string => escapeBytes(encodeAction(each, state));
  const bytes = shown(action);
  const then: Sends['then'] = [];
  if (action.kind === 'key') {
    const repeat = shown({ ...action, type: 'repeat' });
    if (repeat !== bytes) then.push(['repeat', repeat]);
    then.push(['release', shown({ ...action, type: 'release', text: undefined })]);
  } else if (action.kind === 'mouse' && action.event === 'press') {
    then.push(['release', shown({ ...action, event: 'release' })]);
  }
  return {
    name,
    enable: escapeBytes(enable),
    bytes,
    then: then.filter(([, later]) => later !== ''),
    collisions: action.kind === 'key' ? collisionsOf(action, state) : [],
  };
}

/** With Num Lock on, Enter is still Enter to whoever pressed it. */
function collisionsOf(key: KeyEvent, state: TerminalState): string[] {
  const itself = keyName(key).replace(/(Caps|Num)Lock-/g, '');
  return sentBy(key, state).collisions.filter((name) => name !== itself);
}

/** The modes that are on, of those that bear on this kind of action. */
function modesInWords({ kind }: InputAction, { modes, keyboard, level }: TerminalState): string {
  const on = (ids: string): string[] =>
    ids
      .split(' ')
      .filter((id) => modes[id])
      .map((id) => `mode ${id}`);
  const ofKeys = [
    keyboard.kittyFlags > 0 && `kitty flags ${keyboard.kittyFlags}`,
    keyboard.modifyOtherKeys > 0 && `modifyOtherKeys ${keyboard.modifyOtherKeys}`,
    level === 0 && 'VT52',
    ...on('?1 ?66 ?67 20'),
  ].filter(Boolean);
  const legacy = keyboard.legacy ? `legacy, as in ${keyboard.legacy}` : 'legacy';
  if (kind === 'key' || kind === 'text') return ofKeys.join(', ') || legacy;
  const ids = {
    paste: '?2004',
    focus: '?1004',
    mouse: '?9 ?1000 ?1002 ?1003 ?1005 ?1006 ?1015 ?1016 ?1007',
  };
  return on(ids[kind]).join(', ') || `no ${kind} mode`;
}

/** Names the events in bytes that are written as in a script, or with `^[` for ESC. */
export function decode(_: LabDocument, written: string): { events: Decoded[]; more: number } {
  const text = written.replaceAll('^[', '\\e');
  const [unit, out] = [new Unit(), new ByteBuffer()];
  for (let at = 0; at < text.length; at = unit.end) {
    unit.read(text, at);
    if (unit.fault) throw new Error(unit.fault);
    unit.writeTo(out);
  }
  const bytes = out.toBytes();
  const all = decodeInput(bytes);
  const events = all.slice(0, MOST_EVENTS).map((event) => ({
    bytes: escapeBytes(bytes.subarray(event.offset, event.offset + event.length)),
    description: event.description,
    action: actionOf(event),
  }));
  return { events, more: all.length - events.length };
}

function actionOf(event: InputEvent): InputAction | null {
  switch (event.kind) {
    case 'key':
      return keyAction(event.key, event);
    case 'text':
      return /^[ -~]$/.test(event.text)
        ? keyAction(event.text)
        : { kind: 'text', text: event.text };
    case 'paste':
      return { kind: 'paste', text: event.text };
    case 'focus':
      return { kind: 'focus', focused: event.focused };
    case 'mouse': {
      const { button, modifiers, row, col } = event;
      if (typeof button === 'number' || row < 1 || col < 1) return null;
      return {
        kind: 'mouse',
        event: event.event,
        row: row - 1,
        col: col - 1,
        button: button ?? 'left',
        modifiers,
      };
    }
    default:
      return null;
  }
}

function keyAction(
  name: string,
  told: { text?: string; shifted?: string; base?: string } = {},
): InputAction | null {
  try {
    const key = parseKey(name);
    const { text = key.text, shifted = key.shifted, base } = told;
    return { kind: 'key', ...key, text, shifted, base };
  } catch {
    return null; // kitty's protocol can number a key that has no name.
  }
}
