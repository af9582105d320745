// Reproductions as reports hold them. Each is read exactly or refused, and never drawn as it stands.
import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { importScript } from '../../../engine/lab/import/index.ts';
import { needs } from '../../support/needs.ts';
import reports from './reports.json';
import { sent, unread } from './support.ts';

const r = String.raw;
const ticks = (text: string) => text.replaceAll('´', '`');

/** Why a text is refused, whether as a whole or in part. */
function refusal(input, options = {}) {
  try {
    return unread(input, options).join('\n');
  } catch (error) {
    expect(error.name).toMatch(/^(Import|Script)Error$/);
    return error.message;
  }
}

test.each(reports)('$id', ({ name, text, base64, bytes, mayRefuse }) => {
  const file = base64 ? Buffer.from(base64, 'base64') : Buffer.from(text);
  const reason = refusal(file, { name });
  if (mayRefuse && reason) expect(reason).toMatch(/^(line )?\d+[:,] |^this is /);
  else expect(sent(file, { name }).toString()).toBe(bytes);
});

describe('a terminal that runs a command', () => {
  const X = r`'printf "\033[1mx"; read a'`;

  // tmux's and zellij's sizes are what `stty size` printed in tmux 3.6a and zellij 0.43.
  test.each([
    [`xterm -fa Mono -geometry 20x5+0+0 -e sh -c ${X}`, '20x5'],
    [`xterm -e ${X}`],
    [`kitty -o initial_window_width=20c -o initial_window_height=4c --hold sh -c ${X}`, '20x4'],
    [`kitty -o initial_window_width=640 sh -c ${X}`],
    [
      `alacritty -o window.dimensions.columns=30 -o window.dimensions.lines=6 -e bash -c ${X}`,
      '30x6',
    ],
    [`wezterm -n --config initial_cols=40 --config initial_rows=7 start -- sh -c ${X}`, '40x7'],
    [`ghostty --window-width=33 --window-height=9 -e sh -c ${X}`, '33x9'],
    [`foot -W 12x3 sh -c ${X}`, '12x3'],
    [`tmux -Ltest -f/dev/null new -d -x 30 -y 8 ${X}`, '30x8'],
    [`tmux new-session -x 30 -y 8 ${X}`],
    [`zellij run --floating --width 30 --height 8 -- sh -c ${X}`, '28x6'],
    [r`TERM=xterm kitty --config NONE printf '\033[1mx'`],
  ])('%s', (line, size = undefined) => {
    const { script, statesSize } = importScript(line);
    expect(sent(line).toString()).toBe('\x1b[1mx');
    expect(statesSize ? `${script.size.cols}x${script.size.rows}` : undefined).toBe(size);
  });

  test('the inner shell has only the exported variables', () => {
    expect(sent(`export a=1; xterm -e sh -c 'printf $a'`).toString()).toBe('1');
    expect(refusal(`a=1; xterm -e sh -c 'printf $a'`)).toContain('$a is not set');
  });

  test('what goes to two terminals is not joined', () => {
    expect(refusal(`printf a; xterm -e printf b`)).toContain('second terminal');
    expect(refusal(`xterm -e printf a; printf b`)).toContain('another terminal');
  });
});

test.each([
  ['kitty --config NONE nvim notes.txt', 'vtlab exec --record run.vt -- nvim notes.txt'],
  ['xterm -geometry 20x5 -e less a', 'vtlab exec --size 20x5 --record run.vt -- less a'],
  ['Run `cat demo.txt` and look.', 'vtlab exec --record run.vt -- cat demo.txt'],
  ['import curses\ncurses.initscr()\nprint("a")', 'vtlab exec --record run.vt -- python3 FILE'],
])('a program that must be run gets the line that records it: %j', (text, line) => {
  expect(refusal(text)).toContain(line);
});

test('that line is one command, whatever the paste holds', () => {
  const text = `awk 'BEGIN { printf "it'"'"'s $(x) \`y\`" }'; echo "a;b"`;
  const words = /run\.vt -- (.*)/.exec(refusal(text))![1];
  const given = execFileSync('sh', ['-c', `printf '%s\\n' ${words}`], { encoding: 'utf8' });
  expect(given).toBe(`bash\n-c\n${text}\n`);
});

test.each([
  'me@box ~/src (main)> ',
  '[box](0) $ ',
  '[12:01:33] me in ~/x on main $ ',
  'λ ~ ',
  '┌──(me㉿box)-[~]\n└─$ ',
  '~/src on  main via 🦀 v1.80\n❯ ',
  ' ~/src \ue0b0 main \ue0b0 ',
  ':~> ',
  '> ',
])('the prompt %j', (prompt) => {
  const text = `${prompt}${r`printf '\e[1mx\n'`}\nx\n${prompt}printf 'y'\ny\n`;
  expect(sent(text).toString()).toBe('\x1b[1mx\r\ny');
});

