// A terminal's answers and unasked reports, in words.
import { flagWords } from '../controls/keyboard.ts';
import { findMode } from '../modes/table.ts';
import { fromHex, harmless, quote } from '../words.ts';
import type { Meaning } from './events.ts';

type Reply = [form: RegExp, query: string, words: (...parts: string[]) => string];

const csi = (form: RegExp): RegExp => new RegExp(`^\\x1b\\[${form.source}$`);
const string = (opener: string, form: RegExp): RegExp =>
  new RegExp(`^\\x1b${opener}${form.source}(?:\\x07|\\x1b\\\\)$`, 's');
const dcs = (form: RegExp): RegExp => string('P', form);
const osc = (form: RegExp): RegExp => string('\\]', form);

const MODE_STATES = ['unknown to the terminal', 'set', 'reset', 'always set', 'always reset'];
const SIZES: Record<string, [what: string, unit: string]> = {
  4: ['the text area', 'pixels'],
  5: ['the display', 'pixels'],
  6: ['a cell', 'pixels'],
  8: ['the screen', 'cells'],
  9: ['the display', 'cells'],
};
const COLORS: Record<string, string | undefined> = {
  10: 'the foreground',
  11: 'the background',
  12: 'the cursor',
};

function modeWords(id: string, value: string): string {
  const name = findMode(id)?.name;
  return `mode ${id}${name ? ` (${name})` : ''} is ${MODE_STATES[Number(value)]}`;
}

function capabilityWords(isKnown: string, pairs: string): string {
  const each = pairs
    .split(';')
    .map((pair) => pair.split('=').map((digits) => fromHex(digits) ?? digits));
  if (isKnown === '0') return `the capability ${pairs && `${quote(each[0][0])} `}is unknown`;
  return each
    .map(
      ([name, value]) =>
        `the capability ${quote(name)} is ${value === undefined ? 'there' : quote(value)}`,
    )
    .join(', ');
}

