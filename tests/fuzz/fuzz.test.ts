import { expect, it } from 'vitest';
import type { Answered } from '../../engine/lab/compare/backend.ts';
import { showBoth } from '../../engine/lab/compare/both.ts';
import { difference } from '../../engine/lab/dump/index.ts';
import { scriptOfLine } from '../conformance/measured.ts';
import { useTerminals } from '../conformance/terminals.ts';
import { CORPUS_TERMINALS, readCorpus } from './corpus.ts';
import { generate } from './generate.ts';
import { ALL_FAMILIES } from './groups.ts';
import { KNOWN_MISSES } from './known-misses.ts';
import { fuzz } from './round.ts';

const { run, need } = useTerminals();

it('makes the same script from the same seed, and another from another', () => {
  expect(generate(7, 3, ALL_FAMILIES)).toEqual(generate(7, 3, ALL_FAMILIES));
  expect(generate(7, 3, ALL_FAMILIES).bytes).not.toEqual(generate(8, 3, ALL_FAMILIES).bytes);
});

it('finds a known difference, cuts it down and folds its repeats', async () => {
  const misses: string[] = [];
  const round = { seed: 1, count: 200, shrink: 20, jobs: 2, styles: false, replies: false };
  const { missed } = await fuzz(
    run,
    { ...round, pair: ['vtlab', 'vtlab:smartcli'], groups: ['edit'] },
    (miss) => misses.push(miss),
  );
  expect(missed.length).toBeGreaterThan(20);
  expect(misses.length).toBeLessThan(10);
  for (const miss of misses) expect(miss).toMatch(/^#\d+ \d+x\d+ .{1,20}\\e\[[LM]\n/);
});

it.for(CORPUS_TERMINALS)(
  'differs from %s on the known scripts of the corpus, and no others',
  async (name) => {
    const known = new Map(KNOWN_MISSES[name].flatMap(({ lines }) => Object.entries(lines)));
    const surprises: string[] = [];
    for (const [index, { script, shown }] of readCorpus(name).entries()) {
      const line = String(index + 1);
      const ours = (await run(`vtlab:${name}`, scriptOfLine(script))) as Answered;
      const { compared, fields, details } = difference(ours, shown, { replies: true });
      expect(compared).toEqual(expect.arrayContaining(['text', 'cursor', 'style', 'replies']));
      const [now, listed] = [fields.join(' '), known.get(line) ?? ''];
      known.delete(line);
      if (now === listed) continue;
      const how = details.map(({ what, values }) => `${what} is ${values[0]}, not ${values[1]}`);
      surprises.push(
        now
          ? `Line ${line} misses in "${now}"${listed && `, not "${listed}"`}: ${script} (${how.join('; ')})`
          : `Line ${line} no longer misses. Take it out of known-misses.ts.`,
      );
    }
    expect(surprises).toEqual([]);
    expect([...known.keys()], 'known misses that are not in the corpus').toEqual([]);
  },
);

it.for(CORPUS_TERMINALS)(
  'has an example of each cause that real %s still shows',
  async (name, test) => {
    await need(test, name, readCorpus(name)[0].shown.version);
    for (const { cause, example } of KNOWN_MISSES[name].filter(({ unsteady }) => !unsteady)) {
      const sides = await showBoth(run, [`vtlab:${name}`, name], scriptOfLine(example));
      if (typeof sides === 'string') throw new Error(sides);
      expect.soft(difference(...sides, { replies: true }).fields, cause).not.toEqual([]);
    }
  },
);
