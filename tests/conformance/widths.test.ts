import { expect, it } from 'vitest';
import table from '../../engine/lab/lint/widths.json' with { type: 'json' };
import { measuredWidths } from '../../engine/lab/lint/widths.ts';
import { randomClusters } from './record/width-samples.ts';
import { measureWidths } from './record/widths.ts';
import { useTerminals } from './terminals.ts';

const terminals = useTerminals();

/** Entries of the table, and clusters whose widths are added up from it. */
const SAMPLES = [
  ...'漢 ─ 😀 🥲 ⚠️ ✓️ 😀︎ #️⃣ 👍🏿 😀🏽 🇳🇴 🇩 👩🏾‍🚀 🏳️‍🌈 🏳‍🌈 👩🏼‍❤️‍💋‍👨🏿 🐱‍🐉 🏴󠁧󠁢󠁳󠁣󠁴󠁿 漢󠄀'.split(' '),
  ...'कि क्ष क्षि स्त्री किं கொ น้ำ ｶﾞ e\u0323\u0301 \u1112\u1161\u11ab'.split(' '),
];

// xterm's widths are the C library's, so the samples are all from before Unicode 14.
it.for(['xterm', 'tmux', 'screen', 'xterm.js', 'ghostty'])(
  'the table of widths is true of %s',
  async (name, test) => {
    await terminals.need(test, name, table.terminals.find((one) => one.name === name)?.version);
    const claimed = SAMPLES.filter((sample) => name in measuredWidths(sample));
    const { widths } = await measureWidths(terminals.run, name, claimed);
    expect(claimed.map((sample) => [sample, measuredWidths(sample)[name]])).toEqual(
      claimed.map((sample, index) => [sample, widths[index]]),
    );
  },
);

it.for(['xterm.js', 'ghostty'])(
  'the rules hold in %s on clusters that are new to them',
  async (name) => {
    const claimed = randomClusters(2, 100).filter((sample) => name in measuredWidths(sample));
    const { widths } = await measureWidths(terminals.run, name, claimed);
    expect(claimed.length).toBeGreaterThan(300);
    expect(claimed.filter((sample, at) => measuredWidths(sample)[name] !== widths[at])).toEqual([]);
  },
);
