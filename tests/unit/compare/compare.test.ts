import { describe, expect, it, vi } from 'vitest';
import { openEngine } from '../../../engine/lab/compare/engine-backend.ts';
import {
  CannotShow,
  compare,
  createBackends,
  firstDivergence,
} from '../../../engine/lab/compare/index.ts';
import { selfTested } from '../../../engine/lab/compare/self-test.ts';
import { parseScript } from '../../../engine/lab/script/index.ts';
import { openPeer } from '../../../engine/peers/index.ts';

const peers = createBackends({ 'xterm.js': () => openPeer('xterm.js') });
const NOISE = 'plain \\e[1mbold\\e[m\\r\\n'.repeat(1500);

/** A stand-in for a terminal: the engine, but for what `instead` does with a script of 7 columns. */
function standIn(instead, name = 'vtlab' as const) {
  const engine = openEngine(name);
  const close = vi.fn(async () => {});
  const show = (script) => (script.size.cols === 7 ? instead() : engine.show(script));
  return { open: vi.fn(async () => ({ version: '9', show, close })), close };
}

describe('a backend without a screen', () => {
  const script = parseScript('@size 7x2\na');

  it.each([
    ['crashed', () => Promise.reject(new Error('it fell')), 'it fell'],
    ['cannot-show', () => Promise.reject(new CannotShow('too fine')), 'too fine'],
    ['timeout', () => new Promise(() => {}), 'it gave no answer within 0.1 s'],
  ])('is reported as %s', async (status, instead, reason) => {
    const { open, close } = standIn(instead);
    const { run } = createBackends({ xterm: open }, { timeoutMs: 100 });
    const { verdict, results } = await compare(script, {
      with: ['xterm', 'tmux', 'vtlab', 'vtlab:xterm'],
      run,
    });
    expect(results.xterm).toEqual({ status, version: '9', reason });
    expect(results.tmux?.status).toBe('missing');
    expect(verdict).toBe('INCOMPLETE');
    // One that failed is closed, and the next run gets a new one.
    expect((await run('xterm', parseScript('b'))).status).toBe('ok');
    expect([open.mock.calls.length, close.mock.calls.length]).toEqual(
      status === 'cannot-show' ? [1, 0] : [2, 1],
    );
  });

  it('is a built-in one that fails the known case', async () => {
    const close = vi.fn();
    const blank = async () => openEngine('vtlab').show(parseScript(''));
    const open = async () => ({ version: '9', show: blank, close });
    await expect(selfTested({ name: 'blank', open }).open(undefined)).rejects.toThrow(
      'not set up right',
    );
    expect(close).toHaveBeenCalledOnce();
  });

  it('is not what a cancelled run gives: that rejects', async () => {
    const controller = new AbortController();
    const { open } = standIn(() => (controller.abort(new Error('enough')), new Promise(() => {})));
    await expect(createBackends({ xterm: open }).run('xterm', script, controller)).rejects.toThrow(
      'enough',
    );
  });
});

it("compares someone's own emulator, however wrong it is", async () => {
  const show = async ({ size }) => ({ ...size, lines: ['wrong'], cursor: { row: 1, col: 2 } });
  const { run } = createBackends({ xterm: async () => ({ version: '0', show }) });
  const { verdict } = await compare(parseScript('a'), { with: ['xterm'], run });
  expect(verdict).toBe('DIFFERS');
});

