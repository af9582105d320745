import { describe, expect, it } from 'vitest';
import { importScript } from '../../../engine/lab/import/index.ts';
import { lint } from '../../../engine/lab/lint/index.ts';
import { asInput, explain } from '../../../engine/lab/timeline/index.ts';
import { controlDocs } from '../../../engine/terminal/index.ts';
import { timelineOf } from './scripts.ts';

const r = String.raw;
const rows = (...lines: string[]) => [...explain(timelineOf('10x3', ...lines))];
const pasted = (text: string) => asInput(importScript(text).script.bytes);

describe('the other direction in the trace', () => {
  it('says what a reply and typed bytes mean', () => {
    expect(rows(r`ab\e[6n`, r`@input "\e[13;2uls"`)[1]).toMatchObject({
      replyMeanings: [expect.stringContaining('the cursor is at 1,3')],
      inputMeanings: ['the key S-Enter · the text "ls"'],
      unanswered: false,
    });
  });

  it.each([r`\e[?u`, r`\e]13;?\a`, r`\e]52;c;?\a`, r`\e[21t`, r`\e[#R`, r`\e_Gi=1,a=q;AAAA\e\\`])(
    'says that tmux does not answer %s',
    (query) => expect(rows('@profile tmux', query)[0].unanswered).toBe(true),
  );

  it.each([r`\e]2;?\a`, r`\e[22;0t`, r`\e]11;red\a`, r`\e[1#y`, r`\eP2$t4\e\\`, 'a'])(
    'expects no answer to %s',
    (step) => expect(rows(step)[0].unanswered).toBe(false),
  );
});

describe('input that was given as output', () => {
  it.each([
    [r`\e[13;2u`, 'the key S-Enter'],
    ['^[[27;2;13~\n', 'the key S-Enter'],
    [r`echo -e '\033[97;5u'`, 'the key C-a'],
    ['1b 5b 31 3b 35 41', 'the key C-Up'],
    [r`\e[13;1:3u`, 'Enter, released'],
    ['^[OP', 'the key F1'],
    [r`\e[A\e[3~`, 'the key Delete'],
    [r`\x1b[<0;5;2M\x1b[<0;5;2m`, 'row 2, column 5'],
    ['^[[3;7R', 'the cursor is at 3,7'],
    [r`\e[?62;4c`, 'DA1'],
    [r`\e[200~hi\e[201~`, 'a paste'],
    [r`\eP>|kitty\e\\`, 'XTVERSION'],
  ])('%j is %s', (text, words) => expect(pasted(text)?.description).toContain(words));

  it.each(
    r`\e[A \e[u \e[1;5H \e[I \e[Z \e[2J \e[0m \e[>4;2m \e[>1u \e[8;24;80t \e[?1c \e[?17;0;64c \e[1;1A
      \e7 \eM \ea \t \r\n \e]11;rgb:0/0/0\a \e]777;x\a \e[99z a\e[13;2u \e[13;2u\e[2J`.split(/\s+/),
  )('%s is left alone', (text) => expect(pasted(text)).toBeNull());

  it('leaves the example of every control alone', () => {
    const named = controlDocs().filter(({ example }) => asInput(Buffer.from(example)));
    expect(named.map(({ id }) => id).filter((id) => id !== 'SS3')).toEqual([]);
  });

  it('is named in the trace and by lint', () => {
    expect(rows(r`\e[u\e[13;2u`).map((row) => row.asInput)).toEqual([null, 'the key S-Enter']);
    for (const script of [r`\e[13;2u`, r`a\e[13;2u`, r`a\e[3~`])
      expect(lint(timelineOf('10x3', script), { quirks: [] })).toMatchObject([
        { rule: 'input-as-output' },
      ]);
  });
});
