import { expect, it } from 'vitest';
import { useTerminals } from '../conformance/terminals.ts';
import { generate } from './generate.ts';
import { ALL_GROUPS, TMUX_GROUPS } from './groups.ts';
import { fuzz, type Round } from './round.ts';

const { run, need } = useTerminals();

async function round(settings: Pick<Round, 'pair' | 'groups' | 'count'> & Partial<Round>) {
  const misses: string[] = [];
  const all = { seed: 1, shrink: 5, jobs: 2, styles: false, replies: false, ...settings };
  return { ...(await fuzz(run, all, (miss) => misses.push(miss))), misses };
}

it('makes the same script from the same seed, and another from another', () => {
  expect(generate(7, 3, ALL_GROUPS)).toEqual(generate(7, 3, ALL_GROUPS));
  expect(generate(7, 3, ALL_GROUPS).bytes).not.toEqual(generate(8, 3, ALL_GROUPS).bytes);
});

it('finds a known difference, cuts it down and folds its repeats', async () => {
  const { missed, misses } = await round({
    pair: ['vtlab', 'vtlab:smartcli'],
    groups: ['edit'],
    count: 200,
    shrink: 20,
  });
  expect(missed.length).toBeGreaterThan(20);
  expect(misses.length).toBeLessThan(10);
  for (const miss of misses) expect(miss).toMatch(/^#\d+ \d+x\d+ .{1,20}\\e\[[LM]\n/);
});

// The floors leave room for the few scripts whose outcome depends on when the terminal paints.
it.for([
  { against: 'xterm', version: '379', groups: ALL_GROUPS, least: 0.985 },
  { against: 'tmux', version: '3.6', groups: TMUX_GROUPS, least: 0.93 },
] as const)(
  'agrees with real $against in a short round',
  { timeout: 300_000 },
  async ({ against, version, groups, least }, test) => {
    await need(test, against, version);
    const count = 300;
    const { compared, missed, misses } = await round({
      pair: [`vtlab:${against}`, against],
      groups,
      count,
    });
    expect(compared).toBe(count);
    expect(1 - missed.length / count, misses.join('\n')).toBeGreaterThanOrEqual(least);
  },
);
