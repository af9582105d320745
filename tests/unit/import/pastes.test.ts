import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FORMAT_NAMES } from '../../../engine/lab/import/formats/index.ts';
import { importScript } from '../../../engine/lab/import/index.ts';
import { makeLink } from '../../../engine/lab/link/index.ts';
import { needs } from '../../support/needs.ts';
import pastes from './pastes.json';
import { latin1, sent, unread } from './support.ts';

const r = String.raw;
const fence = (language, code) => `\`\`\`${language}\n${code}\n\`\`\`\n`;

describe.each(pastes)('$id', ({ text, bytes, size = [80, 24] }) => {
  const crlf = `${text.replaceAll('\n', '\r\n')}\r\n`;
  test.each([
    ['pasted', text],
    ['in a file', Buffer.from(`${text}\n`)],
    ['with CRLF and a BOM', Buffer.from(`\ufeff${crlf}`)],
    ['in UTF-16', Buffer.from(`\ufeff${crlf}`, 'utf16le')],
    ['between blank lines', `\n\n${text}\n\n`],
    [
      'in a report',
      text.includes('```') ? text : `It's wrong. Try this:\n\n${fence('', text)}\nThanks!`,
    ],
  ])('%s', (_, input) => {
    expect(sent(input).toString()).toBe(bytes);
    expect(importScript(input).script.size).toEqual({ cols: size[0], rows: size[1] });
  });
});

