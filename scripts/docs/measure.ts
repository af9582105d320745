import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { REAL_TERMINALS, withBackends } from '../../bridge/backends/index.ts';
import {
  judge,
  PEERS,
  unusualFields,
  type Answered,
  type BackendResult,
  type Results,
} from '../../engine/lab/compare/index.ts';
import { difference, gapsOf, isSame } from '../../engine/lab/dump/index.ts';
import {
  measuredExamples,
  referenceEntries,
  type MeasuredExample,
  type MeasuredExamples,
  type Outcome,
} from '../../engine/lab/reference/index.ts';
import { escapeBytes, excerpt, parseScript } from '../../engine/lab/script/index.ts';
import { root } from '../build/paths.ts';
import { supportOf } from './support.ts';

/** Drops each terminal that seems to agree only because its dump lacks a field that was used. */
function withoutBlindSpots(results: Results, engine: BackendResult): Results {
  const dumps = Object.values(results).filter((result) => result?.status === 'ok');
  const all = engine.status === 'ok' ? [engine, ...dumps] : dumps;
  const whole = all.filter((dump) => gapsOf(dump, all).length === 0);
  const tells = (dump: Answered): boolean =>
    whole.includes(dump) || (whole.length > 0 && whole.every((other) => !isSame(dump, other)));
  return Object.fromEntries(
    Object.entries(results).filter(([, result]) => result?.status === 'ok' && tells(result)),
  );
}

function outcomesOf(results: Results): Outcome[] {
  const { groups } = judge(results);
  if (groups.length <= 1) return groups.map((terminals) => ({ terminals, differs: '' }));
  const answered = (names: string[]): Answered[] => names.map((name) => results[name] as Answered);
  return groups.map((terminals) => {
    const [dump] = answered(terminals);
    const { cols, rows, lines, cursor, cells, styles } = dump;
    // A dump without styles fits any group, so look for a pair that really differs.
    const [differs = ''] = answered(terminals).flatMap((ours) =>
      answered(groups[0]).flatMap((first) => {
        const found = difference(ours, first);
        if (found.fields.length === 0) return [];
        const [{ what, values }] = found.details;
        return excerpt(`${what} is ${values[0]}, not ${values[1]}`, 200);
      }),
    );
    return {
      terminals,
      differs,
      shown: { cols, rows, lines, cursor, cells, styles, ...unusualFields(dump) },
    };
  });
}

function repliesOf(results: Results): MeasuredExample['replies'] {
  const replies = Object.entries(results).flatMap(([name, result]) =>
    result.status === 'ok' && result.replies !== undefined
      ? [[name, escapeBytes(Buffer.from(result.replies, 'latin1'))]]
      : [],
  );
  return replies.some(([, reply]) => reply !== '') ? Object.fromEntries(replies) : undefined;
}

const TERMINALS = [...REAL_TERMINALS, ...PEERS].map(({ name }) => name);

/** Runs the examples on every terminal: those that changed, or with `all` every one. */
export async function measureExamples(all: boolean): Promise<void> {
  const measured: MeasuredExamples = { versions: {}, entries: {} };
  await withBackends(async (pool) => {
    for (const name of TERMINALS) measured.versions[name] = await pool.version(name);
    const isCurrent =
      JSON.stringify(measured.versions) === JSON.stringify(measuredExamples.versions);
    for (const entry of referenceEntries()) {
      if (entry.kind === 'quirk') continue;
      const { sent } = entry;
      measured.entries[entry.id] = entry.measured;
      if (!all && isCurrent && entry.measured) continue;
      console.error(`Measuring ${entry.id}`);
      const results: Results = {};
      const script = parseScript(entry.example);
      for (const name of TERMINALS) results[name] = await pool.run(name, script);
      measured.entries[entry.id] = {
        sent,
        outcomes: outcomesOf(withoutBlindSpots(results, await pool.run('vtlab', script))),
        support: await supportOf(entry, results, pool.run),
        replies: repliesOf(results),
      };
    }
  });
  // One entry to a line keeps the file small and its changes readable.
  const lines = Object.entries(measured.entries).map(
    ([id, example]) => `${JSON.stringify(id)}:${JSON.stringify(example)}`,
  );
  writeFileSync(
    join(root, 'engine/lab/reference/examples.json'),
    `{"versions":${JSON.stringify(measured.versions)},"entries":{\n${lines.join(',\n')}\n}}\n`,
  );
}
