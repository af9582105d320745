import { describe, expect, it } from 'vitest';
import { judge, type Answered } from '../../../engine/lab/compare/index.ts';
import { playOnEngine } from '../../../engine/lab/compare/engine-backend.ts';
import {
  AnswerReader,
  followCursor,
  linkOfTraits,
  measureReporting,
  QUERY,
  readTraits,
  type Stage,
} from '../../../engine/lab/probe/index.ts';
import { parseScript } from '../../../engine/lab/script/index.ts';
import { Timeline } from '../../../engine/lab/timeline/index.ts';
import { Terminal, type TerminalOptions } from '../../../engine/terminal/index.ts';

const DA1 = '\x1b[?62;c';

describe('reading answers', () => {
  it('takes replies in any pieces, and passes over keys', () => {
    const reader = new AnswerReader();
    [QUERY.cursor, QUERY.version, QUERY.cursor].forEach((question) => reader.expect(question));
    const input = `x\x1b[3;4R\x1b[1;5R\x1b[c${DA1}\x1bP\x1bP>|a(1)\x1b\\\x1b[?7;1$y${DA1}\x1b[1;2R\x1b[1;3R${DA1}`;
    expect([...input].flatMap((char) => reader.read(char))).toEqual([
      { da1: '62;', modes: {}, cursor: { row: 3, col: 4 } },
      { da1: '62;', modes: { '?7': 1 }, version: 'a(1)' },
      { da1: '62;', modes: {} },
    ]);
  });

  it('keeps in step with a terminal that answers DA2 as DA1', () => {
    const reader = new AnswerReader();
    [QUERY.cursor, QUERY.da2 + QUERY.cursor].forEach((question) => reader.expect(question));
    const answers = reader.read(`\x1b[2;1R${DA1}${DA1}\x1b[3;1R${DA1}`);
    expect(answers.map(({ cursor }) => cursor?.row)).toEqual([2, 3]);
  });
});

describe('following the cursor', () => {
  const size = { cols: 10, rows: 6 };

  /** The engine as the probed terminal. `alter` changes what it receives. */
  async function follow(text: string, alter: (sent: string) => string, options?: TerminalOptions) {
    const reader = new AnswerReader();
    let replies = '';
    const onReply = (bytes: Uint8Array) => (replies += String.fromCharCode(...bytes));
    const terminal = new Terminal({ ...size, ...options, onReply });
    const ask: Stage['ask'] = async (questions) => {
      replies = '';
      for (const question of questions) terminal.write(alter(reader.expect(question)));
      return reader.read(replies);
    };
    const stage: Stage = { size, ask, askAfresh: (all) => ask(all.map((each) => `\x1bc${each}`)) };
    const timeline = Timeline.of({ ...parseScript(text), size });
    return followCursor(timeline, stage, await measureReporting(stage));
  }

  const otherMargin = (sent: string) => sent.replace('[3;5r', '[4;5r');

  it('sees through equal reports that count from other margins', async () => {
    expect((await follow('\\e[3;5r\\e[?6h', otherMargin)).last).toEqual({
      step: 2,
      cursor: { row: 4, col: 1 },
      differs: true,
    });
  });

  it('leaves such a report unread if the terminal does not tell its margins', async () => {
    const mute = (sent: string) => otherMargin(sent).replace(QUERY.topMargin, '');
    expect(await follow('\\e[3;5r\\e[?6h\\e[?6l', mute)).toMatchObject({
      last: { step: 3, differs: false },
      unread: [2],
    });
  });

  it('asks nothing between a character and REP, and goes on past one batch', async () => {
    const followed = await follow(`${'\\e[m'.repeat(1500)}a\\e[3b`, (sent) => sent);
    expect(followed).toEqual({
      last: { step: 1502, cursor: { row: 1, col: 5 }, differs: false },
      unread: [],
      unasked: [1501],
    });
  });
});

describe('a screen with no text', () => {
  const of = (text: string): Answered => ({
    status: 'ok',
    version: '',
    ...playOnEngine(parseScript(text)).dump,
  });
  const probed: Answered = {
    status: 'ok',
    version: '',
    cols: 80,
    rows: 24,
    lines: [],
    noText: true,
    cursor: { row: 1, col: 2 },
  };

  it('never agrees, and does not join two that differ in text', () => {
    expect(judge({ vtlab: of('a'), probed, xterm: of('a') })).toMatchObject({
      verdict: 'INCOMPLETE',
      compared: ['size', 'cursor'],
      notCompared: [{ backend: 'probed', field: 'text' }],
    });
    expect(judge({ vtlab: of('a'), probed, xterm: of('b') }).groups).toEqual([
      ['vtlab', 'probed'],
      ['xterm'],
    ]);
  });
});

describe("a probe's link", () => {
  const terminal = { name: 'probed-a', version: '', da1: '62', da2: null, xtversion: null };
  const entryOf = (more: object) =>
    linkOfTraits({ terminal, modes: {}, widths: {}, quirks: {}, ...more }).view.keys!.entry;

  it('leaves out what it does not know, and refuses what is damaged', () => {
    const entry = entryOf({
      quirks: { reflow: 'resize', 'no-1048': 'on', later: 'on', 'no-vt52': 'x' },
    });
    expect(readTraits(entry)).toMatchObject({
      sides: [{ quirk: 'no-1048', side: 'on' }],
      untold: [{ quirks: ['reflow'] }],
    });
    expect(readTraits(entry.slice(0, -9))).toBeNull();
    expect(readTraits(entryOf({ terminal: { ...terminal, name: '\x1b[2J' } }))).toBeNull();
    expect(readTraits(entryOf({ padding: 'a'.repeat(1e6) }))).toBeNull();
  });
});