describe('beside xterm.js', () => {
  const beside = (text, options = {}) =>
    compare(parseScript(text), { with: ['xterm.js'], run: peers.run, ...options });
  const LOST_HISTORY = '@size 6x4\na\\r\\nb\\r\\nc\\r\\nd\\e[1;3r\\e[2S\\e[r';

  it.each([
    ['@size 12x3\n🥲 done|\\r\\nok', 'text', 'cell 1,2', 'blank'],
    // Its renderer skips the half that is left of 漢, and draws 字 a column early.
    ['@size 12x3\n漢字日\\e[1;2H\\e[@', 'text', 'row 1', '"  字日"'],
    [LOST_HISTORY, 'scrollback', 'the scrollback', 'empty'],
    ['hello\\e[?5h', 'reverse-video', 'reverse video', 'off'],
    ['\\e#6wide', 'line-sizes', 'the size of row 1', 'single'],
    ['\\e]10;blue\\a', 'colors', 'the foreground colour', 'unchanged'],
    ['\\e]4;1;#010203\\a\\e[!p', 'colors', 'colour 1', '#010203'],
    ['\\e[?25l\\ec', 'cursor-visibility', 'the cursor', 'hidden'],
  ])('%s differs in %s', async (text, field, what, value) => {
    const { verdict, firstDivergence } = await beside(text);
    expect(verdict).toBe('DIFFERS');
    expect(firstDivergence).toMatchObject({
      field,
      what,
      values: [expect.anything(), value],
      certain: true,
    });
  });

  it.each([
    '\\e]10;#0000ff\\a\\e]4;1;rgb:01/02/03;2;#040506\\a\\e]104;2\\a',
    '\\e[5 qa\\e[53mb\\e[4:3;58;5;1mc\\e[m\\e]8;;https://example.org\\ad',
    `@size 9x2\n${'\\e[31m漢e\\u0301\\e[m\\r\\n'.repeat(1100)}\\e[?1049h`,
  ])('agrees on what both draw (%#)', async (text) => {
    expect(await beside(text)).toMatchObject({
      verdict: 'AGREES',
      notCompared: [],
      firstDivergence: null,
    });
  });

  it('leaves the scrollback out on request, and says so', async () => {
    const { verdict, compared } = await beside(LOST_HISTORY, { scrollback: false });
    expect([verdict, compared.includes('scrollback')]).toEqual(['AGREES', false]);
  });

  it('tells a difference on the screen before one above it', async () => {
    const { firstDivergence } = await beside(`${LOST_HISTORY}\\e[1;6Hx\\e[K`);
    expect(firstDivergence).toMatchObject({ field: 'text', bytes: '\\e[K' });
  });

  it('does not agree on an image', async () => {
    expect(await beside('a\\ePq#0~~\\e\\\\')).toMatchObject({
      verdict: 'INCOMPLETE',
      notCompared: [{ backend: 'xterm.js', field: 'images' }],
    });
  });

  it('says that they differed on the way, and where the last frame is', async () => {
    const text = `${'0'.repeat(80)}\\e[K\\e[H\\e[2Jok`;
    const lastFrame = { offset: 83, resizes: 0 };
    expect(await beside(text)).toMatchObject({
      verdict: 'AGREES',
      firstDivergence: { step: 2 },
      lastFrame,
    });
    expect(await beside(text, { at: lastFrame })).toMatchObject({
      verdict: 'DIFFERS',
      lastFrame: null,
    });
  });
});

describe('the first divergence', () => {
  it('gives the step, the field and the quirk', async () => {
    const script = parseScript('@size 10x3\nabc\\e[L!');
    expect(
      (await compare(script, { with: ['vtlab', 'vtlab:tmux'] })).firstDivergence,
    ).toMatchObject({
      between: ['vtlab', 'vtlab:tmux'],
      ...{ step: 2, offset: 3, length: 3, bytes: '\\e[L' },
      ...{
        field: 'cursor',
        values: ['1,1', '1,4'],
        quirk: 'line-edit-keeps-column',
        certain: true,
      },
    });
  });

  it('can be a resize', async () => {
    const script = parseScript('@size 6x3\nabcdef\\r\\n\n@resize 3x3\nx');
    expect(await firstDivergence(script, ['vtlab', 'vtlab:tmux'], peers.run)).toMatchObject({
      step: 4,
      position: { offset: 8, resizes: 1 },
      quirk: 'reflow',
    });
  });

  it('is the first, even if they meet again for a long while', async () => {
    const erase = '\\e[2;80Hx\\e[K';
    const script = parseScript(`${NOISE}${erase}\\e[2J\\e[H${NOISE}${erase}`);
    const found = await firstDivergence(script, ['vtlab', 'xterm.js'], peers.run);
    expect(found).toMatchObject({
      step: 1500 * 6 + 3,
      what: 'row 2 in columns 74 to 80',
      certain: true,
    });
  });

  it('finds a style that differs only for a while in a long script', async () => {
    const script = parseScript(`${NOISE}\\e[1;1;1;1;7$r\\e[2J${NOISE}\\e[2;80Hx\\e[K`);
    expect(await firstDivergence(script, ['vtlab', 'xterm.js'], peers.run)).toMatchObject({
      step: 1500 * 6 + 1,
      what: 'inverse of cell 1,1',
      certain: true,
    });
  });

  it('finds a style', async () => {
    const script = parseScript('a\\e[1;1;1;1;1$rb');
    expect(await firstDivergence(script, ['vtlab', 'xterm.js'], peers.run)).toMatchObject({
      step: 2,
      what: 'bold of cell 1,1',
    });
    const shifted = await firstDivergence(
      parseScript('\\e[1m\\e[#{\\e[m\\e[#}a'),
      ['vtlab', 'xterm.js'],
      peers.run,
    );
    expect(shifted).toMatchObject({ step: 5, field: 'style', values: ['on', 'off'] });
  });

  it('says that it sampled, where a backend needs a replay for each look', async () => {
    const { run } = createBackends({ tmux: standIn(null, 'vtlab:tmux').open });
    const found = await firstDivergence(parseScript(`${NOISE}abc\\e[L!`), ['vtlab', 'tmux'], run);
    expect(found).toMatchObject({ bytes: '\\e[L', certain: false });
  });

  it('is null where they never part', async () => {
    expect(await firstDivergence(parseScript(NOISE), ['vtlab', 'xterm.js'], peers.run)).toBeNull();
    expect(await firstDivergence(parseScript(''), ['vtlab', 'xterm.js'], peers.run)).toBeNull();
  });
});
