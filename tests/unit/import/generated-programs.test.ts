// Random statements in each language: the reader gives the real program's bytes, or refuses.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importScript } from '../../../engine/lab/import/index.ts';
import { runProgram } from '../../support/languages.ts';
import { latin1, unread } from './support.ts';

const r = String.raw;
const COUNT = Number(process.env.COUNT ?? 200);

/**
 * A grammar's first rule is a statement that the real program accepts. `<name>` stands for a rule,
 * and a rule's first choice ends the recursion. The rules stray on purpose from what is read.
 */
const COMMON = {
  count: ['2', '0', '3', '1'],
  number: ['7', '0', '1', '27', '255', '256', '0x1b', '65', '(-3)', '1000', 'n'],
  int: [
    '<number>',
    '<number>',
    '(<int> <sign> <int>)',
    '<int> <sign> <number>',
    '<int> <divide> 3',
  ],
  sign: ['+', '-', '*'],
  divide: ['/', '%'],
  text: ['<piece>', '<piece><piece>', '<piece><piece><piece>'],
  width: ['', '', '1', '4', '-4'],
  letter: ['d', 'd', 'x', 'X', 'o', '03d', '+d', '.2d'],
  spec: ['', '', ':>4', ':<3', ':*^6', ':5'],
  numberSpec: ['<spec>', ':03', ':x', ':04X', ':b', ':+'],
};
const PIECES = r`z Z [ ; é 漢 😀 \n \r \t \\ \x1b[ \x07;`.split(' ');