test.each([
  // Transcripts and Markdown
  ['shell', `me@host:~/src$ printf 'a\\n'\na\nme@host:~/src$ echo -n b\nb`, 'a\r\nb'],
  ['shell', '$ for i in 1 2\n> do\n>   printf $i\n> done\n12\n$ ', '12'],
  ['shell', "% printf 'a\nb' \\\n  && printf c", 'a\r\nbc'],
  ['shell', '[root@box tmp]# tput bold\n❯ printf x', '\x1b[1mx'],
  ['shell', '# printf x', 'x'],
  ['shell', '# the first\nprintf x\n# printf y', 'x'],
  ['shell', 'cat <<E\n$ not a prompt\nE', '$ not a prompt\r\n'],
  ['shell', "1. Run `printf '\\e[2J'` in `xterm`\n2. Then `echo -n x`, it's gone", '\x1b[2Jx'],
  ['shell', "`printf '\\e[H'`", '\x1b[H'],
  ['shell', 'echo `tput bold`x', '\x1b[1mx\r\n'],
  [
    'shell',
    `Steps:\n${fence('sh', 'a=1')}then\n${fence('bash', 'echo -n $a')}I get\n${fence('', '1')}`,
    '1',
  ],
  ['shell', '- a list\n  ```\n  printf "a\n  b"\n  ```', 'a\r\nb'],
  ['shell', '~~~\nprintf a\n~~~', 'a'],
  ['shell', 'printf “\\e[m”', '\x1b[m'],
  ['shell', '    printf "\x1b[m"; read -r; sleep 1; read -n1 -s; clear -x', '\x1b[m\x1b[H\x1b[2J'],
  ['shell', r`$'\e[m\n'`, '\x1b[m\n'],
  ['shell', r`printf 'a\r\n' >&2; stty raw; echo b >/dev/tty; stty sane; echo`, 'a\r\r\nb\n\r\n'],
  ['shell', r`printf '\e[m' > f; cat f f`, '\x1b[m\x1b[m'],
  ['shell', r`echo "\e[m"`, '\\e[m\r\n'],
  ['shell', r`printf 'CSI 1 m console.log(1) print(2)'`, 'CSI 1 m console.log(1) print(2)'],
  ['shell', 'echo -n "^[[m"', '\x1b[m'],
  ['shell', "python3 - <<'E'\nimport sys\nsys.stdout.write('a')\nE\ncat -v", 'a'],
  ['shell', 'read r c < <(stty size); echo -n $r $c', '24 80'],
  ['javascript', 'xterm.loadAddon(new FitAddon()); xterm.write("a")', 'a'],
  ['shell', "printf\u00a0'a\u00a0b'", 'a b'],
  ['spec', 'CSI 1 m x \nESC 7 ', '\x1b[1mx\x1b7'],
  ['python', 'import sys\nsys.stdout.write("^[[")', '^[['],
  ['zsh', '#!/bin/sh\necho "\\033[m"', '\x1b[m\r\n'],
  // Languages
  [
    'python',
    '>>> import pyte\n>>> s = pyte.Stream(pyte.Screen(80, 24))\n>>> s.feed("a\\n")\n>>> print(s.x)\n3',
    'a\n',
  ],
  ['python', '>>> for i in "ab":\n...     print(i)\n...\na\nb', 'a\r\nb\r\n'],
  ['python', r`python3 = 1; print('\33[m')`, '\x1b[m\r\n'],
  ['python', r`b'\x1b[m\xc3\xa9\n'`, '\x1b[mé\n'],
  ['python', r`"\u001b[m" + "ab" * 2`, '\x1b[mabab'],
  ['c', r`"\e[1m" "x"`, '\x1b[1mx'],
  ['c', r`printf("\033[%dC\n", 3);`, '\x1b[3C\r\n'],
  ['c', r`write(1, "\x1b[2J", 4);`, '\x1b[2J'],
  ['c', r`std::cout << "\x1b[" << 2 << 'J' << "--" << std::endl;`, '\x1b[2J--\r\n'],
  ['go', r`fmt.Printf("\x1b[%dm\n", 1)`, '\x1b[1m\r\n'],
  ['rust', r`print!("\x1B[2J{}", 1);`, '\x1b[2J1'],
  ['rust', r`io::stdout().write_all(b"\x1b7").unwrap();`, '\x1b7'],
  ['javascript', r`const s = '\x1b[m';`, '\x1b[m'],
  ['javascript', r`term.writeln('a'); term.write('b\n'); this.terminal.write('c')`, 'a\r\nb\nc'],
  ['javascript', 'console.log(`\\x1b[${1 + 1}J`)', '\x1b[2J\r\n'],
  ['powershell', 'PS C:\\Users\\me> Write-Host "`e[m" -NoNewline\nPS C:\\Users\\me>', '\x1b[m'],
  ['powershell', 'echo "a`e[?1049h`e[!pb"', 'a\x1b[?1049h\x1b[!pb\r\n'],
  // A specification's notation
  ['spec', 'CSI 1;31 m hello CSI 0 m CR LF', '\x1b[1;31mhello\x1b[0m\r\n'],
  ['spec', 'ESC [ 2 J\nESC ( 0\nESC # 8\nESC c\nESC SP F', '\x1b[2J\x1b(0\x1b#8\x1bc\x1b F'],
  [
    'spec',
    'CSI 2 SP q\nCSI ! p\nCSI > 4 ; 2 m\nCSI 1 " q\nCSI H',
    '\x1b[2 q\x1b[!p\x1b[>4;2m\x1b[1"q\x1b[H',
  ],
  ['spec', 'CSI ?1049h   # enter\n# a comment\nCSI 6n\n"two words"', '\x1b[?1049h\x1b[6ntwo words'],
  [
    'spec',
    'OSC 0 ; my title BEL\nOSC 8 ; ; http://a ST x\nDCS $ q m ST',
    '\x1b]0;my title\x07\x1b]8;;http://a\x1b\\x\x1bP$qm\x1b\\',
  ],
  ['spec', 'ESC ] 2 ; t ESC \\', '\x1b]2;t\x1b\\'],
  [
    'spec',
    '<ESC>[2J<ESC>[1;1Hhello world <esc>[m<CR><LF><b>',
    '\x1b[2J\x1b[1;1Hhello world \x1b[m\r\n<b>',
  ],
  ['spec', '<ESC>[1m<b><ESC>7<ESC>]0;a b<BEL><ESC>[2 q', '\x1b[1m<b>\x1b7\x1b]0;a b\x07\x1b[2 q'],
  ['spec', 'ESC[1mESCAPE ROOMESC[0m ESC(BESC7', '\x1b[1mESCAPE ROOM\x1b[0m \x1b(B\x1b7'],
  ['spec', 'CSI 1 m\nCR\nLF\nCSI 2 A, CSI K', '\x1b[1m\r\n\x1b[2A\x1b[K'],
  ['spec', '␛[1mx␍␊', '\x1b[1mx\r\n'],
  // Caret notation
  ['caret', '^[[1ma^M\nb^G^H^I^?^@^M\n', '\x1b[1ma\r\nb\x07\b\t\x7f\0\r\n'],
  ['caret', '^[[31ma\nb^[[m', '\x1b[31ma\r\nb\x1b[m'],
  ['caret', '^[[mM-bM-^TM-^@ M-x 2^3$\nb$\n', '\x1b[m─ M-x 2^3\r\nb\r\n'],
  ['caret', '^[[H$ echo hi^M^J', '\x1b[H$ echo hi\r\n'],
  // Bytes in other clothes
  ['hex', '1b 5b 32 4a 0a', '\x1b[2J\n'],
  ['hex', '1B5B48\n6869', '\x1b[Hhi'],
  ['hex', '0x1b, 0x5b, 0x48, 0xa', '\x1b[H\n'],
  ['base64', 'G1sySmhpCg==', '\x1b[2Jhi\n'],
  ['base64', 'aGkbWzMx\nbXJlZA', 'hi\x1b[31mred'],
  ['dump', '$ xxd out\n00000000: 1b5b 4861  .[Ha', '\x1b[Ha'],
  [
    'strace',
    r`[pid 12] 10:00:01.5 write(1, "a\n", 2) = 2` + '\n' + r`write(3, "log", 3) = 3`,
    'a\r\n',
  ],
  [
    'strace',
    r`write(1, "\x1b[mabc", 6) = 4` + '\n' + r`write(1, "z", 1) = -1 EAGAIN (Try again)`,
    '\x1b[ma',
  ],
  [
    'strace',
    r`7 writev(5</dev/pts/3>, [{iov_base="\33[H", iov_len=3}, {iov_base="\303\251\"", iov_len=3}], 2) = 6`,
    '\x1b[Hé"',
  ],
  ['strace', r`read(7, "\33[Ha\r\n", 4096) = 6`, '\x1b[Ha\r\n'],
  ['libvterm', 'RESET\nPUSH "\\e[H" . "ab"x2\n  ?cursor = 0,4', '\x1b[Habab'],
  // No notation at all
  ['vt', r`\033[31mred\x1b[m\n`, '\x1b[31mred\x1b[m\n'],
  ['vt', '@size 9x9\necho hi\nprintf("x")', 'echo hiprintf("x")'],
  ['vt', '# CSI 2 J clears, as `printf` does\n$ echo hi\\r\\n\n\\e[2J', '$ echo hi\r\n\x1b[2J'],
  ['vt', '$ ls\\r\\n', '$ ls\r\n'],
  ['text', 'hello\nworld', 'hello\r\nworld'],
  ['text', 'decade', 'decade'],
  ['text', '12345678', '12345678'],
  ['text', '\x1b[1mprintf x\n', '\x1b[1mprintf x\r\n'],
  ['link', makeLink({ text: 'a\\n' }), 'a\n'],
])('%s: %j', (format, text, bytes) => {
  expect(importScript(text).format).toBe(format);
  expect(sent(text).toString()).toBe(bytes);
});