const REPLIES: Reply[] = [
  [csi(/(\d+);(\d+)R/), 'DSR', (row, col) => `the cursor is at ${row},${col}`],
  [csi(/\?(\d+);(\d+)(?:;\d+)?R/), 'DECDSR', (row, col) => `the cursor is at ${row},${col}`],
  [
    csi(/\??([03])n/),
    'DSR',
    (status) => `the terminal is ${status === '0' ? 'in order' : 'not in order'}`,
  ],
  [
    csi(/\?997;([12])n/),
    'DECDSR',
    (scheme) => `the colour scheme is ${scheme === '1' ? 'dark' : 'light'}`,
  ],
  [
    csi(/\?999;([12])n/),
    'DECDSR',
    (state) => `the window is ${state === '1' ? 'in' : 'out of'} sight`,
  ],
  [csi(/\?([\d;]+)n/), 'DECDSR', (status) => `the status of a device is ${status}`],
  [
    csi(/\?(\d+);?([\d;]*)c/),
    'DA1',
    (level, features) =>
      `a terminal of class ${level}${features && `, with the features ${features.replace(/;$/, '').replaceAll(';', ', ')}`}`,
  ],
  [
    csi(/>(\d+);(\d+)(?:;\d+)?c/),
    'DA2',
    (type, version) => `a terminal of type ${type}, version ${version}`,
  ],
  [csi(/(\??\d+);([0-4])\$y/), 'DECRQM', modeWords],
  [
    csi(/\?(\d+)u/),
    'KKQUERY',
    (flags) => `the keyboard flags are ${flags}: ${flagWords(Number(flags))}`,
  ],
  [
    csi(/>(\d+);(\d+)m/),
    'XTQMODKEYS',
    (option, value) => `key modifier option ${option} is ${value}`,
  ],
  [
    csi(/([45689]);(\d+);(\d+)t/),
    'XTWINOPS',
    (which, height, width) => `${SIZES[which][0]} is ${width}x${height} ${SIZES[which][1]}`,
  ],
  [csi(/([12])t/), 'XTWINOPS', (state) => `the window is ${state === '1' ? 'open' : 'iconified'}`],
  [csi(/3;(\d+);(\d+)t/), 'XTWINOPS', (x, y) => `the window is at ${x},${y}`],
  [
    csi(/48;(\d+);(\d+);(\d+);(\d+)t/),
    'mode ?2048',
    (rows, cols, height, width) =>
      `the screen is now ${cols}x${rows} cells, ${width}x${height} pixels`,
  ],
  [
    csi(/\?(\d+);(\d+)([\d;]*)S/),
    'XTSMGRAPHICS',
    (item, status, values) =>
      status === '0'
        ? `graphics attribute ${item} is ${values.slice(1).replace(';', 'x')}`
        : `graphics attribute ${item} is not to be had`,
  ],
  [
    csi(/\??(\d+);(\d+)#Q/),
    'XTREPORTCOLORS',
    (top, most) => `the colour stack is at ${top} of ${most}`,
  ],
  [csi(/[23];([\d;]+)x/), 'DECREQTPARM', (values) => `the line’s parameters are ${values}`],
  [csi(/(\w+)\*\{/), 'DECDSR', (space) => `the space for macros is ${space}`],
  [csi(/(0[\d;:]*)m/), 'XTREPORTSGR', (style) => `the cells share the style ${style}`],
  [dcs(/>\|(.*)/), 'XTVERSION', (version) => `the terminal is ${quote(version)}`],
  [dcs(/!\|(.*)/), 'DA3', (id) => `the unit’s id is ${quote(id)}`],
  [dcs(/([01])\+r(.*)/), 'XTGETTCAP', capabilityWords],
  [dcs(/([01])\+R(.*)/), 'XTGETXRES', capabilityWords],
  [
    dcs(/([01])\$r(.*)/),
    'DECRQSS',
    (isKnown, setting) =>
      isKnown === '1' ? `the setting is ${quote(setting)}` : 'the setting is unknown',
  ],
  [dcs(/\d*!~(\w+)/), 'DECRQCRA', (sum) => `the checksum is ${sum}`],
  [
    dcs(/([12])\$u(.*)/),
    'DECRQPSR',
    (which, state) =>
      `the ${which === '1' ? 'cursor’s state is' : 'tab stops are'} ${quote(state)}`,
  ],
  [osc(/([45]);(\d+);(.*)/), 'OSC', (_, index, color) => `colour ${index} is ${harmless(color)}`],
  [
    osc(/(1\d);(.*)/),
    'OSC',
    (which, color) => `${COLORS[which] ?? `the colour of OSC ${which}`} is ${harmless(color)}`,
  ],
  [osc(/52;(\w*);(.*)/), 'OSC', (_, data) => `the clipboard holds ${quote(data)}, in base64`],
  [
    osc(/([lL])(.*)/),
    'XTWINOPS',
    (which, text) => `the ${which === 'l' ? 'title' : 'icon name'} is ${quote(text)}`,
  ],
  [osc(/(\d+);(.*)/), 'OSC', (_, data) => `the answer is ${quote(data)}`],
  [
    string('_G', /([^;]*);(.*)/),
    'APC G',
    (keys, status) => `for the kitty image ${harmless(keys)}: ${harmless(status)}`,
  ],
];

export function decodeReply(sequence: string): Meaning | undefined {
  for (const [form, name, words] of REPLIES) {
    const parts = form.exec(sequence)?.slice(1);
    if (!parts) continue;
    const query = name === 'OSC' ? `OSC ${parseInt(sequence.slice(2))}` : name;
    const description = `${query.startsWith('mode') ? 'a report of' : 'a reply to'} ${query}: ${words(...parts)}`;
    return { kind: 'reply', query, ambiguous: false, description };
  }
  return undefined;
}
