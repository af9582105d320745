// Each task of the course, with answers that its words allow and answers that they do not.
import { describe, expect, it } from 'vitest';
import type { Runner } from '../../../engine/lab/compare/backend.ts';
import { judgeInPeers, judgeTask, parseLesson } from '../../../engine/lab/lessons/index.ts';
import { parseScript } from '../../../engine/lab/script/index.ts';
import { openPeer } from '../../../engine/peers/index.ts';
import { lessonFiles } from '../../../scripts/presets.ts';

const r = String.raw;
const lines = (text: string): string[] => text.trim().split(/\n\s*/);
const ROWS = r`one\r\ntwo\r\n three`;
const LOG = r`1\r\n2\r\n3\r\n4\r\n5\r\n6`;

/** One answer to a line. `+` stands for the starting script, and `¶` for a line break. */
const ANSWERS: Record<string, { right: string; wrong: string }> = {
  '01-bytes': {
    right: r`
      \e[1mbold\e[0m plain
      \033[01mbold\x1b[22m plain
      \e[1mbold \e[mplain`,
    wrong: r`
      bold plain
      bold\e[m plain
      \e[1mbold[m plain
      \e[1mbold plain\e[m
      \e[1mb\e[mold plain
      \e[4mbold\e[m plain
      \e[1mbold\e[m plain\r\njunk
      +\r\e[K\e[1mbold\e[m plain`,
  },
  '02-cr-lf': {
    right: r`
      red\n\rgreen\n\rblue
      red\eEgreen\e[Eblue\r\n
      \e[20h+
      +\e[2H\e[Jgreen\e[3Hblue`,
    wrong: r`
      red\r\ngreen\nblue
      red\rgreen\rblue
      red\r\ngreen
      red\r\n\r\ngreen\r\nblue
      red\r\ngreen\r\nblue\r\njunk
      \e[8mred\r\ngreen\r\nblue`,
  },
  '03-cursor': {
    right: r`
      +\e[s\e[1;16H12:00\e[u
      +\e[1;16H12:00\e[4;5H
      +\e7\e[3A\e[99C\e[4D12:00\e8`,
    wrong: r`
      +\e[1;16H12:00
      +\e7\e[1;15H12:00\e8
      +\e[1;16H\e712:00\e8
      \e[1;16H12:00\e[4;1H$ ls
      \e[1;16H12:00\e[4;5H
      +\e7\e[1;16H12:00\e[2H12:00\e8`,
  },
  '04-pen': {
    right: r`
      +\e[0;4m
      +\e[39m\e[22m
      \e[1;4;33mwarning\e[m\e[4m\r\n`,
    wrong: r`
      \e[4mwarning\r\n
      \e[1;4;33mw\e[0;4marning\r\n
      \e[4m
      +\e[m
      +\e[22m
      +\e[22;30m
      +22;39m\r\e[0;4m`,
  },
  '05-pending-wrap': {
    right: r`
      Title\r\n\r\n\r\n[ status ]
      Title\e[4;1H[ status ]\e[2H\x20
      \e[4;1H[ status ]\e[HTitle
      \e[?7lTitle\e[4;1H[ status ]`,
    wrong: r`
      Title
      Title\e[4;1H[ status]\x20
      Title\e[3;1H[ status ]\x20
      \e[?7l+
      +\e[2J\e[3J\e[HTitle\e[4H[ status ]
      \r\nTitle\e[4;1H[ status ]\e[4;1H\n\e[3H\e[L
      @size 11x4¶Title\e[4;1H[ status ]\x20
      @resize 11x4¶Title\e[4;1H[ status ]\x20¶@resize 10x4`,
  },
  '06-editing': {
    right: r`
      +\e[3;4H\e[P\e[A\e[M
      +\e[2H\e[1M\e[2;4H\e[1P
      +\e[2;4r\e[S\e[r\e[2;3H\e[P`,
    wrong: r`
      first\r\nsecond
      first\r\nseccond\e[2;3H\e[P
      +\e[2J\e[Hfirst\r\nsecond
      +\e[2Hsecond\e[J
      +\e[2H\e[2K\e[3;3H\e[P
      +\e[2H\e[M\e[2;3H\e[X`,
  },
  '07-scroll-regions': {
    right: r`
      \e[2;5r+
      HEADER\e[2r\r\n${LOG}\e[r
      HEADER\e[2;5r\e[5H${LOG}`,
    wrong: r`
      HEADER\r\n3\r\n4\r\n5\r\n6
      HEADER\e[2;5r\r\n3\r\n4\r\n5\r\n6
      HEADER\e[2;4r\r\n${LOG}
      HEADER\e[3;5r\r\n${LOG}
      +\e[HHEADER
      \r\n${LOG}\e[HHEADER
      +\e[2;5r`,
  },
  '08-alternate-screen': {
    right: r`
      +\e[m\e[?1049l
      +\e[?47l\e[m\e[2;3H
      +\e[?1047l\e[?1048l`,
    wrong: r`
      $ ./tui\r\n$\x20
      +\e[?47l
      +\e[m\e[2J\e[H$ ./tui\r\n$\x20
      +\ec$ ./tui\r\n$\x20
      +\e[?1049l\e[1;1H\e[K\e[2;3H`,
  },
  '09-resizing': {
    right: r`
      +\e[2J\e[Htext\e[6Hstatus
      +\r\e[K\n\nstatus
      +\e[4H\e[2L`,
    wrong: r`
      text\e[6;1Hstatus
      ¶@resize 10x6¶text\e[6;1Hstatus
      @size 10x6¶text\e[6;1Hstatus
      +\e[6Hstatus
      +\e[2J\e[6Hstatus
      +\e[2K\e[5Hstatus\r\nstatus`,
  },
  '10-wide-characters': {
    right: r`
      |Tokyo |\r\n|東京\e[8G|
      |Tokyo |\r\n|東京\x20\x20|\r\n
      +\e[2;6H\e[2P`,
    wrong: r`
      |Tokyo |\r\n|東京   |
      |Tokyo |\r\n|東京 |
      |Tokyo   |\r\n|東京    |
      |Tokyo |\r\n|Tokyo |
      |Tokyo |\r\n|東京  |\r\n|東京    |`,
  },
  '11-queries': {
    right: r`
      +\e[s\e[999C\e[999B\e[6n\e[u
      +\e[99;99H\e[6n\e[1;7H
      +\e[6n\e7\e[9999;9999f\e[6n\e8`,
    wrong: r`
      +\e[6n
      +\e[999;999H\e[6n
      +\e7\e[5;20H\e[6n\e8
      +\e[18t
      +\e[5;20R\e[1;7H
      \e[999;999H\e[6n\e[1;7H
      +\e7\e[999;999H\e[6nx\e8`,
  },
  '12-disagreement': {
    right: r`
      ${ROWS}\e[2;1H\e[M*
      ${ROWS}\e[2;4H\e[1M\e[G*
      ${ROWS}\e[2;4H\e[M\e[2;1H*
      ${ROWS}\e[2;4H\e[M\b\b\b*`,
    wrong: r`
      one\r\n*three
      one\r\ntwo\r*three\e[M
      ${ROWS}\e[2;4H\e[M\e[3;1H*
      ${ROWS}\e[2;4H\e[M\e[2;1H\e[5a*
      @profile xterm¶${ROWS}\e[2;4H\e[M*
      @quirk line-edit-keeps-column off¶${ROWS}\e[2;4H\e[M*`,
  },
  '13-what-can-you-do': {
    right: r`
      +\e[?u\e[c
      +\e[?u\e[0c`,
    wrong: r`
      +\e[?u
      +\e[c\e[?u
      +\e[?0u\e[?62;52;c
      +\e[?u\e[cx`,
  },
  '14-keys': {
    right: r`
      \e[?1049h\e[>1uediting\e[?u\e[?1049l\e[?u
      \e[?1049h\e[=1uediting\e[?u\e[=0u\e[?1049l\e[?u`,
    wrong: r`
      +\e[<u
      \e[>1u\e[?u\e[<u\e[?u
      \e[>1u\e[?1049h\e[>1uediting\e[?u\e[?1049l\e[?u`,
  },
};