describe('a report', () => {
  const P = r`printf '\e[1mx'`;

  test.each([
    `´${P}´ is not bold.`,
    `It is not bold with ´${P}´, in any theme.`,
    `´´ ${P} ´´`,
    `~~~\n${P}\n~~~`,
    `Try this:\n\n\t${P}\n\nIt fails.`,
    `> Try this:\n>\n> ´´´sh\n> ${P}\n> ´´´\n\nI did.`,
    `- first do\n  ´´´\n  ${P}\n  ´´´\n- then look`,
    `1. Open a terminal\n2. Run ´${P}´\n\n### Version\n\n´foo 1.2.3´`,
    `A table:\n\n| line | result |\n|---|---|\n| ´${P}´ | plain |`,
    `<details><summary>Case</summary>\n´´´sh\n${P}\n´´´\n</details>`,
    `´´´bash\n${P}\n´´´\nExpected:\n´´´\nx\n´´´`,
    `<!-- Such as ´printf 'no'´ -->\nRun ´${P}´.`,
    `To reproduce: ${P}`,
    `try this\n${P}\nand you see that it's plain`,
    `Steps:\n1. ${P}\n2. look at it`,
    `This does it\n\nimport sys\nsys.stdout.write("\\x1b[1mx")`,
    r`After ´\e[1mx´ the letter is plain.`,
  ])('%j', (text) => {
    expect(sent(ticks(text)).toString()).toBe('\x1b[1mx');
    expect(sent(Buffer.from(ticks(text).replaceAll('\n', '\r\n'))).toString()).toBe('\x1b[1mx');
  });

  test('steps are read in their order, and a resize between them is pointed out', () => {
    const text = ticks("1. Run ´printf 'a'´\n2. Resize the window\n3. Run ´printf 'b'´");
    expect(sent(text).toString()).toBe('ab');
    expect(importScript(text).warnings).toContainEqual({
      line: 2,
      message: expect.stringContaining('@resize'),
      unread: false,
    });
  });

  test.each([
    [`´${P}´ fails, but ´printf 'y'´ works.`, /^1: .*another case/],
    [`´´´sh\n${P}\n´´´\nWorkaround:\n´´´sh\nprintf 'y'\n´´´`, /^6: .*another case/],
    [`´´´sh\n${P}\n´´´\nand\n´´´python\nprint("\\x1b[2m")\n´´´`, /^6: .*a part of the reprod/],
    [`1. Run ´${P}´\n2. Run ´vim´`, /^2: vim would have to be run/],
  ])('a part is not taken for the whole: %j', (text, reason) => {
    expect(refusal(ticks(text))).toMatch(reason);
  });

  test('backticks in a program or a log are no Markdown', () => {
    expect(sent(ticks("printf '%s' ´seq 2´")).toString()).toBe('12');
    expect(sent(ticks("cat <<'E'\n´´´\na\n´´´\nE")).toString()).toBe('```\r\na\r\n```\r\n');
    expect(sent(ticks('write(1, "´a\\33[m´", 6) = 6')).toString()).toBe('`a\x1b[m`');
  });
});

describe('a text that was not meant to be drawn', () => {
  test.each([
    ['vim -u NONE notes.txt', 'a command line', 'text'],
    [r`ssh host "printf '\e[1mx'"`, 'a command line', 'vt'],
    [r`puts "\e[31mred"`, 'code', 'vt'],
    ['if (x) {\n  draw();\n}', 'code', 'text'],
    ['\\e[?1049h  enter it\n\\e[2J clear', 'a list of sequences', 'vt'],
    [r`\e[2J - clears the screen`, 'a list of sequences', 'vt'],
    ['CSI 2 J  (clear)\nCSI H  (home)', 'a list of sequences', 'text'],
    ['When sending CSI 2 J the scrollback is cleared.', 'a sentence', 'text'],
    ['CSI ? 1049 h followed by CSI 2 J', 'a sentence', 'text'],
    ['### Steps to reproduce\n\nOpen it and scroll.', 'a report', 'text'],
  ])('%j is refused as %s, and read when asked', (text, kind, otherwise) => {
    expect(() => importScript(text)).toThrow(
      expect.objectContaining({
        message: expect.stringContaining(`looks like ${kind}`),
        otherwise,
      }),
    );
    expect(importScript(text, { from: otherwise }).format).toBe(otherwise);
    expect(importScript(text, { name: 'a.vt' }).format).toBe('vt');
  });

  test.each([
    ['Hello, this is a test.\nSecond line.', 'Hello, this is a test.\r\nSecond line.'],
    [
      r`\e[31mError: \e[0m when sending the sequence`,
      '\x1b[31mError: \x1b[0m when sending the sequence',
    ],
    ['\\e[1mName  Value\n\\e[0mfoo  bar', '\x1b[1mName  Value\x1b[0mfoo  bar'],
    ['\\e[1;1H one two\n\\e[2;1H three four', '\x1b[1;1H one two\x1b[2;1H three four'],
    [r`$ ls -la\r\n\e[34mdir\e[m`, '$ ls -la\r\n\x1b[34mdir\x1b[m'],
    [ticks(r`\e[1mtry ´make´ now`), '\x1b[1mtry `make` now'],
  ])('%j is still text or a bare string', (text, bytes) => {
    expect(sent(text).toString()).toBe(bytes);
  });
});

