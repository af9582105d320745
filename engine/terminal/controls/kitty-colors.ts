// kitty's own strings for colours.
import { replyOsc } from '../actions/reply.ts';
import type { Machine } from '../machine.ts';
import { KITTY } from '../sources.ts';
import { harmless } from '../words.ts';
import { popColors, pushColors } from './color-stack.ts';
import { colorOf, forget, setColor } from './colors.ts';
import { type Control, family } from './define.ts';
import { cut, hasOsc, osc } from './osc.ts';

const MAX_FIELDS = 512;
const MOST_TOLD = 4;

/** kitty's name for each colour: its key in `state().colors`, and its value if no theme has one. */
const NAMED = new Map<string, [key: string, initial?: string]>([
  ['foreground', ['foreground']],
  ['background', ['background']],
  ['cursor', ['cursor']],
  ['selection_foreground', ['selectionForeground']],
  ['selection_background', ['selectionBackground']],
  ['cursor_text', ['cursorText', '#111111']],
  ['visual_bell', ['visualBell', '']],
]);

function slotOf(name: string): [key: string, initial?: string] | undefined {
  if (/^transparent_background_color[1-7]$/.test(name)) return [`transparent${name.at(-1)}`, ''];
  return /^\d+$/.test(name) && Number(name) < 256 ? [String(Number(name))] : NAMED.get(name);
}

function valueOf(term: Machine, [key, initial]: [string, string?]): string {
  const color = term.device.colors[key] ?? initial ?? colorOf(term, key) ?? '';
  return color.replace(/#(..)(..)(..)/, 'rgb:$1/$2/$3');
}

function controlColors(term: Machine, data: string): void {
  const answers = new Map<string, string>();
  for (const field of data.split(';', MAX_FIELDS)) {
    const [name, spec] = cut(field, '=');
    const slot = slotOf(name);
    // The reply repeats the name, so one that could type a command is left out.
    if (spec === '?' && /^\w+$/.test(name)) answers.set(name, slot ? valueOf(term, slot) : '?');
    else if (slot && spec) setColor(term, slot[0], cut(spec, '@')[0]);
    else if (slot) forget(term, (key) => key === slot[0]);
  }
  const fields = [...answers].map((answer) => answer.join('='));
  if (fields.length > 0) replyOsc(term, `21;${fields.join(';')}`);
}

function explainColors(data: string): string {
  const words = data.split(';', MOST_TOLD + 1).map((field) => {
    const [name, spec] = cut(field, '=');
    const what = `${/^\d+$/.test(name) ? 'palette colour' : 'the colour'} ${harmless(name)}`;
    if (spec === '?') return `ask for ${what}`;
    return spec ? `set ${what} to ${harmless(spec)}` : `reset ${what}`;
  });
  return data ? words.fill('and more', MOST_TOLD).join('; ') : 'do nothing';
}

function stack(code: number, name: string, summary: string, act: (term: Machine) => void): Control {
  return osc(code, {
    name: `${name} Colours (kitty)`,
    summary,
    source: KITTY,
    example: '\x1b]30001\x1b\\\x1b]4;1;blue\x07\x1b]30101\x1b\\\x1b[31mtext',
    run(term) {
      if (hasOsc(term, code)) act(term);
    },
  });
}

export const kittyColorControls = family('osc', [
  osc(21, {
    name: 'Colour Control (kitty)',
    summary:
      'Set colours by name or number, as in foreground=red;1=#0080ff. A ? asks for one, and a name alone resets it.',
    source: KITTY,
    example: '\x1b]21;foreground=?;1=?\x1b\\',
    data: 'name=colour',
    explain: (_, data) => explainColors(data),
    run(term, data) {
      if (hasOsc(term, 21)) controlColors(term, data);
    },
  }),
  stack(30001, 'Push', 'Save all colours on the stack.', pushColors),
  stack(30101, 'Pop', 'Restore the colours saved last.', popColors),
]);
