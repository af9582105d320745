// The stack on which a program saves all colours.
import { replyCsi } from '../actions/reply.ts';
import type { Machine } from '../machine.ts';
import { hasHabit } from '../profiles/profile.ts';
import { XTERM } from '../sources.ts';
import { csi, number } from './define.ts';

const DEPTH = 10;
const EXAMPLE = '\x1b[#P\x1b]4;1;blue\x07\x1b[#R\x1b[#Q\x1b[31mred again';

function rolls({ profile }: Machine): boolean {
  return hasHabit(profile, 'rolling-color-stack');
}

export function pushColors(term: Machine, slot = 0): void {
  const { device } = term;
  if (!slot && device.colorStackTop === DEPTH && rolls(term))
    Object.assign(device, { colorStack: device.colorStack.slice(1), colorStackTop: DEPTH - 1 });
  const top = slot || device.colorStackTop + 1;
  if (top > DEPTH) return term.ignore(`the stack of colours has ${DEPTH} slots`);
  device.colorStack = Object.assign([...device.colorStack], { [top - 1]: device.colors });
  if (!slot || !rolls(term)) device.colorStackTop = top;
  if (!slot) device.colorStackPeak = Math.max(device.colorStackPeak, top);
}

export function popColors(term: Machine, slot = 0): void {
  const { device } = term;
  const index = (slot || device.colorStackTop) - 1;
  const colors = device.colorStack[index];
  if (!colors) return term.ignore('nothing was saved on the stack of colours');
  device.colors = colors;
  if (!slot || !rolls(term)) device.colorStackTop = index;
}

function reportStack(term: Machine): void {
  const { colorStackTop: top, colorStackPeak: peak } = term.device;
  replyCsi(term, rolls(term) ? `${Math.max(0, top - 1)};${top}#Q` : `?${top};${peak}#Q`);
}

export const colorStackControls = [
  csi('#P', {
    mnemonic: 'XTPUSHCOLORS',
    optional: 'XTPUSHCOLORS',
    name: 'Push Colours',
    summary: `Save all colours on a stack of ${DEPTH}, or in the slot given.`,
    source: XTERM,
    example: EXAMPLE,
    params: [number('slot', 0)],
    run: pushColors,
  }),
  csi('#Q', {
    mnemonic: 'XTPOPCOLORS',
    optional: 'XTPUSHCOLORS',
    name: 'Pop Colours',
    summary: 'Restore the colours saved last, or those in the slot given.',
    source: XTERM,
    example: EXAMPLE,
    params: [number('slot', 0)],
    run: popColors,
  }),
  csi('#R', {
    mnemonic: 'XTREPORTCOLORS',
    optional: 'XTREPORTCOLORS',
    name: 'Report Colour Stack',
    summary: 'Ask how deep the stack of colours is and has been.',
    source: XTERM,
    example: EXAMPLE,
    run: reportStack,
  }),
];
