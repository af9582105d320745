// The action that the Keys view shows: its words, and how a link holds it.
import { encodeAction, escapeBytes, keyName, parseKey } from '../../engine/light.ts';
import type { InputAction, KeyEvent } from '../../engine/terminal/index.ts';
import type { KeysQuery } from './open.ts';

const REPORTS_ALL: Parameters<typeof encodeAction>[1] = {
  modes: { '?1003': true, '?1004': true, '?1006': true },
  keyboard: { kittyFlags: 0, modifyOtherKeys: 0 },
  cellPixels: { width: 1, height: 1 },
  cols: Infinity,
  rows: Infinity,
  altScreen: false,
  level: 4,
};

/** Throws for a name that is no key. */
export function keyOfQuery(query: URLSearchParams): KeyEvent {
  const key = parseKey(query.get('key')!);
  const given = (name: string, onUs?: string): string | undefined =>
    query.has(name) ? [...query.get(name)!].at(0) : onUs;
  return {
    ...key,
    shifted: given('shifted', key.shifted),
    base: given('base'),
    text: given('types', key.text),
  };
}

/** The mouse and the focus are linked as their reports. What was pasted is kept out of links. */
export function queryOfAction(action: InputAction): KeysQuery | undefined {
  if (action.kind === 'key') return queryOfKey(action);
  if (action.kind === 'paste') return undefined;
  return { bytes: escapeBytes(encodeAction(action, REPORTS_ALL)) };
}

function queryOfKey(key: KeyEvent): KeysQuery {
  const name = keyName(key);
  const onUs = parseKey(name);
  return {
    key: name,
    ...(key.shifted !== onUs.shifted && { shifted: key.shifted ?? '' }),
    ...(key.base && { base: key.base }),
    ...(key.text !== onUs.text && { types: key.text ?? '' }),
  };
}

export function inWords(action: InputAction): string {
  switch (action.kind) {
    case 'key':
      return keyName(action);
    case 'paste':
      return 'A paste';
    case 'text':
      return `The text “${action.text}”`;
    case 'focus':
      return action.focused ? 'Getting the focus' : 'Losing the focus';
    case 'mouse': {
      const { event, button, modifiers = [], row, col } = action;
      const what = /scroll|move/.test(event) ? event.replace('_', ' ') : `${button} ${event}`;
      return `Mouse: ${[...modifiers, what].join('+')} at row ${row + 1}, column ${col + 1}`;
    }
  }
}
