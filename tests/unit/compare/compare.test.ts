import { describe, expect, it, vi } from 'vitest';
import { openEngine } from '../../../engine/lab/compare/engine-backend.ts';
import {
  CannotShow,
  compare,
  createBackends,
  firstDivergence,
} from '../../../engine/lab/compare/index.ts';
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

describe('a backend without a vote', () => {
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
    expect(verdict).toBe('AGREES');
    // One that failed is closed, and the next run gets a new one.
    expect((await run('xterm', parseScript('b'))).status).toBe('ok');
    expect([open.mock.calls.length, close.mock.calls.length]).toEqual(
      status === 'cannot-show' ? [1, 0] : [2, 1],
    );
  });

  it('is one that fails the known case', async () => {
    const blank = async () => openEngine('vtlab').show(parseScript(''));
    const { run } = createBackends({ xterm: async () => ({ version: '9', show: blank }) });
    expect(await run('xterm', script)).toMatchObject({
      status: 'crashed',
      reason: expect.stringContaining('not set up right'),
    });
  });

  it('is not what a cancelled run gives: that rejects', async () => {
    const controller = new AbortController();
    const { open } = standIn(() => (controller.abort(new Error('enough')), new Promise(() => {})));
    await expect(createBackends({ xterm: open }).run('xterm', script, controller)).rejects.toThrow(
      'enough',
    );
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