const LANGUAGES = {
  python: {
    wrap: (body) => `import sys\nn = 5\ns = "v"\n${body}`,
    mark: 'print("<end>", end="", flush=True)\n',
    statement: [
      '<print>',
      '<print>',
      'for i in range(<count>, <number> % 5): print(i, <string>)',
      'for i in range(3, 0, -<count> - 1): <print>',
      't = <string>; t += <string>; print(t)',
      'for c in <string>: print(c)',
    ],
    print: [
      'print(<string>)',
      'print(<int>, <string>, sep=<string>, end=<string>)',
      'sys.stdout.write(<string>)',
    ],
    string: [
      '"<text>"',
      "r'<text>z'",
      's',
      '<string> + <string>',
      '<string> * <count>',
      'f"<text>{<int><numberSpec>}{s<spec>}"',
      '("%<letter><text>%<width>s" % (<int>, <string>))',
      '"{<numberSpec>}<text>{<spec>}".format(<int>, <string>)',
      'str(<int>)',
      'chr(<count> * 90)',
    ],
    int: [...COMMON.int.slice(0, -1), '(<int> <divide> 3)', '(<number> ** <count>)'],
    divide: ['//', '%'],
    piece: [...PIECES, ...r`\033 \0; \u263a \xe9 \q \a \101`.split(' ')],
  },
  javascript: {
    wrap: (body) => `const n = 5;\nconst s = 'v';\n${body}`,
    mark: 'process.stdout.write("<end>");\n',
    statement: [
      '<print>',
      '<print>',
      'for (let i = <count>; i <= 3; i++) { console.log(`${i}` + <string>) }',
      'for (let i = 4; i > <count>; i -= 2) <print>',
      'for (const c of <string>) console.log(c);',
    ],
    print: [
      'process.stdout.write(<string>);',
      'console.log(<string>, <string>);',
      'console.log("%d<text>%s%%", <int>, <string>);',
      'console.log("100%% <text>");',
    ],
    string: [
      '"<text>"',
      's',
      '<string> + <string>',
      '(<string> + <int> * 1 + "")',
      '(<int> + <number> + <string>)',
      '(<string>).repeat(<count>)',
      '`<text>${<int>}`',
      'String(<int>)',
      '[<string>, <int>].join(<string>)',
    ],
    piece: [...PIECES, ...r`\u001b \u{263a} \xe9 \e \a \0; \v`.split(' ')],
  },
  c: {
    wrap: (body) => `#include <stdio.h>\n#define S "v"\nint main(void) {\nint n = 5;\n${body}}\n`,
    mark: 'printf("<end>");\n',
    statement: [
      '<print>',
      '<print>',
      '<print>',
      'for (int i = <count>; i <= 3; i++) { printf("%d", i); <print> }',
      'for (<type> i = 0; i < 2; i++) printf("%d", (int)(i - 1));',
      'for (int i = 0; i < 1; i++) { <type> x = <int>; x += 200; printf("%d", x / 2 > 0); }',
    ],
    type: ['int', 'unsigned char', 'char', 'double', 'unsigned'],
    print: [
      'printf(<string>);',
      'puts(<string>);',
      'fputs(<string>, stdout);',
      'putchar(<int>);',
      'printf("%<letter><text>%<width>s%%", <int>, <string>);',
      'printf("%c%u", <int>, <int>);',
      'fwrite("abc<text>", 1, <count>, stdout);',
    ],
    string: ['"<text>"', 'S', '"<text>" S "<text>"'],
    number: [...COMMON.number, "'a'", '010', r`'\033'`],
    piece: [...PIECES, ...r`\033 \e \0; \u263a \377 \a \?`.split(' ')],
  },
  go: {
    wrap: (body) =>
      `package main\nimport ("fmt"; "strings")\nfunc main() {\nn := 5\ns := strings.Repeat("v", n)\nfmt.Sprintf("%s", s)\n${body}}\n`,
    mark: 'fmt.Print("<end>")\n',
    statement: [
      '<print>',
      '<print>',
      '<print>',
      'for i := <count>; i <= 3; i++ { fmt.Print(i, i); <print> }',
      'for i := 0; i < 1; i++ { var x <type> = 200; x += 100; fmt.Print(x) }',
    ],
    type: ['int', 'uint8', 'float64'],
    print: [
      'fmt.Print(<any>, <any>, <any>)',
      'fmt.Println(<any>, <any>)',
      'fmt.Printf("%<letter><text>%<width>s%<width>v", <int>, <string>, <any>)',
      'fmt.Printf("%c%d", <int>, <any>)',
    ],
    any: ['<int>', '<string>'],
    string: [
      '"<text>"',
      '`<text>`',
      's',
      '<string> + <string>',
      'strings.Repeat(<string>, <count>)',
      'fmt.Sprintf("%d", <int>)',
    ],
    number: [...COMMON.number, "'é'", '010'],
    piece: [...PIECES, ...r`\033 \000 \u263a \xe9 \a`.split(' ')],
  },
  rust: {
    wrap: (body) => `fn main() {\nlet n = 5;\nlet s = "v";\n${body}}\n`,
    mark: 'print!("<end>");\n',
    statement: [
      '<print>',
      '<print>',
      'for i in <count>..=3 { print!("{i}"); <print> }',
      'for _ in <count>..2 { <print> }',
    ],
    print: [
      'print!("<text>");',
      'println!("{<numberSpec>}<text>{<spec>}{{}}", <int>, <string>);',
      'print!("{1}{0}{s<spec>}", <int>, <string>);',
    ],
    string: [
      '"<text>"',
      'r"<text>"',
      's',
      "'é'",
      '"<text>".repeat(<count>)',
      'format!("{}{n}", <string>)',
    ],
    int: ['<number>', '<number>', '<number> <sign> <number>', '(<number> + <number>) <divide> 3'],
    piece: [...PIECES, ...r`\u{1b} \0 \u{263a} \'`.split(' ')],
  },
  perl: {
    wrap: (body) => `use feature 'say';\nmy $n = 5;\nmy $s = "v";\n${body}`,
    mark: 'print "<end>";\n',
    statement: [
      '<print>;',
      '<print>;',
      '<print> for 1 .. <count>;',
      'for my $i (<count> .. 2) { print "$i"; <print> }',
      'for (my $i = 0; $i < <count>; $i++) { <print> }',
    ],
    print: [
      'print <string>',
      'print <string>, <int>',
      'say(<int>, <string>)',
      'printf "%<letter><text>%<width>s", <int>, <string>',
    ],
    string: [
      '"<text>"',
      "'<text>'",
      '"<text>${s}$n;"',
      '<string> . <string>',
      '<string> x <count>',
      '"" . (<int>)',
      'chr(<count> * 80)',
      'sprintf("%c", <count> * 80)',
    ],
    number: [...COMMON.number.slice(0, -1), '$n', '010'],
    piece: [...PIECES, ...r`\e \033 \0; \xe9 \x{18} \c[ \a \$ \@ \Uz\E`.split(' ')],
  },
  powershell: {
    wrap: (body) => `$n = 5\n$s = "v"\n$e = [char]27\n${body}`,
    mark: 'Write-Host -NoNewline "<end>"\n',
    statement: [
      '<print>',
      '<print>',
      'foreach ($i in <count>..2) { Write-Host $i; <print> }',
      'for ($j = 0; $j -lt <count>; $j++) { <print> }',
    ],
    print: [
      'Write-Host (<string>)',
      'Write-Host -NoNewline (<int>) "<text>"',
      '[Console]::Write(<string>)',
      'Write-Output (<string>)',
    ],
    string: [
      '"<text>"',
      "'<text>'",
      '"$e[$(<int>)m${s}"',
      '<string> + <string>',
      '<string> + <number>',
      '"<text>" * <count>',
      '("{1}z{0}" -f (<int>), $s)',
    ],
    number: [...COMMON.number.slice(0, -1), '$n'],
    piece: ['z', '[', ';', 'é', '😀', '\\', '`e', '`n', '`r', '`t', '`a', '``', '`$', '`q'],
  },
};