describe('dumps by the real tools', () => {
  const bytes = Buffer.concat([
    Buffer.from('\x1b[2Jab 12 |cd  ef\r\n\\'),
    Buffer.alloc(70, 'x'),
    Buffer.from([0, 255, 0x80, 0x20, 0x20, 0x31, 0x62, 0x21]),
  ]);
  test.for([
    'xxd',
    'xxd -u -g1',
    'xxd -g4 -c8',
    'xxd -p',
    'xxd -i',
    'hexdump',
    'hexdump -C',
    'hexdump -c',
    'hexdump -x',
    'od',
    'od -c',
    'od -b',
    'od -tx1',
    'od -Ax -tx1z',
    'od -An -v -tx1',
    'base64',
  ])('%s', (command, context) => {
    const [program, ...args] = command.split(' ');
    needs(context, program);
    for (const input of [bytes, bytes.subarray(0, 7), bytes.subarray(0, 22)]) {
      const dump = execFileSync(program, args, { input, env: { ...process.env, LC_ALL: 'C' } });
      expect(latin1(sent(dump)), dump.toString()).toBe(latin1(input));
    }
  });
});

describe('what cannot be read is named with its line, and the rest is read', () => {
  test.each([
    [
      'printf a\nprintf "$(curl -s x)"\nprintf b',
      /^2: in \$\(curl -s x\): curl would have to be run/,
    ],
    ['printf a\n\necho $HOME; printf b', /^3: the variable \$HOME is not set/],
    ['printf a\nvim x\nprintf b', /^2: vim would/],
    ['printf a\nprintf x | sed s/x/y/\nprintf b', /^2: sed would/],
    ['printf a\ncat /etc/passwd\nprintf b', /^2: the file \/etc\/passwd is not part/],
    ['printf a; read k\necho $k; printf b', /^2: the value of \$k is not known/],
    [
      'printf a\nif [ -f x ]; then echo 1; else echo 2; fi; printf b',
      /^2: cannot read the test -f/,
    ],
    ['printf a\ntput nope; printf b', /^2: the tput capability nope/],
    ['printf ab\ndone\necho c', /^2: a syntax error/],
    ["printf ab\necho 'open\necho c", /^2: a syntax error/],
    ['printf ab\nfor i in 1; do\necho c', /^2: a syntax error/],
    [
      'print("a", end="")\nos.system("ls")\nprint("b", end="")',
      /^2: cannot read the call os\.system/,
    ],
    ['print("a", end="")\nclass A:\n  print(1)\nprint("b", end="")', /^2: cannot read class A/],
    ['term.write("a")\nterm.write(data)\nterm.write("b")', /^2: data is not known/],
    ['term.write("a")\neval("term.write(1)")\nterm.write("b")', /^2: cannot read the call eval/],
    ['printf("a");\nprintf("\\x1bc");\nprintf("b");', /^2: \\x1bc is more than a byte/],
    ['write(1, "ab"..., 90) = 90', /^1: strace cut this string short/],
    ['00000000: 61  a\n00000010: 62  b', /^2: the dump skips 15 bytes/],
    ['ab\nCSI Ps ; Ps H', /^2: .*placeholder/],
    ['ab\nCSI n A', /^2: .*placeholder/],
    ['ab\nESC[<n>A', /^2: .*placeholder/],
    [`Look:\n\n${fence('sh', 'printf ab\nless x')}`, /^5: less would/],
  ])('%j', (text, reason) => {
    expect(unread(text)).toEqual([expect.stringMatching(reason)]);
    expect(latin1(importScript(text).script.bytes)).toBe('ab');
  });

  test('so is a use of what could not be read', () => {
    expect(unread('x=1\nx=$(date)\necho $x').map((reason) => reason[0])).toEqual(['2', '3']);
    expect(unread('x = "a"\nx = f()\nprint(x)').map((reason) => reason[0])).toEqual(['2', '3']);
  });

  test('an animation is read for ten rounds', () => {
    const text = 'while :; do printf x; sleep 1; done';
    expect(unread(text)).toEqual([expect.stringMatching(/^1: this loop never ends/)]);
    expect(latin1(importScript(text).script.bytes)).toBe('xxxxxxxxxx');
  });
});

