import { paint } from '../actions/lazy-paint.ts';
import { mayReportContent, replyText } from '../actions/reply.ts';
import type { Titles } from '../device.ts';
import type { Machine } from '../machine.ts';
import type { Params } from '../parser/params.ts';
import { XTERM } from '../sources.ts';
import { fromHex, quote, toHex } from '../words.ts';
import { type Control, csiList, family, string } from './define.ts';

const MAX_TITLE = 1000;
const STACK_DEPTH = 64;
const SET_IN_HEX = 1;
const REPORT_IN_HEX = 2;

/** By the number that OSC and the title stack use. */
export const PART_WORDS = ['the title and the icon’s name', 'the icon’s name', 'the title'];

/** `base`, with that part taken from `source`. */
function merged(base: Titles, part: number, source: Titles): Titles {
  return {
    title: (part === 0 || part === 2 ? source : base).title,
    iconName: (part <= 1 ? source : base).iconName,
  };
}

function assign({ device }: Machine, part: number, source: Titles): void {
  device.titles = merged(device.titles, part, source);
}

function setTitle(term: Machine, part: number, data: string): void {
  if (data.length > MAX_TITLE) {
    term.ignore(`a title of more than ${MAX_TITLE} characters is dropped`);
    return;
  }
  const text = term.device.titleModes & SET_IN_HEX ? fromHex(data) : data;
  if (text === null) {
    term.ignore('titles must be in hexadecimal in this title mode');
    return;
  }
  paint(term);
  const title = text.replace(/\p{Cc}/gu, '?');
  assign(term, part, { title, iconName: title });
}

/** The part that is not pushed is filled in from the entry below, as in xterm. */
export function pushTitle(term: Machine, part: number): void {
  const { titles, titleStack } = term.device;
  if (titleStack.length === STACK_DEPTH)
    term.remark = 'the title stack is full, so its oldest entry was dropped';
  const entry = merged(titleStack.at(-1) ?? titles, part, titles);
  term.device.titleStack = [...titleStack.slice(1 - STACK_DEPTH), entry];
}

export function popTitle(term: Machine, part: number): void {
  const top = term.device.titleStack.at(-1);
  if (top) assign(term, part, top);
  else term.ignore('nothing was saved on the title stack');
  term.device.titleStack = term.device.titleStack.slice(0, -1);
}

export function reportTitle(term: Machine, field: keyof Titles): void {
  if (!mayReportContent(term)) return;
  const text = term.device.titles[field];
  const body = term.device.titleModes & REPORT_IN_HEX ? toHex(text) : text;
  replyText(term, `\x1b]${field === 'title' ? 'l' : 'L'}${body}\x1b\\`);
}

function title(selector: number | string, part: number, name: string): Control {
  const separator = typeof selector === 'number' ? ';' : '';
  return string('osc', selector, {
    id: `OSC-${selector === 'L' ? 'sun-icon' : selector === 'l' ? 'sun-title' : selector}`,
    mnemonic: `OSC ${selector}`,
    name,
    summary: `Set ${PART_WORDS[part]}.`,
    source: XTERM,
    example: `\x1b]${selector}${separator}build: ok\x07`,
    data: 'text',
    explain: ({ device }) =>
      `set ${PART_WORDS[part]} to ${quote(device.titles[part === 1 ? 'iconName' : 'title'])}`,
    run: (term, text) => setTitle(term, part, text),
  });
}

function titleMode(selector: string, on: boolean): Control {
  const bits = (params: Params): number =>
    params.toArray().reduce((all, mode) => (mode >= 0 && mode < 4 ? all | (1 << mode) : all), 0);
  return csiList(selector, {
    mnemonic: on ? 'XTSMTITLE' : 'XTRMTITLE',
    optional: 'XTSMTITLE',
    name: `${on ? 'Set' : 'Reset'} Title Modes`,
    summary: `Turn ${on ? 'on' : 'off'} hexadecimal or UTF-8 for setting and reporting titles.`,
    source: XTERM,
    example: `\x1b[>0t\x1b]2;6869\x07${on ? '' : '\x1b[>0T'}`,
    params: [
      {
        name: 'mode',
        default: 'none',
        values: {
          0: 'set in hexadecimal',
          1: 'report in hexadecimal',
          2: 'set in UTF-8',
          3: 'report in UTF-8',
        },
      },
    ],
    explain: (_, params) => `turn ${on ? 'on' : 'off'} the title modes ${params}`,
    run({ device }, { params }) {
      device.titleModes = on ? device.titleModes | bits(params) : device.titleModes & ~bits(params);
    },
  });
}

export const titleControls = family('osc', [
  title(0, 0, 'Set Title and Icon Name'),
  title(1, 1, 'Set Icon Name'),
  title(2, 2, 'Set Title'),
  title('l', 2, 'Set Title (Sun)'),
  title('L', 1, 'Set Icon Name (Sun)'),
  titleMode('>t', true),
  titleMode('>T', false),
]);
