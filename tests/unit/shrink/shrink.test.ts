import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createBackends } from '../../../engine/lab/compare/index.ts';
import { formatScript, parseScript, runScript } from '../../../engine/lab/script/index.ts';
import {
  backendsDiffer,
  expectFails,
  everyDifference,
  findingStays,
  forAnyWindow,
  NothingToShrink,
  shrink,
} from '../../../engine/lab/shrink/index.ts';
import { openPeer } from '../../../engine/peers/index.ts';
import { standIns, TWO_DIFFERENCES } from '../compare/stand-ins.ts';

const { run } = createBackends({ 'xterm.js': () => openPeer('xterm.js') });
const NOISE = 'plain \\e[1;32mgreen\\e[m 中文\\r\\n'.repeat(200);
const textOf = ({ bytes }) => Buffer.from(bytes).toString();
const shrunk = async ({ script, holds }) => (await shrink(script, holds)).script;

describe('shrinking', () => {
  it('cuts steps, text, strings, parameters, resizes and the screen', async () => {
    const script = parseScript(
      `${NOISE}abXcd\\e]2;a long Title\\a\\e[20;70H\n@resize 50x9\n${NOISE}\\e[1;4;31m`,
    );
    const holds = (candidate) =>
      /X.*\]2;.*T.*\[\d\d;\d+H.*\[(.*;)?4[;m]/s.test(textOf(candidate)) &&
      candidate.events.length === 1;
    const small = await shrunk({ script, holds });
    expect(textOf(small)).toBe('X\x1b]2;T\x07\x1b[10;1H\x1b[4m');
    expect([small.size, small.events[0]]).toMatchObject([
      { cols: 2, rows: 1 },
      { cols: 2, rows: 1 },
    ]);
  });

  it.each([37, 79, 80])(
    'narrows the screen together with text that fills %i columns',
    async (cols) => {
      const script = parseScript(`@size ${cols}x4\n${'x'.repeat(cols - 4)}\\e[31m8443\\e[m\\e[K/`);
      const small = await shrunk(await backendsDiffer(script, ['vtlab', 'xterm.js'], run));
      expect([small.size.cols, small.bytes.length]).toEqual([2, 5]);
    },
  );

  it('drops the theme and the quirks that play no part', async () => {
    const settings = '@theme dark\n@quirk window-ops-refused on\n';
    const shrunkText = async (text, holds) =>
      formatScript(await shrunk({ script: parseScript(settings + text), holds }));
    expect(await shrunkText('ab', (each) => textOf(each).includes('a'))).toBe('@size 2x1\na\n');
    const asksForTitle = (each) => textOf(each) === '\x1b[21t' && each.theme === 'dark';
    expect(await shrunkText('\\e[21t', asksForTitle)).toMatch(
      /@quirk window-ops-ref.*@theme dark/s,
    );
  });

  it('leaves just the steps that are needed, and tries only whole steps and characters', async () => {
    const steps = fc.uniqueArray(fc.integer({ min: 100, max: 999 }), {
      minLength: 1,
      maxLength: 60,
    });
    const property = fc.asyncProperty(steps, fc.nat(), async (numbers, salt) => {
      const all = numbers.map((number) => `\x1b[?${number}h`);
      const needed = all.filter((_, index) => (index + salt) % 7 === 0);
      const holds = (candidate) => {
        expect(textOf(candidate).replaceAll('\x1b', '')).toMatch(/^(\[\?\d*h|[é中x])*$/);
        return needed.every((step) => textOf(candidate).includes(step));
      };
      expect(textOf(await shrunk({ script: parseScript(all.join('é中')), holds }))).toBe(
        needed.join(''),
      );
    });
    await fc.assert(property, { seed: 6, numRuns: 30 });
  });

  it('keeps the best so far when it is cancelled', async () => {
    const controller = new AbortController();
    const script = parseScript(`${NOISE}NEEDLE${NOISE}`);
    const result = await shrink(script, (candidate) => textOf(candidate).includes('NEEDLE'), {
      signal: controller.signal,
      onProgress: ({ tries }) => tries >= 6 && controller.abort(),
    });
    expect(result).toMatchObject({ complete: false, tries: 6 });
    expect(textOf(result.script)).toContain('NEEDLE');
    expect(result.script.bytes.length).toBeLessThan(script.bytes.length / 2);
  });

  it('refuses a condition that does not hold to begin with', async () => {
    await expect(shrink(parseScript('a'), () => false)).rejects.toThrow('does not hold');
  });
});

describe('while two backends differ', () => {
  it('keeps the way in which they do', async () => {
    // IL leaves the cursor apart, but what differs at the end is text, through the wide character.
    const script = parseScript(`${NOISE}ab\\e[L\\r\\n中x\\r\\e[P`);
    const condition = await backendsDiffer(script, ['vtlab', 'vtlab:smartcli'], run);
    expect(condition.description).toMatch(
      /^vtlab and vtlab:smartcli differ in text at .*Delete Character.*dch-takes-whole-wide$/,
    );
    expect(textOf(await shrunk(condition))).toBe('中x\r\x1b[P');
  });

  it('finds a difference that later output has covered', async () => {
    const script = parseScript(`${NOISE}\\e[2;80Hx\\e[K\\e[2J\\e[H${NOISE}`);
    const small = await shrunk(await backendsDiffer(script, ['vtlab', 'xterm.js'], run));
    expect(small.bytes.length).toBeLessThanOrEqual(10);
    expect(textOf(small).endsWith('\x1b[K')).toBe(true);
  });

  it('says so if they never do, or if one is missing', async () => {
    await expect(backendsDiffer(parseScript('a'), ['vtlab', 'xterm.js'], run)).rejects.toThrow(
      NothingToShrink,
    );
    await expect(backendsDiffer(parseScript('a'), ['vtlab', 'tmux'], run)).rejects.toThrow(
      'tmux is missing',
    );
  });
});

describe('of two differences in one script', () => {
  const tmux = standIns({ tmux: 'tmux' });
  const script = parseScript(TWO_DIFFERENCES);
  const pair = ['vtlab', 'tmux'] as const;

  it.each([
    ['the first that shows', {}, /\x1b\[L$/],
    ['that of the chosen cell', { cell: { row: 10, col: 80 } }, /\x1b\[K$/],
    ['that of the step at which the user stopped', { atStep: true }, /\x1b\[K$/],
  ])('keeps %s', async (_, focus, ending) => {
    const condition = await backendsDiffer(script, pair, tmux.run, focus);
    expect(textOf(await shrunk(condition))).toMatch(ending);
  });

  it('keeps the later of two faults that have the same quirk', async () => {
    const twice = parseScript('@size 10x4\n0123456789\\e[K\\e[3Habcdefghij\\bX');
    const condition = await backendsDiffer(twice, pair, tmux.run, { cell: { row: 3, col: 9 } });
    expect(condition.description).toMatch(/step 5 .*cursor-rests-past-edge/);
    expect(textOf(await shrunk(condition))).toMatch(/^..[\b]$/);
  });

  it('offers each, and says what it is', async () => {
    const all = await everyDifference(script, pair, tmux.run);
    expect(all.map(({ description }) => description)).toEqual([
      expect.stringMatching(/step 9 .*line-edit-keeps-column/),
      expect.stringMatching(/step 13 .*cursor-rests-past-edge/),
    ]);
    expect(textOf(await shrunk(all[1]))).toMatch(/^..\x1b\[K$/);
  });

  it('stops with the best so far when a backend goes out of reach', async () => {
    let runsLeft = Infinity;
    const failing = (name, ...rest) =>
      name === 'tmux' && runsLeft-- <= 0
        ? { status: 'missing', reason: 'the bridge has stopped' }
        : tmux.run(name, ...rest);
    const condition = await backendsDiffer(script, pair, failing);
    runsLeft = 3;
    expect(await shrink(condition.script, condition.holds)).toMatchObject({
      complete: false,
      lost: 'tmux is missing: the bridge has stopped',
    });
  });

  it('reaches the edge only for the character that wraps', async () => {
    const unwraps = parseScript('@size 2x2\nabc\\b\\b');
    const { script } = await forAnyWindow(unwraps, pair, tmux.run);
    expect(textOf(script)).toContain('\x1b[999Gbc\b\b*');
  });

  it('finds no form for any window where the fault needs a resize', async () => {
    const resized = parseScript('@size 4x2\nabcdef\n@resize 6x2\n');
    expect(await forAnyWindow(resized, ['vtlab:xterm', 'tmux'], tmux.run)).toBeNull();
  });
});

it('keeps an @expect failing with the same value', async () => {
  const script = parseScript(
    `${NOISE}\n@expect pen "0"\n\\e[4m${NOISE.replaceAll('\\e[m', '\\e[22;39m')}\n@expect pen "0"\n${NOISE}`,
  );
  const small = await shrunk(expectFails(script));
  expect(formatScript(small)).toBe('@size 2x1\n\\e[4m\n@expect pen "0"\n');
  expect(runScript(small).checks[0].passed).toBe(false);
  expect(() => expectFails(parseScript('@expect pen "0"'))).toThrow('no @expect fails');
});

it('keeps a lint finding', async () => {
  const script = parseScript(`${NOISE}\\e[?1049h${NOISE}\\e[?25l${NOISE}`);
  expect(textOf(await shrunk(findingStays(script, 'left-cursor-hidden')))).toBe('\x1b[?25l');
  expect(textOf(await shrunk(findingStays(script)))).toBe('\x1b[?1049h');
  expect(() => findingStays(script, 'cut-off')).toThrow(
    'lint finds no cut-off, only left-alt-screen, left-cursor-hidden',
  );
});
