import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { decode, encode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { dumpOf, gapsOf } from '../../../engine/lab/dump/index.ts';
import { exportScript } from '../../../engine/lab/export/index.ts';
import { lint } from '../../../engine/lab/lint/index.ts';
import { parseScript } from '../../../engine/lab/script/index.ts';
import { blame, Timeline } from '../../../engine/lab/timeline/index.ts';
import { Terminal } from '../../../engine/terminal/index.ts';
import { apc, randomCase } from '../../conformance/images/kitty.ts';

function play(bytes, options = {}) {
  const replies: string[] = [];
  const onReply = (reply) => replies.push(Buffer.from(reply).toString());
  const term = new Terminal({ cols: 10, rows: 5, profile: 'kitty', onReply, ...options });
  const all = Buffer.from(bytes);
  for (let at = 0; at < all.length;) at = term.step(all, at);
  return { term, replies, ...term.state(), last: term.describeStep() };
}

/** Each row, with # where an image lies. */
const covered = (term) =>
  term
    .lines()
    .map((_, y) =>
      Array.from({ length: term.cols }, (_, x) => (term.cell(y + 1, x + 1).image ? '#' : '.')).join(
        '',
      ),
    );

const VT340 = { profile: 'xterm', quirks: { sixel: true } };
/** 4x3 cells of xterm's. */
const SIXEL = '\x1bPq"1;1;24;39#1;2;100;0;0#1!24~\x1b\\';
const KITTY = '\x1b_Ga=T,i=1,f=24,s=1,v=1,c=4,r=3;/wAA\x1b\\';
const asScript = (settings, bytes) =>
  parseScript(
    `@size 10x5\n${settings}\n${bytes.replaceAll('\\', '\\\\').replaceAll('\x1b', '\\e')}`,
  );

describe('sixel', () => {
  // From pictures of xterm 379 as a VT340.
  it.each([
    ['text', 'x', ['####', '#.##', '####']],
    ['EL', '\x1b[K', ['####', '#', '####']],
    ['ECH', '\x1b[2X', ['####', '#..#', '####']],
    ['ICH', '\x1b[3@', ['####', '#...###', '####']],
    ['IL', '\x1b[L', ['####', '', '####', '####']],
    ['DL', '\x1b[M', ['####', '####']],
    ['ED', '\x1b[2J', []],
  ])('%s acts on an image cell by cell', (_, control, rows) => {
    const shown = covered(play(`${SIXEL}\x1b[2;2H${control}`, VT340).term);
    expect(shown).toEqual([0, 1, 2, 3, 4].map((y) => (rows[y] ?? '').padEnd(10, '.')));
  });

  // From the placeholders that tmux 3.6a draws in a terminal without sixel.
  it.each([
    ['\x1b[2;9Hx', [{ row: 1 }]],
    ['\x1b[2;2Hx', []],
    ['\x1b[5;1H\n', [{ row: 0 }]],
  ])('tmux keeps or drops a whole image after %j', (then, images) => {
    expect(play(`\x1bPq"1;1;64;90#1~\x1b\\${then}`, { profile: 'tmux' }).images).toMatchObject(
      images,
    );
  });

  it('is skipped by a VT420', () => {
    expect(play(SIXEL, { profile: 'xterm' })).toMatchObject({ images: [], cursor: { row: 1 } });
  });

  it('takes a string that is longer than other strings may be', () => {
    const long = `\x1bPq#1${'~~~~$'.repeat(300_000)}\x1b\\`;
    expect(play(long, VT340).images).toMatchObject([{ width: 4, height: 6 }]);
  });

  it.each([
    ['a declared size', '"1;1;99999999999;99999999999~'],
    ['a repeat', '!99999999999~'],
    ['bands', `${'-'.repeat(100_000)}~`],
    ['painting over and over', '!9000~$'.repeat(10_000)],
  ])('drops an image that is huge by %s', (_, data) => {
    const { images, last } = play(`\x1bPq${data}\x1b\\`, { profile: 'xterm.js' });
    expect([images, last.meaning]).toEqual([[], expect.stringContaining('is dropped')]);
  });
});

describe('kitty', () => {
  it('lists an image, which goes with its rows into the scrollback', () => {
    const { images, term } = play(`${KITTY}\x1b[5;1H\n\n`);
    expect(images).toEqual([
      {
        row: -1,
        col: 1,
        rows: 3,
        cols: 4,
        protocol: 'kitty',
        width: 1,
        height: 1,
        id: 1,
        placement: 0,
        z: 0,
      },
    ]);
    expect([...term.grid('scrollback').strips.keys()]).toEqual([0, 1]);
  });

  it.each([...'fts'])('refuses t=%s, so that programs fall back to direct data', (medium) => {
    const { replies, images } = play(apc(`a=T,i=1,f=100,t=${medium}`, Buffer.from('image.png')));
    expect([replies, images]).toEqual([[expect.stringContaining('i=1;EBADF:')], []]);
  });

  it.each(['a=f,i=1', 'a=a,i=1', 'a=c,i=1', 'a=p,i=1,U=1', 'a=p,i=1,P=1'])(
    'says that %s is not modelled',
    (keys) => {
      expect(play(KITTY + apc(keys)).last.meaning).toContain('not modelled');
    },
  );

  it('refuses data that inflates past its size', () => {
    const bomb = deflateSync(new Uint8Array(100 << 20));
    const png = Buffer.from(encode({ width: 1, height: 1, data: new Uint8Array(4) }));
    const length = Buffer.alloc(4);
    length.writeUInt32BE(bomb.length);
    const file = Buffer.concat([
      png.subarray(0, 33),
      length,
      Buffer.from('IDAT'),
      bomb,
      Buffer.alloc(4),
    ]);
    const { replies } = play(apc('a=T,i=1,s=300,v=300,o=z', bomb) + apc('a=T,i=2,f=100', file));
    expect(replies).toEqual([
      expect.stringContaining('EINVAL'),
      expect.stringContaining('EBADPNG'),
    ]);
  });

  it('drops the oldest image past 64 MiB of pixels', () => {
    const data = deflateSync(new Uint8Array(2500 * 2500 * 4));
    const { images, last } = play(
      [1, 2, 3].map((id) => apc(`a=T,i=${id},s=2500,v=2500,o=z,c=1,r=1`, data)).join(''),
    );
    expect(images.map(({ id }) => id)).toEqual([2, 3]);
    expect(last.meaning).toContain('oldest');
  });

  it('bounds what a placement of billions of cells costs', () => {
    const { cursor } = play(apc('a=T,f=24,s=1,v=1,c=4000000000,r=4000000000', new Uint8Array(3)));
    expect(cursor).toMatchObject({ row: 5, col: 1 });
  });

  it('ends the same however the bytes are cut, and in a copy', () => {
    fc.assert(
      fc.property(fc.constantFrom('images', 'text'), fc.nat(), fc.nat(), (kind, seed, cut) => {
        const { bytes, ...size } = randomCase(kind, seed);
        const all = Buffer.from(bytes);
        const first = new Terminal({ ...size, profile: 'kitty' });
        first.write(all.subarray(0, cut % all.length));
        const [copy, before] = [first.clone(), first.state()];
        copy.write(all.subarray(cut % all.length));
        expect(copy.state()).toEqual(play(bytes, size).term.state());
        expect(first.state()).toEqual(before);
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});

describe.each([
  ['sixel', '@quirk sixel on', SIXEL],
  ['kitty', '@profile kitty', KITTY],
])('a %s image in the lab', (protocol, settings, image) => {
  it('is blamed on its step after it has scrolled', () => {
    const timeline = Timeline.of(asScript(settings, `a${image}\x1b[S`));
    expect(blame(timeline, { kind: 'cell', row: 1, col: 3 })).toMatchObject({
      step: 2,
      action: 'wrote',
      value: `a ${protocol} image`,
      meaning: expect.stringContaining('over 4x3 cells'),
    });
  });

  it('is in the exported picture', () => {
    const svg = exportScript(asScript(settings, `a${image}`), 'svg').data;
    const [, base64] = /<image x="9" y="0" width="36" height="54".*base64,([^"]+)/.exec(svg)!;
    expect([...decode(Buffer.from(base64, 'base64')).data.subarray(0, 4)]).toEqual([
      255, 0, 0, 255,
    ]);
  });

  it('is never taken as compared', () => {
    const dump = dumpOf(Timeline.of(asScript(settings, image)).terminalAt(1));
    expect(gapsOf(dump, [dump])).toEqual([{ field: 'images', what: 'images' }]);
  });
});

describe('sized text', () => {
  const BIG = '\x1b]66;s=2;Hi\x1b\\';

  it('is explained and skipped elsewhere, and is no typing mistake', () => {
    const { lines, last } = play(BIG, { profile: 'xterm' });
    expect([lines[0], last.meaning]).toEqual([
      '',
      'print "Hi" at 2 times the size, skipped with its text',
    ]);
    expect(lint(Timeline.of(asScript('', BIG))).map(({ rule }) => rule)).not.toContain(
      'unknown-sequence',
    );
  });

  it('is drawn at its scale, and its size is not taken as compared', () => {
    expect(exportScript(asScript('@profile kitty', BIG), 'svg').data).toMatch(/scale\(2\)[^>]*>H</);
    const dump = dumpOf(play(BIG).term);
    expect(gapsOf(dump, [dump])).toMatchObject([{ field: 'text-sizes' }]);
  });
});

describe('shell marks', () => {
  const PROMPT = '\r\n\x1b]133;D;1\x07\x1b]133;A\x07$ \x1b]633;B\x07';

  it('outlive the text under them, and scroll with their row', () => {
    expect(play(`${PROMPT}\r\x1b[K$ ls\x1b[S`).shellMarks).toEqual([
      { row: 1, col: 1, kind: 'end', status: 1 },
      { row: 1, col: 1, kind: 'prompt' },
      { row: 1, col: 3, kind: 'command' },
    ]);
  });

  it('go when the screen is cleared', () => {
    expect(play(`${PROMPT}\x1b[2J`).shellMarks).toEqual([]);
  });

  it.each(['default', 'tmux', 'kitty', 'xterm.js'])(
    'follow their text through a resize under %s',
    (profile) => {
      const { term } = play(`12345678${PROMPT}ls`, { profile });
      term.resize(5, 6);
      const prompt = term.state().shellMarks.filter(({ kind }) => kind === 'prompt');
      expect(prompt).toEqual([{ row: term.lines().indexOf('$ ls') + 1, col: 1, kind: 'prompt' }]);
    },
  );
});