function expand(source, rules, random, depth = 0) {
  return source.replace(/<(\w+)>/g, (_, name) => {
    const choices = rules[name];
    const choice = choices[depth > 4 ? 0 : random.next().value % choices.length];
    return expand(choice, rules, random, depth + 1);
  });
}

test.for(Object.keys(LANGUAGES))('%s', (language, context) => {
  const { wrap, mark, ...own } = LANGUAGES[language];
  const seed = Number(process.env.SEED ?? 1);
  const random = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: COUNT * 200 }).values();
  const rules = { ...COMMON, ...own };
  const statements = Array.from({ length: COUNT }, () => expand('<statement>', rules, random));
  const program = wrap(statements.map((statement) => `${statement}\n${mark}`).join(''));
  const printed = latin1(runProgram(context, language, program)).split('<end>');
  let read = 0;
  for (const [index, statement] of statements.entries()) {
    const { script, warnings } = importScript(wrap(`${statement}\n`), {
      from: language,
      crlf: false,
    });
    if (warnings.some((warning) => warning.unread)) continue;
    expect(latin1(script.bytes), statement).toBe(printed[index]);
    read++;
  }
  if (process.env.COUNT) console.log(language, read);
  // A reader that refused everything would pass the rest of this test.
  expect(read).toBeGreaterThan(COUNT / 2);
});

test.each([
  ['c', 'int main() {\n  double x = 3;\n  printf("%g", x / 2);\n}', /^2: cannot read double x/],
  ['c', 'printf("a");\nstatic int n = 0;', /^2: cannot read static int n/],
  ['c', 'unsigned char c = 255;\nc++;\nprintf("%d", c);', /^1: cannot read unsigned char c/],
  ['go', 'var n uint8 = 255\nn++\nfmt.Print(n)', /^1: cannot read var n uint8/],
  ['rust', 'let n: u8 = 1;\nprint!("{}", n);', /^1: cannot read let n: u8/],
  ['python', 'print(2 ** 40)', /^1: cannot read the number/],
  ['python', 'print("a")\nrows, cols = 2, 3', /^2: cannot read "," in rows, cols/],
  ['python', 'for i in range(2): print(i)\nelse: print(9)', /^2: .*else/],
  ['c', 'printf("a"); write(1, "b", 1);', /^1: .*not been flushed/],
  ['perl', r`print "\x{6f22}";`, /^1: .*wide character/],
  ['libvterm', r`PUSH "\x{6f22}"`, /^1: .*wide character/],
  ['powershell', 'Clear-Host', /^1: clear-host/],
])('%s refuses %j by name and line', (from, text, reason) => {
  expect(unread(text, { from })[0]).toMatch(reason);
});