describe('what a page did to the text', () => {
  test.each([
    [r`printf “\e[1mx”`, '\x1b[1mx'],
    [r`printf ‘\e[1mx’`, '\x1b[1mx'],
    [r`echo –ne "\e[1mx"`, '\x1b[1mx'],
    ["printf\u00a0'a\u00a0b'", 'a b'],
    ["printf 'a\u00a0b'", 'a\u00a0b'],
    ["printf '“a” – b'", '“a” – b'],
    ['for i in range(2):\n\u00a0 \u00a0 print(i)', '0\r\n1\r\n'],
  ])('%j', (text, bytes) => {
    expect(sent(text).toString()).toBe(bytes);
  });

  test.each([
    [r`print(“\x1b[4mx”)`, 'curly quote'],
    [r`console.log(‘\x1b[4mx’)`, 'curly quote'],
    [r`kitty —config NONE printf '\e[1m'`, 'long dash'],
    [r`printf '\e[1mx' -> should be bold`, 'arrow'],
    [r`echo -e "\e[1mx" in kitty is not bold`, 'a sentence'],
    [r`echo -e \e[1mx`, 'outside quotes'],
  ])('%j is refused for its %s', (text, cause) => {
    expect(refusal(text)).toContain(cause);
  });
});

test.for([
  r`seq 3 | xargs printf '\033[3%dmx'`,
  r`seq 5 | xargs -n2 printf '%s-%s\n'`,
  r`printf 'a b\n c\n' | xargs -I@ printf '[@|@]'`,
  r`printf 'a b\nc\nd\n' | xargs -L2 echo`,
  r`true | xargs printf x; true | xargs -r printf y`,
  r`perl -e 'print "\e[44m", "x" x 5, "\n"'`,
  r`perl -E 'say "a" x 2; say "b"'`,
  r`perl -le 'print "a"; print "b"'`,
  r`perl -CS -e 'print "\x{e9}\x{6f22}"'`,
  r`perl -we 'print "a";' -e 'print "b"'`,
])('%s prints what the real programs print', (line, context) => {
  needs(context, 'bash', 'xargs', 'perl');
  expect(sent(line, { crlf: false })).toEqual(execFileSync('bash', ['-c', line]));
});

describe('a whole thread', () => {
  const block = (code) => `\`\`\`\n${code}\n\`\`\`\n`;
  const line = r`printf '\e[4mx'`;

  test.each([
    ['a version before the first sentence', `demo 1.2.3\n\nIt shows with \`${line}\`\n`],
    ['the same command under two headings', `## What\n${block(line)}## Steps\n1.\n${block(line)}`],
    ['a shell that is started first', `Start it:\n${block('xterm -e bash')}Then:\n${block(line)}`],
    ['HTML', `See the code:\n<pre>\n${line}\n</pre>\n`],
    [
      'a traceback that quotes the code',
      `It fails if I do:\n\nimport sys\n${r`sys.stdout.write('\x1b[4mx')`}\n\nThis is what I see:\n\n  File "a.py", line 2\n    ${r`sys.stdout.write('\x1b[4mx')`}\n`,
    ],
  ])('with %s', (_, text) => {
    expect(sent(text).toString()).toBe('\x1b[4mx');
  });

  test('two cases in a list are not run one after the other', () => {
    const text = `Try these.\n\n1. \`printf 'a'\`\n2. \`printf 'b'\`\n\nBoth cases are wrong.`;
    expect(refusal(text)).toMatch(/^4: .*another case/);
  });

  test('code that was cut off is not drawn', () => {
    expect(refusal(`Send:\n${block(r`put("a")` + '\n' + r`put("\x1b[1;`)}`)).toContain('like code');
  });
});
