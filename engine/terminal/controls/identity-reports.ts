// Reports on what the terminal is. The answers come from the profile.
import { NO_ANSWER, replyCsi, replyDcs } from '../actions/reply.ts';
import { encodeKey } from '../input/keys.ts';
import type { Machine } from '../machine.ts';
import { isSet } from '../modes/table.ts';
import { hasHabit, type Profile } from '../profiles/profile.ts';
import { DEC, ECMA, XTERM } from '../sources.ts';
import { fromHex, quote, toHex } from '../words.ts';
import { c0, csi, esc, family, noEffect, number, string } from './define.ts';

type Identity = Profile['identity'];
type Termcap = NonNullable<Identity['termcap']>;

/** A question that is asked with no parameter, or with 0. */
function answer(
  reply: typeof replyCsi,
  bodyOf: (identity: Identity) => string | undefined,
): (term: Machine, parameter?: number) => void {
  return (term, parameter = 0) => {
    const body = bodyOf(term.profile.identity);
    if (parameter !== 0) term.remark = 'only a parameter of 0 asks';
    else if (body) reply(term, body);
    else term.remark = NO_ANSWER;
  };
}

const reportAttributes = answer(replyCsi, ({ da1 }) => `?${da1}c`);

/** The termcap and the terminfo name of each key. */
const KEYS = [
  ['Backspace', 'kb', 'kbs'],
  ['S-Tab', 'kB', 'kcbt'],
  ['Insert', 'kI', 'kich1'],
  ['Delete', 'kD', 'kdch1'],
  ['PageUp', 'kP', 'kpp'],
  ['PageDown', 'kN', 'knp'],
  ['Up', 'ku', 'kcuu1'],
  ['Down', 'kd', 'kcud1'],
  ['Right', 'kr', 'kcuf1'],
  ['Left', 'kl', 'kcub1'],
  ['Home', 'kh', 'khome'],
  ['End', '@7', 'kend'],
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => [`F${n}`, `k${n}`, `kf${n}`]),
  ...['k;', 'F1', 'F2'].map((name, n) => [`F${n + 10}`, name, `kf${n + 10}`]),
];
const KEY_BY_NAME = new Map(KEYS.flatMap(([key, ...names]) => names.map((name) => [name, key])));

/** What the key of this name sends. Only the modes of the cursor keys and Backspace count. */
function keyCapability(term: Machine, name: string): string | undefined {
  const key = KEY_BY_NAME.get(name);
  const modes = { '?1': isSet(term, '?1'), '?67': isSet(term, '?67') };
  return (
    key && encodeKey(key, { modes, keyboard: { kittyFlags: 0, modifyOtherKeys: 0 }, level: 4 })
  );
}

/** A name that is not hexadecimal ends the list. */
function reportEach(term: Machine, names: string[], termcap: Termcap): void {
  for (const asked of names) {
    const name = fromHex(asked);
    if (name === null) return;
    const value = Object.hasOwn(termcap, name) && termcap[name];
    const text = typeof value === 'string' ? `=${toHex(value).toLowerCase()}` : '';
    replyDcs(term, `${value ? 1 : 0}+r${asked}${text}`);
  }
}

/** xterm answers the names in one reply, and stops at the first that it does not know. */
function reportCapabilities(term: Machine, data: string): void {
  const { termcap } = term.profile.identity;
  if (!termcap) return term.ignore(NO_ANSWER);
  if (!term.listeners.onReply) return;
  if (hasHabit(term.profile, 'capabilities-one-by-one'))
    return reportEach(term, data.split(';', 512), termcap);
  const answers: string[] = [];
  for (const asked of data.split(';', 64)) {
    const name = fromHex(asked) ?? '';
    const value = Object.hasOwn(termcap, name) ? termcap[name] : keyCapability(term, name);
    answers.push(value === undefined ? '' : `${asked}=${toHex(String(value))}`);
    if (value === undefined) break;
  }
  replyDcs(term, `${answers[0] ? 1 : 0}+r${answers.join(';')}`);
}