test('the tty can be turned off or on, and the size reaches the paste', () => {
  expect(importScript('echo a')).toMatchObject({ crlf: true });
  expect(importScript('printf a')).toMatchObject({ crlf: null });
  expect(sent('echo a', { crlf: false }).toString()).toBe('a\n');
  expect(sent(Buffer.from('\x1b\n'), { crlf: true }).toString()).toBe('\x1b\r\n');
  expect(sent('printf $COLUMNS,$LINES', { size: { cols: 9, rows: 3 } }).toString()).toBe('9,3');
});

test('sleeps and resizes become events', () => {
  expect(importScript('printf a; sleep 0.5; printf b').script.events).toEqual([
    { type: 'wait', offset: 1, ms: 500 },
  ]);
  const { script } = importScript(
    'const t = new Terminal({cols: 9, rows: 3}); t.write("a"); t.resize(5, 2)',
  );
  expect(script).toMatchObject({
    size: { cols: 9, rows: 3 },
    events: [{ offset: 1, cols: 5, rows: 2 }],
  });
});

test.each([
  'while true; do printf xxxxxxxx; done',
  'while :; do :; done',
  'for i in {1..9999999999}; do echo; done',
  'echo {1..999}{1..999}{1..999}',
  'seq 1 9999999999',
  'yes\necho',
  'printf %999999999s x',
  'printf %.999999999f 1',
  'x=a; while :; do x=$x$x; done; echo',
  'f() { f | f; }; f; echo',
  'a[999999999]=1; echo ${a[@]}',
  'print("ab" * 10**9)',
  'for i in range(10**9): print("x")',
  'def f(): f()\nf()\nprint()',
  'for (let i = 0; i < 2000000000; i++) {} console.log()',
  'PUSH "a"\n$REP 999999999: PUSH "a"',
  `Run:\n\n${'- '.repeat(60)}\`printf a\``,
  `Run ${'`a` '.repeat(2001)}`,
  `${[...'BCDEFGHI'].map((name, at) => `#define ${name}${` ${'ABCDEFGH'[at]}`.repeat(8)}\n`).join('')}puts(I);`,
  `print(${'('.repeat(50_000)}`,
  '00000000  61 61  |aa|\n*\nffffffff',
])('case %# stops at a limit', (text) => {
  expect(() => importScript(text)).toThrow(/limit|too deeply/);
});

