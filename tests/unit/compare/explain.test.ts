import { describe, expect, it } from 'vitest';
import { playOnEngine } from '../../../engine/lab/compare/engine-backend.ts';
import {
  compare,
  readEvidence,
  withEvidence,
  type Runner,
} from '../../../engine/lab/compare/index.ts';
import { lint } from '../../../engine/lab/lint/index.ts';
import { parseScript, type Script } from '../../../engine/lab/script/index.ts';
import { backendsDiffer } from '../../../engine/lab/shrink/differences.ts';
import { Timeline } from '../../../engine/lab/timeline/index.ts';
import { sidesFrom } from '../../conformance/record/quirk-sides.ts';

const NAME = 'deccolm-only-clears';
const WHEN_SET = { quirks: { [NAME]: 'when-set' } } as const;
const RESET = '@size 10x2\n\\e[?40hab\\e[?3l';

/** Compares the engine with a terminal of this name that has these settings. */
async function against(name: string, own: Partial<Script>, text: string) {
  const run: Runner = (which, script, options) => {
    const { dump } = playOnEngine(which === 'vtlab' ? script : { ...script, ...own }, options);
    return Promise.resolve({ status: 'ok', version: '1', ...dump });
  };
  const script = parseScript(text);
  const comparison = await compare(script, { with: ['vtlab', name], run });
  return { script, run, comparison, found: comparison.firstDivergence! };
}

describe('an explanation', () => {
  it('names a value and its sentence, and claims no more than the script shows', async () => {
    const { found, comparison } = await against('mine', WHEN_SET, RESET);
    expect(found).toMatchObject({
      quirk: NAME,
      quirkOnIn: 'mine',
      quirks: [{ name: NAME, values: [false, 'when-set'] }],
    });
    expect(found.summary).toContain(`Here mine behaves as with ${NAME}=when-set: Setting DECCOLM`);
    expect(comparison.summary).toContain(`by the quirk ${NAME}=when-set.`);
  });

  it('names two quirks where one step needs both', async () => {
    // Without the first nothing happens, and without a second the screen grows to 132 columns.
    const { found } = await against('tmux', { profile: 'tmux' }, '@size 10x2\nab\\e[?3h');
    expect(found.quirks).toHaveLength(2);
    expect(found.quirks.map(({ name }) => name)).toContain('deccolm-needs-no-permission');
    expect(found.summary).toMatch(/The quirks \S+ and \S+ explain it together/);
  });

  it('never gives a terminal a value that it is known not to have', async () => {
    const keeps = { quirks: { 'line-edit-keeps-column': true } };
    const text = '@size 10x2\nab\\e[L';
    expect((await against('mine', keeps, text)).found.quirk).toBe('line-edit-keeps-column');
    expect((await against('xterm', keeps, text)).found.quirk).toBeNull();
  });

  it.each([
    ['mine', WHEN_SET, RESET],
    ['tmux', { profile: 'tmux' }, '@size 10x2\nab\\e[?3h'],
  ] as const)('for %s goes into a link, and is kept by shrinking', async (name, own, text) => {
    const { script, comparison, found, run } = await against(name, own, text);
    const read = await readEvidence(withEvidence(script, comparison).evidence!, script);
    expect(read).toMatchObject({ divergences: [{ quirks: found.quirks }] });
    const condition = await backendsDiffer(script, ['vtlab', name], run);
    expect(await condition.holds(condition.script)).toBe(true);
    expect(await condition.holds(parseScript('@size 10x2\nab\\e[L'))).toBe(false);
  });
});

it('lint tries every other value of a quirk', () => {
  const timeline = Timeline.of(parseScript(`@quirk ${NAME} when-set\n${RESET}`));
  const found = lint(timeline).filter(({ quirk }) => quirk === NAME);
  // Off makes the screen 80 columns wide, and on only clears it.
  expect(found).toHaveLength(2);
  expect(found[0].terminals).toContain('xterm');
  expect(found[1].terminals).toContain('tmux');
});

describe('a measured side', () => {
  const trial = (quirk: typeof NAME | 'line-edit-keeps-column', text: string, own: object) => {
    const preset = parseScript(`@profile xterm\n${text}`);
    return { quirk, preset, shown: playOnEngine({ ...preset, ...own }).dump };
  };

  it('is the one value that fits, and is not told where several do', () => {
    const { quirks } = WHEN_SET;
    const both = trial(NAME, '@size 10x2\n\\e[?40hab\\e[?3h', { quirks });
    expect(sidesFrom('mine', [both])).toEqual({});
    const one = trial(NAME, '@size 10x2\n\\e[?40hab\\e[?3hcd\\e[?3l', { quirks });
    expect(sidesFrom('mine', [one])).toEqual({ [NAME]: 'when-set' });
  });

  it("is judged among the terminal's other quirks", () => {
    // The EL after a full row shows another of tmux's quirks.
    const text = '@size 4x3\nabcd\\e[K\\r\\nx\\e[L';
    const mixed = trial('line-edit-keeps-column', text, { profile: 'tmux' });
    expect(sidesFrom('mine', [mixed])).toEqual({ 'line-edit-keeps-column': 'neither' });
    expect(sidesFrom('tmux', [mixed])).toEqual({ 'line-edit-keeps-column': 'on' });
  });
});