/** The status is 0 for success, 1 for an unknown item, 2 for an unknown action and 3 for failure. */
function reportGraphics(term: Machine, item: number, action: number, value: number): void {
  const { sixelColors } = term.profile.features;
  if (sixelColors) {
    const readsColors = item === 1 && [1, 2, 4].includes(action);
    return replyCsi(term, readsColors ? `?1;0;${sixelColors}S` : `?${item};3;${value}S`);
  }
  const status = item < 1 || item > 3 ? 1 : action < 1 || action > 4 ? 2 : 3;
  replyCsi(term, `?${item};${status}S`);
}

function hexNames(data: string): string {
  return quote(
    data
      .split(';', 64)
      .map((name) => fromHex(name) ?? name)
      .join(', '),
  );
}

export const identityReports = family('reports', [
  c0('\x05', {
    mnemonic: 'ENQ',
    name: 'Enquiry',
    summary: 'Ask for the answerback message, which is empty.',
    source: ECMA,
    example: '\x05',
    run: noEffect,
  }),
  csi('c', {
    mnemonic: 'DA1',
    name: 'Primary Device Attributes',
    summary: 'Ask what class of terminal this is and what it can do.',
    source: ECMA,
    example: '\x1b[c',
    params: [number('zero', 0)],
    run: reportAttributes,
  }),
  esc('Z', {
    mnemonic: 'DECID',
    optional: 'DECID',
    name: 'Identify Terminal',
    summary: 'Ask what DA1 asks.',
    source: DEC,
    example: '\x1bZ',
    run: (term) => reportAttributes(term),
  }),
  csi('>c', {
    mnemonic: 'DA2',
    name: 'Secondary Device Attributes',
    summary: 'Ask for the terminal’s model and version.',
    source: DEC,
    example: '\x1b[>c',
    params: [number('zero', 0)],
    run: answer(replyCsi, ({ da2 }) => `>${da2}c`),
  }),
  csi('=c', {
    mnemonic: 'DA3',
    name: 'Tertiary Device Attributes',
    summary: 'Ask for the terminal’s serial number.',
    source: DEC,
    example: '\x1b[=c',
    level: 4,
    params: [number('zero', 0)],
    run: answer(replyDcs, ({ da3 }) => da3 && `!|${da3}`),
  }),
  csi('>q', {
    mnemonic: 'XTVERSION',
    name: 'Report Version',
    summary: 'Ask for the terminal’s name and version.',
    source: XTERM,
    example: '\x1b[>q',
    params: [number('zero', 0)],
    run: answer(replyDcs, ({ version }) => version && `>|${version}`),
  }),
  csi('x', {
    mnemonic: 'DECREQTPARM',
    name: 'Request Terminal Parameters',
    summary: 'Ask for the line’s speed and parity. Only a VT100 answers.',
    source: DEC,
    example: '\x1b[x',
    run: noEffect,
  }),
  csi('?S', {
    mnemonic: 'XTSMGRAPHICS',
    optional: 'XTSMGRAPHICS',
    name: 'Graphics Attributes',
    summary: 'Ask for or set the limits of images. A VT420 has none, and answers with a failure.',
    source: XTERM,
    example: '\x1b[?1;1;0S',
    params: [number('item', 0), number('action', 0), number('value', 0)],
    run: reportGraphics,
  }),
  string('dcs', '+q', {
    mnemonic: 'XTGETTCAP',
    name: 'Request Terminfo Capability',
    summary:
      'Ask for the terminal’s name, its colours or the bytes of a key, by names in hexadecimal.',
    source: XTERM,
    example: '\x1bP+q436f\x1b\\',
    data: 'names',
    explain: (_, data) => `ask for the capability ${hexNames(data)}`,
    run: reportCapabilities,
  }),
  string('dcs', '+Q', {
    mnemonic: 'XTGETXRES',
    optional: 'XTGETXRES',
    name: 'Request X Resource',
    summary: 'Ask for one of xterm’s settings. The model has none, and says so.',
    source: XTERM,
    example: '\x1bP+Q666f6e74\x1b\\',
    data: 'names',
    explain: (_, data) => `ask for the setting ${hexNames(data)}`,
    run(term, data) {
      const [first] = data.split(';', 1);
      if (fromHex(first)) replyDcs(term, `0+R${first}`);
    },
  }),
]);
