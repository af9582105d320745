// The expected meanings are from xterm's ctlseqs and kitty's keyboard protocol.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  controlDocs,
  decodeInput,
  encodeKey,
  encodeMouse,
  Terminal,
} from '../../../engine/terminal/index.ts';
import { ALL_KEYS, keyName } from '../../../engine/terminal/input/key-names.ts';
import { RUNS } from './support.ts';

const decode = (text) => decodeInput(text.replaceAll('␛', '\x1b'));

function after(setup, profile = 'xterm') {
  const terminal = new Terminal({ cols: 300, rows: 150, profile });
  terminal.write(setup.replaceAll('␛', '\x1b'));
  return terminal.state();
}

it.each([
  ['␛[13;2u', { kind: 'key', key: 'S-Enter', type: 'press', ambiguous: false }],
  ['␛[27;2;13~', { key: 'S-Enter' }],
  ['␛[27;5;67~', { key: 'C-c' }],
  ['␛[27;6;33~', { key: 'C-S-1' }],
  ['␛[1078::59;5:3u', { key: 'C-ж', type: 'release', base: ';' }],
  ['␛[97:65;66;97u', { key: 'S-CapsLock-a', shifted: 'A', text: 'a' }],
  ['\t', { key: 'Tab', ambiguous: true, alternatives: expect.arrayContaining(['C-i']) }],
  ['\r', { key: 'Enter', alternatives: expect.arrayContaining(['S-Enter', 'C-m', 'KPEnter']) }],
  ['\x08', { key: 'C-h', alternatives: expect.arrayContaining(['C-Backspace', 'Backspace']) }],
  ['\0', { key: 'C-Space' }],
  ['\x1c', { key: 'C-\\' }],
  ['␛', { key: 'Escape' }],
  ['␛é', { key: 'M-é' }],
  ['␛[', { key: 'M-[' }],
  ['␛OA', { key: 'Up' }],
  ['␛[4~', { key: 'End' }],
  [
    '␛[1;2R',
    { key: 'S-F3', ambiguous: true, description: expect.stringContaining('cursor is at 1,2') },
  ],
  ['␛[1;40R', { kind: 'reply', query: 'DSR' }],
  ['␛[1;1R', { kind: 'reply', query: 'DSR' }],
  ['␛[?2026;2$y', { description: 'a reply to DECRQM: mode ?2026 (Synchronized output) is reset' }],
  ['␛]11;rgb:0000/0000/0000\x07', { query: 'OSC 11' }],
  ['␛]lМ“␛\\', { description: 'a reply to XTWINOPS: the title is "М“"' }],
  [
    '␛[<20;3;2m',
    {
      kind: 'mouse',
      event: 'release',
      button: 'left',
      modifiers: ['shift', 'ctrl'],
      row: 2,
      col: 3,
    },
  ],
  ['␛[O', { kind: 'focus', focused: false }],
  ['␛[200~a␛[Aé\r␛[201~', { kind: 'paste', text: 'a\x1b[Aé\r' }],
  ['héllo 😀', { kind: 'text', text: 'héllo 😀' }],
  ['␛[99999999u', { kind: 'unknown' }],
  ['␛[2J', { kind: 'unknown' }],
])('%j', (bytes, event) => {
  expect(decode(bytes)).toMatchObject([event]);
});

it('cuts a stream into its events', () => {
  const found = decode('é␛␛[A␛[?1;2c:q\r').map((each) => [
    each.key ?? each.kind,
    each.offset,
    each.length,
  ]);
  expect(found).toEqual([
    ['text', 0, 2],
    ['Escape', 2, 1],
    ['Up', 3, 3],
    ['reply', 6, 7],
    ['text', 13, 2],
    ['Enter', 15, 1],
  ]);
});

const LEGACY = ['', '␛[?1h␛=', '␛[20h␛[?67h', '␛[>4;1m', '␛[>4;2m'];

it.each([...LEGACY.map((setup) => [setup, 'xterm']), ['', 'kitty'], ['␛[>1u', 'kitty']])(
  'holds the key that was sent after %j under %s',
  (setup, profile) => {
    const state = after(setup, profile);
    const names = ALL_KEYS.flatMap((key) =>
      [0, 1, 2, 3, 4, 5, 6, 7].map((modifiers) => keyName({ key, modifiers })),
    );
    const lost = names.filter((name) => {
      const sent = encodeKey(name, state);
      const [event, ...more] = decodeInput(sent);
      return sent !== '' && (more.length > 0 || ![event.key, ...event.alternatives].includes(name));
    });
    expect(lost).toEqual([]);
  },
);

it('gives back the very event under kitty’s flags for all keys and all types', () => {
  const type = fc.constantFrom('press', 'repeat', 'release');
  const flags = fc.constantFrom(10, 11, 14, 15, 26, 27, 30, 31);
  fc.assert(
    fc.property(
      fc.constantFrom(...ALL_KEYS),
      fc.nat(255),
      type,
      flags,
      (key, modifiers, type, flags) => {
        const name = keyName({ key, modifiers });
        const events = decodeInput(encodeKey(name, after(`␛[>${flags}u`), { type }));
        expect(events).toMatchObject([{ kind: 'key', type }]);
        expect([events[0].key, ...events[0].alternatives]).toContain(name);
      },
    ),
    { ...RUNS, numRuns: 1000 },
  );
});

it.each(['', ';1005', ';1006', ';1015'])('gives back a mouse event under 1003%s', (encoding) => {
  const state = after(`␛[?1003${encoding}h`);
  for (const event of ['press', 'release', 'drag', 'move', 'scroll_up', 'scroll_down']) {
    for (const [row, col] of [
      [0, 0],
      [40, 130],
      [100, 200],
    ]) {
      const sent = encodeMouse({ event, row, col, button: 'right', modifiers: ['alt'] }, state);
      const isNamed = /press|drag/.test(event) || (event === 'release' && encoding === ';1006');
      expect(decodeInput(sent)).toMatchObject([
        { event, row: row + 1, col: col + 1, modifiers: ['alt'], button: isNamed ? 'right' : null },
      ]);
    }
  }
});

it.each(['xterm', 'kitty', 'tmux'])(
  'knows each reply that the examples get under %s',
  (profile) => {
    const replies = [];
    // A VT52's answer is not decoded: it would be M-/ and a Z.
    for (const { example } of controlDocs().filter((doc) => !doc.example.includes('[?2l'))) {
      const onReply = (bytes) => replies.push([example, decodeInput(bytes)]);
      new Terminal({ cols: 20, rows: 5, profile, onReply }).write(example);
    }
    expect(replies.length).toBeGreaterThan(8);
    const isReply = ([event, ...more]) =>
      more.length === 0 && /a (reply|report)/.test(event.description);
    expect(replies.filter(([, events]) => !isReply(events))).toEqual([]);
  },
);

it('takes any bytes, loses none, and puts no control into its words', () => {
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 3 }),
    fc.constantFrom(
      ...'\x1b[ \x1b] \x1bP \x1b\\ 27; 1 : ; u ~ M R \x07 \x1b[200~'
        .split(' ')
        .map((text) => Buffer.from(text)),
    ),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const bytes = Buffer.concat(pieces);
      const events = decodeInput(bytes);
      expect(
        events.reduce((at, { offset, length }) => (offset === at ? at + length : NaN), 0),
      ).toBe(bytes.length);
      expect(events.map(({ description }) => description).join()).not.toMatch(/\p{Cc}/u);
    }),
    { ...RUNS, numRuns: 2000 },
  );
});
