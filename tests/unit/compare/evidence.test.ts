import { deflateSync } from 'fflate';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dictionaryFor } from '../../../engine/lab/compare/evidence/format.ts';
import {
  compare,
  createBackends,
  describeEvidence,
  readEvidence,
  withEvidence,
} from '../../../engine/lab/compare/index.ts';
import { fingerprintOf, hashOf } from '../../../engine/lab/compare/recorded.ts';
import { bugReport } from '../../../engine/lab/export/index.ts';
import { importScript } from '../../../engine/lab/import/index.ts';
import { makeLink, readLink } from '../../../engine/lab/link/index.ts';
import { parseScript } from '../../../engine/lab/script/index.ts';
import { reproductionOf } from '../../../engine/lab/shrink/index.ts';
import { Timeline } from '../../../engine/lab/timeline/index.ts';
import { standIns, TWO_DIFFERENCES } from './stand-ins.ts';

const ERASE = '@size 10x2\n0123456789\\e[KX';
const sender = standIns({ xterm: 'xterm', tmux: 'tmux' });
const BOTH = ['xterm', 'tmux'];

async function sent(text: string, options = {}) {
  const script = parseScript(text);
  const comparison = await compare(script, { with: BOTH, run: sender.run, ...options });
  const link = makeLink({ text }, { view: withEvidence(script, comparison) });
  return { script, comparison, link, evidence: readLink(link).view.evidence! };
}

