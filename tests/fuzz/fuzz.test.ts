import { expect, it } from 'vitest';
import type { Answered } from '../../engine/lab/compare/backend.ts';
import { showBoth } from '../../engine/lab/compare/both.ts';
import { firstDivergence } from '../../engine/lab/compare/divergence.ts';
import { difference } from '../../engine/lab/dump/index.ts';
import { scriptOfLine } from '../conformance/measured.ts';
import { useTerminals } from '../conformance/terminals.ts';
import { CORPUS_TERMINALS, readCorpus } from './corpus.ts';
import { generate } from '../../engine/lab/fuzz/generate.ts';
import { ALL_FAMILIES } from '../../engine/lab/fuzz/families.ts';
import { KNOWN_MISSES } from './known-misses.ts';
import { fuzz } from '../../engine/lab/fuzz/index.ts';

const { run, need } = useTerminals();

it('makes the same script from the same seed, and another from another', () => {
  expect(generate(7, 3, ALL_FAMILIES)).toEqual(generate(7, 3, ALL_FAMILIES));
  expect(generate(7, 3, ALL_FAMILIES).bytes).not.toEqual(generate(8, 3, ALL_FAMILIES).bytes);
});

it('finds a quirk that was turned on, and names it once', async () => {
  const quirks = { 'line-edit-keeps-column': true };
  const quirky = (name, script, options) =>
    run('vtlab', name === 'other' ? { ...script, quirks } : script, options);
  const options = { seed: 1, count: 150, families: ['edit'] };
  const { tried, differed, findings } = await fuzz(['vtlab', 'other'], quirky, options);
  expect([tried, differed > 10]).toEqual([150, true]);
  expect(findings).toMatchObject([{ quirk: 'line-edit-keeps-column', count: differed }]);
  expect(Buffer.from(findings[0].script.bytes).toString()).toMatch(/^.{1,4}\x1b\[[LM]$/s);
});

it('gives one finding for each fault, whatever it takes to show it', async () => {
  // This emulator has no alternate screen, takes DCH for ICH, and dies at HTS.
  const faulty = async (name, script, options) => {
    if (name === 'vtlab') return run(name, script, options);
    const sent = Buffer.from(script.bytes).toString('latin1');
    if (sent.includes('\x1bH')) return { status: 'crashed', reason: 'it exited: no tabs' };
    const bytes = sent
      .replace(/(?<=\x1b\[\?[\d;]*)\b(47|104[79])/g, (mode) => '9'.repeat(mode.length))
      .replace(/(?<=\x1b\[\d*)P/g, '@');
    return run('vtlab', { ...script, bytes: Buffer.from(bytes, 'latin1') }, options);
  };
  const options = { seed: 1, count: 200, families: ['edit', 'screens', 'tabs', 'margins', 'save'] };
  const { findings } = await fuzz(['vtlab', 'mine'], faulty, options);
  expect(findings.map(({ cause }) => cause).sort()).toEqual([
    'DCH',
    'a crash at HTS',
    'the alternate screen',
  ]);
});

it('stops with what it has found', async () => {
  const stop = new AbortController();
  const onProgress = ({ differed }) => differed === 3 && stop.abort();
  const options = { seed: 1, count: 1e9, families: ALL_FAMILIES, signal: stop.signal, onProgress };
  const { findings } = await fuzz(['vtlab', 'vtlab:tmux'], run, options);
  expect(findings.length).toBeGreaterThan(0);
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

it('names a quirk for 95% of the first divergences between the default profile and xterm.js', async () => {
  const quirks = [];
  for (const { script } of readCorpus('xterm.js').slice(0, 150)) {
    const found = await firstDivergence(scriptOfLine(script), ['vtlab', 'xterm.js'], run);
    if (found) quirks.push(found.quirk);
  }
  expect(quirks.length).toBeGreaterThan(60);
  expect(quirks.filter(Boolean).length / quirks.length).toBeGreaterThanOrEqual(0.95);
});

// Debian's kitty is older than the one that the profile follows.
it.for(CORPUS_TERMINALS.filter((name) => name !== 'kitty'))(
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
