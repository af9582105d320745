// Wrappers, selections, notifications and other strings.
import { describe, expect, it } from 'vitest';
import { PROFILES } from '../../../engine/terminal/index.ts';
import { after, everything } from './support.ts';

const bytes = (text) => text.replaceAll('␛', '\x1b').replaceAll('␇', '\x07');

function steps(text, profile = 'default') {
  const [term, all] = [after('', { profile }), Buffer.from(bytes(text))];
  const found = [];
  for (let at = 0; at < all.length;) {
    at = term.step(all, at);
    found.push(term.describeStep());
  }
  return found;
}

const TMUX_CSI = '␛Ptmux;␛␛[3Cx␛␛[Cy␛\\';
const TMUX_BEL = '␛Ptmux;␛␛]2;hi␇␛\\';
const TMUX_ST = '␛Ptmux;␛␛]2;hi␛␛\\␛\\';
const SCREEN = '␛P␛]2;hi␇␛\\';
const WRAPPED = [TMUX_CSI, TMUX_BEL, TMUX_ST, SCREEN];

describe.each(Object.keys(PROFILES))('a wrapped sequence under %s', (profile) => {
  it.each(WRAPPED)('is explained, with what is inside: %s', (text) => {
    const all = steps(text, profile);
    expect(all[0].name).toBe(text === SCREEN ? 'Wrapped for GNU screen' : 'Wrapped for tmux');
    expect(all.map(({ family }) => family)).not.toContain('unknown');
    expect(all.map(({ meaning }) => meaning).join()).toContain(
      text === TMUX_CSI ? 'cursor right 3' : 'set the title to "hi"',
    );
  });

  it('ends the same however it is split', () => {
    for (const text of WRAPPED.map((each) => bytes(`${each}z`))) {
      const split = after('', { profile });
      let copy = split;
      for (const byte of text) (copy = copy.clone()).write(byte);
      expect(everything(copy), text).toBe(everything(after(text, { profile })));
    }
  });
});

// The rows were measured on each terminal, and the title on xterm. The other titles follow from their parsers.
it.each([
  ['xterm', '   x y', ''],
  ['xterm.js', '   x y', 'hi'],
  ['kitty', '', ''],
  ['tmux', '', ''],
])('%s shows "%s" and takes the title "%s" from a wrapper', (profile, row, title) => {
  expect(after(bytes(TMUX_CSI), { profile }).line(1)).toBe(row);
  for (const text of [TMUX_BEL, TMUX_ST])
    expect(after(bytes(`${text}z`), { profile }).state()).toMatchObject({
      title,
      lines: ['z', '', ''],
    });
});

it.each([
  ['␛]9;4;1;40␇', 'show a progress bar at 40%'],
  ['␛]9;4;0␇', 'remove the progress bar'],
  ['␛]777;notify;Build;Done␇', 'notify, with the title "Build" and the body "Done"'],
  ['␛]99;i=1:d=0;Build␛\\', 'keep the title "Build" for a notification'],
  ['␛]99;i=1:p=body;Done␛\\', 'notify, with the body "Done"'],
  [
    '␛]21;cursor=red;1=?;foreground␇',
    'set the colour cursor to red; ask for palette colour 1; reset the colour foreground',
  ],
  ['␛]52;pc;aGk=␇', 'copy 2 bytes to the primary selection and the clipboard'],
  ['␛]5522;type=read:loc=primary;dGV4dC9wbGFpbg==␛\\', 'ask for data from the primary selection'],
])('explains %s', (text, meaning) => {
  expect(steps(text, 'kitty')[0].meaning).toBe(meaning);
});

it.each(['␛]21;1=?␇', '␛]99;p=?;␇', '␛]5522;type=read;Lg==␇', '␛[?996n', '␛[?2048h'])(
  'answers %s only as kitty',
  (query) => {
    const answers = (profile) => after(bytes(query), { profile }).replies.length > 0;
    expect(['default', 'xterm', 'xterm.js', 'kitty'].filter(answers)).toEqual(['kitty']);
  },
);

it('repeats nothing in a reply that could type a command, and gives no data away', () => {
  const text = '␛]21;a b=?␇␛]99;i=a b$(c):p=alive;␇␛]52;c;aGk=␇␛]5522;type=read;dGV4dC9wbGFpbg==␇';
  expect(after(bytes(text), { profile: 'kitty' }).replies).toEqual(
    ['␛]99;i=abc:p=alive;␛\\', '␛]5522;type=read:status=EPERM␛\\'].map(bytes),
  );
});

// Measured on xterm 379.
it('keeps the selections apart', () => {
  const send = (...requests) =>
    after(requests.map((each) => `\x1b]52;${each}\x07`).join('')).replies.map((reply) =>
      reply.slice(5, -1),
    );
  expect(send('c;YQ==', 'p;Yg==', 'c;?', 'p;?', 's;?', 'pc;?', 'cp;?', '1;?')).toEqual([
    'c;YQ==',
    'p;Yg==',
    's;Yg==',
    'pc;Yg==',
    'cp;YQ==',
    '1;',
  ]);
  expect(send('c;YQ==', ';Yw==', 'c;?', 'p;?', '0;?')).toEqual(['c;YQ==', 'p;Yw==', '0;Yw==']);
});
