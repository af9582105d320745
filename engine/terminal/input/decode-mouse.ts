// Mouse reports, in each encoding.
import type { Meaning, MouseInput } from './events.ts';
import { BUTTONS, MODIFIERS, MOTION, NO_BUTTON, WHEEL, WHEEL_EVENTS } from './mouse.ts';

const FURTHER_BUTTONS = 128;

/** `sequence` has one character for each byte. */
export function decodeMouse(sequence: string): Meaning | undefined {
  const [, marker, ...fields] = /^\x1b\[(<?)(\d+);(-?\d+);(-?\d+)([Mm])$/.exec(sequence) ?? [];
  const [code, col, row] = fields.map(Number);
  if (marker) return mouseEvent(code, col, row, 'sgr', fields[3] === 'm');
  if (fields[3] === 'M' && code >= 32) return mouseEvent(code - 32, col, row, 'urxvt');
  if (!sequence.startsWith('\x1b[M') || sequence.length < 6) return undefined;
  const isWide = sequence.length > 6;
  const values = sequence.slice(3).match(isWide ? /[\xc2-\xdf][\x80-\xbf]|[^]/g : /[^]/g)!;
  const [button, x, y] = values.map(
    ([lead, rest]) =>
      (rest
        ? ((lead.charCodeAt(0) & 0x1f) << 6) | (rest.charCodeAt(0) & 0x3f)
        : lead.charCodeAt(0)) - 32,
  );
  return mouseEvent(button, x, y, isWide ? 'utf-8' : 'x10');
}

function mouseEvent(
  code: number,
  col: number,
  row: number,
  encoding: MouseInput['encoding'],
  isRelease = false,
): Meaning {
  const low = code & NO_BUTTON;
  const button = code & FURTHER_BUTTONS ? 8 + low : code & WHEEL ? null : (BUTTONS.at(low) ?? null);
  let event: MouseInput['event'] = 'press';
  if (code & MOTION) event = button === null ? 'move' : 'drag';
  else if (code & WHEEL && !isRelease) event = WHEEL_EVENTS[low];
  else if (isRelease || button === null) event = 'release';
  const modifiers = (Object.keys(MODIFIERS) as MouseInput['modifiers']).filter(
    (name) => code & MODIFIERS[name],
  );
  const which =
    button === null
      ? ''
      : ` of ${typeof button === 'number' ? `button ${button}` : `the ${button} button`}`;
  const held = modifiers.length > 0 ? `, with ${modifiers.join(' and ')}` : '';
  const description = `the mouse: a ${event.replace('_', ' ')}${which} at row ${row}, column ${col}${held}`;
  return {
    kind: 'mouse',
    event,
    button,
    modifiers,
    row,
    col,
    encoding,
    ambiguous: false,
    description,
  };
}