const xtermJs = await openPeer('xterm.js');
const run: Runner = async (_, script) => ({
  status: 'ok',
  version: '',
  ...(await xtermJs.show(script)),
});

describe.each(lessonFiles)('$id', ({ id, text }) => {
  const { task } = parseLesson(text);
  const { right, wrong } = ANSWERS[id.slice('lessons/'.length)];
  const start = task.start.slice(task.start.indexOf('\n\n') + 2);
  const unmet = async (answer: string): Promise<string[]> => {
    const script = answer.replace(/(?<!Shift)\+/, () => start).replaceAll('¶', '\n');
    parseScript(script);
    const marks = [...judgeTask(task, script), ...(await judgeInPeers(task, script, run))];
    return marks.filter(({ passed }) => !passed).map(({ label, got }) => `${label}: ${got}`);
  };

  it.each([task.solution!, ...lines(right)])('takes %s', async (answer) => {
    expect(await unmet(answer)).toEqual([]);
  });

  it.each(['', task.start, ...lines(wrong)])('refuses %s', async (answer) => {
    expect(await unmet(answer)).not.toEqual([]);
  });
});

describe('the lesson on disagreement', () => {
  const { task } = parseLesson(lessonFiles.at(11)!.text);

  it('refuses an answer that is right under tmux alone, and says where', async () => {
    // tmux does not know HPR; xterm and xterm.js move right by it.
    const answer = r`${ROWS}\e[2;1H\e[M\e[5a*`;
    const marks = [...judgeTask(task, answer), ...(await judgeInPeers(task, answer, run))];
    expect(marks.filter(({ passed }) => !passed).map(({ label }) => label)).toEqual([
      'The profile xterm shows the same',
      'xterm.js shows the same',
    ]);
  });

  it('is not met when xterm.js gives no screen', async () => {
    const crash: Runner = () => Promise.resolve({ status: 'crashed', reason: 'it threw' });
    expect(await judgeInPeers(task, task.solution!, crash)).toMatchObject([{ passed: false }]);
  });
});