describe('the sentence', () => {
  it('says who differs from whom, where and by which quirk', async () => {
    expect((await sent(ERASE)).comparison.summary).toBe(
      'At the end, tmux 9.9 differs from vtlab and xterm 9.9 in text at row 1, column 10, ' +
        'from step 2 (\\e[K, Erase in Line), by the quirk cursor-rests-past-edge.',
    );
  });

  it('names the cause of the chosen cell, not the first divergence', async () => {
    const { comparison, link } = await sent(TWO_DIFFERENCES, { cell: { row: 10, col: 80 } });
    expect(comparison.firstDivergence).toMatchObject({ step: 9, name: 'Insert Line' });
    expect(comparison.summary).toMatch(/row 10, column 80, from step 13 \(\\e\[K/);
    expect(readLink(link).view.keys).toEqual({ view: 'compare', cell: '10,80' });
  });

  it.each([
    ['@size 20x5\nabc\\e[L\\r\\e[Kfine\\e[4;5H\\e[Lz', null, /row 4, column 1, from step 7 /],
    ['@size 10x4\n0123456789\\e[K\\e[3Habcdefghij\\e[K', { row: 3, col: 10 }, /from step 5 /],
    ['@size 10x4\n0123456789\\e[K\\e[3Habcdefghij\\e[K', { row: 1, col: 10 }, /from step 2 /],
  ])('blames the right one of two steps with the same quirk in %s', async (text, cell, words) => {
    expect((await sent(text, { cell })).comparison.summary).toMatch(words);
  });

  it('blames the right one of two steps that no quirk explains', async () => {
    const { run: usual } = standIns({ mine: 'default' });
    // This terminal takes ED 0 for ED 1.
    const run = (name, script, options) => {
      const text = Buffer.from(script.bytes).toString().replaceAll('[0J', '[1J');
      return usual(
        name,
        name === 'mine' ? { ...script, bytes: Buffer.from(text) } : script,
        options,
      );
    };
    const script = parseScript('@size 9x2\nab\\e[0J\\rab\\e[2Hcd\\e[0J');
    const { firstDivergence, causes } = await compare(script, { with: ['mine'], run });
    expect([firstDivergence!.step, causes[0].step]).toEqual([2, 7]);
  });

  it('claims nothing of a field that was left out, or that a backend lacks', async () => {
    const script = parseScript('@size 9x2\n\\e[53mx');
    const { run: full } = standIns({ plain: 'default', odd: 'default' });
    const run = async (name, ...rest) => {
      const result = await full(name, ...rest);
      const fields = name === 'plain' ? ['bold'] : result.styles.fields;
      return name === 'vtlab' ? result : { ...result, styles: { fields, runs: [] } };
    };
    const summaryOf = async (options) => (await compare(script, { run, ...options })).summary;
    expect(await summaryOf({ with: ['plain', 'odd'] })).toMatch(
      /odd 9.9 differs from vtlab in styles/,
    );
    expect(await summaryOf({ with: ['plain'] })).toMatch(
      /the same as far as they were compared\.$/,
    );
    expect(await summaryOf({ with: ['odd'], styles: false })).toMatch(
      /same, with styles left out\.$/,
    );
  });

  it('claims nothing when only the engine gave a screen', async () => {
    const { summary } = await compare(parseScript(ERASE), { with: BOTH });
    expect(summary).toMatch(/nothing was compared/);
  });
});

describe('evidence in a link', () => {
  it("stands in for terminals that are missing, as the sender's word", async () => {
    const { script, comparison, evidence } = await sent(ERASE);
    const received = await compare(script, { with: BOTH, evidence });
    expect(received.results.tmux).toMatchObject({
      recorded: true,
      recordedIn: 'link',
      version: '9.9',
      lines: ['0123456789', 'X'],
      cursor: { row: 2, col: 2 },
    });
    expect(received.results.vtlab).not.toHaveProperty('recorded');
    expect([received.verdict, received.summary]).toEqual(['UNDEFINED', comparison.summary]);
    expect(describeEvidence(received)).toEqual([expect.stringMatching(/xterm and tmux.*sender/)]);
  });

  it('gives way to a terminal that runs here, and the disagreement is said', async () => {
    const { script, evidence } = await sent(ERASE);
    const { run } = standIns({ tmux: 'xterm' }, '10.0');
    const received = await compare(script, { with: ['tmux'], evidence, run });
    expect([received.verdict, received.causes]).toEqual(['AGREES', []]);
    expect(describeEvidence(received)).toEqual([
      expect.stringMatching(/^tmux 10.0 ran here, and disagrees.*tmux 9.9, row 1 is "0123456789"/),
    ]);
  });

  it('keeps every field of any screen', async () => {
    const pieces = fc.constantFrom(
      ...[
        'a',
        'bc ',
        '漢',
        'e\\u0301',
        '"\\\\',
        '\\r\\n',
        '\\e[H',
        '\\e[2;9H',
        '\\e[K',
        '\\e[L',
        '\\e#6',
      ],
      ...[
        '\\e[1;31m',
        '\\e[4:3;58;5;9m',
        '\\e[48;2;1;2;3m',
        '\\e[m',
        '\\e[?25l',
        '\\e[?5h',
        '\\e[5 q',
      ],
      ...['\\e]4;1;#123456\\a', '\\e]8;;x\\a', '\\e[?1049h', '\n@resize 7x4\n'],
    );
    const property = fc.asyncProperty(fc.array(pieces, { maxLength: 25 }), async (parts) => {
      const { script, comparison, evidence } = await sent(`@size 10x3\n${parts.join('')}`);
      const { results } = await compare(script, { with: BOTH, evidence });
      for (const name of BOTH) {
        const { replies: _, ...screen } = comparison.results[name];
        expect(results[name]).toEqual({ ...screen, recorded: true, recordedIn: 'link' });
      }
    });
    await fc.assert(property, { seed: 14, numRuns: 60 });
  });

  it.each([
    ['a byte', ERASE.replace('X', 'Y'), /bytes or the size have changed/],
    ['the size', ERASE.replace('10x2', '11x2'), /bytes or the size have changed/],
    ['a resize', ERASE.replace('\\e[K', '\n@resize 9x2\n\\e[K'), /bytes or the size have changed/],
    ['the length', `${ERASE}more`, /measured after byte 14/],
  ])('is dropped, with a word, when %s changes', async (_, text, why) => {
    const { evidence } = await sent(ERASE);
    const received = await compare(parseScript(text), { with: BOTH, evidence });
    expect(received.evidence!.unused).toMatch(why);
    expect([received.verdict, received.withoutScreen]).toEqual(['INCOMPLETE', BOTH]);
  });

  it('outlasts a comment and a title, and belongs to its position', async () => {
    const at = { offset: 13, resizes: 0 };
    const { evidence, link } = await sent(ERASE, { at });
    const script = parseScript(`@title Mine\n# a comment\n${ERASE}`);
    expect(readLink(link).view.at).toEqual(at);
    expect((await compare(script, { with: BOTH, evidence, at })).verdict).toBe('UNDEFINED');
    expect((await compare(script, { with: BOTH, evidence })).verdict).toBe('INCOMPLETE');
  });

  it('is noticed when it is cut short or changed anywhere', async () => {
    const { script, evidence } = await sent(ERASE);
    // The last digit of base64 may hold bits that stand for nothing.
    for (let at = 0; at < evidence.length - 2; at++) {
      const changed =
        evidence.slice(0, at) + (evidence[at] === 'A' ? 'B' : 'A') + evidence.slice(at + 1);
      expect(await readEvidence(evidence.slice(0, at), script)).toMatch(/left out/);
      const read = await readEvidence(changed, script);
      if (typeof read !== 'string') expect(read).toEqual(await readEvidence(evidence, script));
    }
  });

  it('is refused past its limit, or from a newer vtlab, and the script still opens', async () => {
    const { script, link, evidence } = await sent(ERASE);
    const { text, view } = readLink(link + 'A'.repeat(1e6));
    expect(text).toBe(ERASE);
    expect(await readEvidence(view.evidence, script)).toMatch(/larger than the limit/);
    expect(await readEvidence(`3${evidence.slice(1)}`, script)).toMatch(/newer vtlab/);
  });

  it('is not made of the engine alone', async () => {
    expect((await sent(ERASE, { run: undefined })).link).not.toContain('evidence=');
  });

  it('holds no reply and no reason for a crash', async () => {
    const fails = async () => ({ version: '1', show: () => Promise.reject(new Error('/home/me')) });
    const { run } = createBackends({ tmux: fails });
    const { script, evidence } = await sent(`${ERASE}\\e[c`, {
      with: ['vtlab:xterm', 'tmux'],
      run,
    });
    const { results } = await readEvidence(evidence, script);
    expect(results.tmux.status).toBe('crashed');
    expect(JSON.stringify(results)).not.toMatch(/home|replies/);
  });
});

describe('evidence that someone wrote by hand', () => {
  const script = parseScript(ERASE);
  const forged = (name: string, version: string, parts: object) => {
    const screen = { size: [10, 2], cursor: [1, 1], ...parts };
    const json = JSON.stringify({ results: [[name, version, -1, screen]], divergences: [] });
    const data = deflateSync(Buffer.from(json), { dictionary: dictionaryFor(script) });
    return `1.0.${fingerprintOf(script)}.${hashOf([json])}.${Buffer.from(data).toString('base64url')}`;
  };

  it.each([
    ['a control in a row', 'tmux', { 1: 'a\x1b[2J' }],
    ['a screen past the limit', 'tmux', { size: [1000, 1000] }],
    ['a colour that is CSS', 'tmux', { colors: { background: 'url(x)' } }],
    ['markup as a name', '<b>', {}],
    ['a name that objects have', 'constructor', {}],
    ['more than a MiB of JSON', 'tmux', { 1: 'a'.repeat(2 ** 21) }],
  ])('is refused with %s', async (_, name, parts) => {
    expect(await readEvidence(forged(name, '1', parts), script)).toMatch(/damaged/);
  });

  it('stays text in a report', async () => {
    const evidence = forged('tmux', '<b>@me\x1b[2J', { 1: '```<i>' });
    const comparison = await compare(script, { with: ['tmux'], evidence });
    const { data } = bugReport(script, { comparison });
    expect(data).toContain('````screen\n1|```<i>\n````');
    expect(data).toContain('`<b>@me\\e[2J`');
    expect(data.replace(/^(`{3,}).*?^\1|`[^`]*`/gms, '')).not.toMatch(/[<@\x1b]/);
  });
});

describe("a report's link", () => {
  it('numbers the steps as the report does, though the input is left out', async () => {
    const text = '@size 9x2\na\n@input "b"\nb\n@expect cursor 1,3\nc\n@input "d"\nd\\e[L';
    const { script, comparison } = await sent(text);
    const anyWindow = await reproductionOf(script, comparison, sender.run);
    const { data } = bugReport(script, { comparison, link: makeLink({ text }), anyWindow });
    expect([comparison.causes[0].step, data]).toEqual([5, expect.stringContaining('from step 3 ')]);
    for (const block of [/^http.*/m.exec(data)![0], /```vt\n([^`]*)/.exec(data)![1]]) {
      expect(Timeline.of(importScript(block).script).length).toBe(3);
    }
  });

  it.each([undefined, 'https://example.org/'])(
    'at %s, the report reads back as its exact script',
    async (base) => {
      const { script, comparison } = await sent(ERASE);
      const anyWindow = await reproductionOf(script, comparison, sender.run);
      const link = makeLink({ text: ERASE }, { base });
      const { data } = bugReport(script, { comparison, link, anyWindow });
      expect(data).toMatch(/any size:\n\n```sh\nprintf .*999G/);
      expect(importScript(data).script).toMatchObject({ size: script.size, bytes: script.bytes });
    },
  );

  it('carries the evidence, and a local one says how to open it anywhere', async () => {
    const { script, comparison, link } = await sent(ERASE);
    const local = bugReport(script, { comparison, link: makeLink({ text: ERASE }) });
    expect(local.data).toMatch(/^## At the end, tmux 9.9 differs from /);
    expect(local.data).toContain(`vtlab compare 'LINK'\`.\n\n\`\`\`url\n${link}\n`);
    expect(local.notes).toEqual([expect.stringContaining('points at your own machine')]);

    const base = 'https://example.org/lab/';
    const shared = bugReport(script, { comparison, link: makeLink({ text: ERASE }, { base }) });
    expect(shared.data).toContain(`[Open this in vtlab](${base}${link.slice(link.indexOf('#'))})`);
    expect(shared.notes).toEqual([]);
  });
});
