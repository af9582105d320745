// What the readers work out is compared with what the real program prints into a pipe.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { detectFormat } from '../../../engine/lab/import/index.ts';
import { runProgram } from '../../support/languages.ts';
import { needs } from '../../support/needs.ts';
import { latin1, samplesIn, sent } from './support.ts';

const samplesOf = (name) =>
  samplesIn(readFileSync(new URL(`samples/${name}.txt`, import.meta.url), 'utf8'));

describe.each(['shell', 'python', 'javascript', 'c', 'go', 'rust', 'perl', 'powershell'])(
  '%s',
  (language) => {
    for (const text of samplesOf(language)) {
      test(text.slice(0, 70).replaceAll('\n', ' '), (context) => {
        expect(detectFormat(text)).toBe(language);
        const read = sent(text, { crlf: false });
        expect(latin1(read)).toBe(latin1(runProgram(context, language, text)));
      });
    }
  },
);

describe('generated lines', () => {
  const some = (...items) => fc.constantFrom(...items);
  const joined = (item, maxLength, separator = '') =>
    fc.array(item, { minLength: 1, maxLength }).map((items) => items.join(separator));
  const text = joined(
    some(
      ...String.raw`a Z 0 7 é 漢 [ ; ? ] \e \E \033 \0 \18 \x1b \xf \u263a \n \r \t \a \\ \q \0101 - = #`.split(
        ' ',
      ),
      ' ',
    ),
    6,
  );
  const number = some(
    '0',
    '7',
    '-3',
    '255',
    '0x1F',
    '010',
    '$n',
    '$((n*3-1))',
    '${#v}',
    '$COLUMNS',
  );
  const expansion = some(
    '$v',
    '${v}x',
    '${v:1:2}',
    '${v#a}',
    '${v// /_}',
    '$((n+1))',
    '$(echo $v)',
    '${u:-d e}',
  );
  const word = joined(
    fc.oneof(
      text.map((t) => `'${t}'`),
      text.map((t) => `"${t}"`),
      text.map((t) => `$'${t}'`),
      expansion,
      expansion.map((e) => `"${e}"`),
      some('x', '\\ ', '\\\\e', '{1..3}', '{a,b}', '""'),
    ),
    3,
  );
  const conversion = (flags, letters) =>
    fc
      .tuple(flags, some('', '1', '6'), some('', '.0', '.3'), letters)
      .map((parts) => `%${parts.join('')}`);
  const printf = (field, argument) =>
    fc
      .tuple(text, joined(field, 3, '|'), joined(argument, 4, ' '))
      .map(([before, fields, args]) => `printf -- '${before} ${fields}' ${args}`);
  const command = fc.oneof(
    fc
      .tuple(some('', '-n', '-e', '-ne', '-E', '-e -n'), joined(word, 3, ' '))
      .map(([f, w]) => `echo ${f} ${w}`),
    printf(conversion(some('', '-'), some('s', 'b')), word),
    printf(conversion(some('', '-', '0', '+', ' ', '#', '+0'), some(...'diuoxX')), number),
    printf(
      conversion(some('', '-', '0', '+'), some(...'feEgG')),
      some('0', '2.5', '-0.05', '1e7', '999.9996', '.000012'),
    ),
  );
  const line = fc.oneof(
    command,
    fc.tuple(command, command).map((pair) => pair.join(' && ')),
    command.map((body) => `for n in $(seq 2 3); do ${body}; done`),
  );

  test('read as bash prints them', (context) => {
    needs(context, 'bash');
    const lines = fc.sample(line, { seed: Number(process.env.SEED ?? 1), numRuns: 600 });
    const scripts = lines.map((one) => `n=4; v='a b  c'; ${one}`);
    const printed = execFileSync('bash', [], {
      input: scripts.map((script) => `${script}; printf '<end>'\n`).join(''),
      env: { PATH: process.env.PATH, LC_ALL: 'C.UTF-8', COLUMNS: '80' },
      stdio: 'pipe',
    });
    const outputs = latin1(printed).split('<end>');
    scripts.forEach((script, index) => {
      expect(latin1(sent(script, { crlf: false })), script).toBe(outputs[index]);
    });
  });
});