test('no text, read in any format, gives anything but a result or a clear error', () => {
  const words = fc.constantFrom(
    ...r`printf echo print for in do done if else while ( ) { } [ ] ; , . : = + * " ' $ $( \ \e x 1 # | << => CSI ESC ^[ def function $x -f write term constructor __proto__ toString`.split(
      ' ',
    ),
    ' ',
    '\n',
    '`',
  );
  const text = fc
    .array(words, { maxLength: 14 })
    .chain((list) => fc.constantFrom(list.join(''), list.join(' ')));
  fc.assert(
    fc.property(text, (input) => {
      for (const from of [undefined, ...FORMAT_NAMES]) {
        try {
          importScript(input, { from });
        } catch (error) {
          expect(error.name, `${from}: ${error.stack ?? JSON.stringify(error)}`).toMatch(
            /^(Import|Script|Link)Error$/,
          );
        }
      }
    }),
    { seed: Number(process.env.SEED ?? 1), numRuns: 1500 },
  );
});

describe('a file that is not valid text', () => {
  const line = "echo a\nprintf 'caf\xe9\\n'\n";
  test.each([
    [Buffer.from(line, 'latin1'), /^line 2, column 12.*0xe9/],
    [Buffer.from(line, 'utf16le'), /^line 1.*UTF-16 without a BOM/],
  ])('is refused if it is in a text format, and is not drawn', (file, message) => {
    expect(() => importScript(file)).toThrow(message);
    expect(() => importScript(file, { name: 'a.sh' })).toThrow(message);
    expect([...importScript(file, { from: 'raw' }).script.bytes]).toEqual([...file]);
  });

  test.each(['caf\xe9\r\n', '\xff\xfe\x1b[1mx', "$ printf 'a'\r\n\x1b[1m\xe9", 'a\0b\0'])(
    "stays exact if it is a program's output: %j",
    (output) => {
      const file = Buffer.from(output, 'latin1');
      expect([...importScript(file).script.bytes]).toEqual([...file]);
    },
  );
});

test('a format that does not exist is named', () => {
  expect(() => importScript('x', { from: 'cobol' })).toThrow(/"cobol" is no format.*base64/);
});

test.each(['   ', '$ '])('reads the length at the end of a dump that "%s" follows', (after) => {
  // od pads the odd byte to a word, and the last offset takes the padding off again.
  const { script, warnings } = importScript(`0000000 6261 0063\n0000003\n${after}\n`);
  expect([[...script.bytes], warnings]).toEqual([[0x61, 0x62, 0x63], []]);
});
