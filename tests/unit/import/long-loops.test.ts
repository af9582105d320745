// A loop that counts too far is refused early, and never one that would have ended in time.
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { importScript, type ImportFormat } from '../../../engine/lab/import/index.ts';
import { Sink } from '../../../engine/lab/import/sink.ts';

const RUNS = { seed: 3, numRuns: 60 };
const text = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** Reads a paste with no limit. Gives the most steps that were foreseen, and those that it took. */
function foreseenAndTaken(paste: string, from: ImportFormat) {
  const result = { foreseen: 0, taken: 0 };
  vi.spyOn(Sink.prototype, 'allows').mockReturnValue(false);
  vi.spyOn(Sink.prototype, 'foresee').mockImplementation(function (this: Sink, steps) {
    result.foreseen = Math.max(result.foreseen, this.steps + steps);
  });
  const script = vi.spyOn(Sink.prototype, 'script');
  importScript(paste, { from });
  result.taken = (script.mock.contexts.at(-1) as Sink).steps;
  vi.restoreAllMocks();
  return result;
}

describe('the work that is foreseen', () => {
  const inner = fc.constantFrom(
    'for ((j=0; j<m; j++)); do :; :; done',
    'for ((j=0; j<i; j+=99)); do :; done',
    'for ((j=i; j<300; j+=9)); do :; done',
    'for j in $(seq $m); do :; :; done',
    'for j in {1..20}; do :; ((i > 900 && j > 1)) && break; done',
    'j=0; while [ $j -lt $m ]; do :; j=$((j+1)); done',
    'printf x',
    'row',
  );
  // Each of these may end the loop or shorten its rounds, after the first look ahead.
  const twist = fc.constantFrom(
    ...['break', 'continue', 'exit', 'i=9000', '((i += 50))', 'n=0', 'm=1', 'm=0; continue'],
    ...['let i*=2', 'read i <<< 9000', 'printf -v n 0', 'eval n=0', 'stop', 'declare n=0'],
    ...['for i in 9000; do :; done', 'for k in 1; do break 2; done', ': $((n--, n--))', ':'],
    ...['row() { :; }', 'read x', 'cat >/dev/null', ': $((far))'],
  );
  const guard = fc.constantFrom(
    'if [ $i -ge 900 ]; then TWIST; fi',
    'if (( i * 1 > 900 )); then TWIST; fi',
    '[[ $i -lt 900 ]] || { TWIST; }',
    'case $i in 9??|????) TWIST;; esac',
  );
  const outer = fc.constantFrom(
    'for ((i=0; i<n; i++)); do BODY; done',
    'for i in {1..2000}; do BODY; done',
    'i=0; while ((i <= n)); do i=$((i + 1)); BODY; done',
    'i=0; until [ "$i" -gt "$n" ]; do let i++; BODY; done',
    'i=0; while :; do ((++i)); [ $i -gt $n ] && break; BODY; done',
    'seq 2000 | while read i; do BODY; done',
  );
  const start = `n=2000 m=12 far='i=9000'; row() { for ((j=0; j<m; j++)); do :; done; }; stop() { n=0; }`;

  it('is never more than a shell then takes', () => {
    let looked = 0;
    const property = fc.property(outer, guard, twist, inner, (loop, when, what, work) => {
      const body = `${when.replace('TWIST', () => what)}; ${work}; ${':; '.repeat(24)}:`;
      const paste = `${start}; ${loop.replace('BODY', () => body)}`;
      const { foreseen, taken } = foreseenAndTaken(paste, 'shell');
      expect(foreseen).toBeLessThanOrEqual(taken);
      if (foreseen > taken / 2) looked++;
    });
    fc.assert(property, RUNS);
    expect(looked).toBeGreaterThan(5);
  });

  it('is never more than a program then takes', () => {
    const head = fc.constantFrom('let i = 0; i < 9; i++', 'let i = 9; i > 0; i--');
    const work = fc.constantFrom(
      ...['0; j < 9', '0; j < n', '0; j < i', 'i; j < 9', '0; j < 9 - i', '0; j < size()'].map(
        (ends) => `for (let j = ${ends}; j++) process.stdout.write('x');`,
      ),
      `for (const c of 'x'.repeat(n)) process.stdout.write(c);`,
      'row(n);',
      'row(9 - i);',
    );
    const after = fc.constantFrom('', 'n--;', '--n;', 'n = 0;', 'less();');
    const property = fc.property(head, work, after, (...[loop, body, end]) => {
      const paste = `let n = 9;
        function size() { return n; }
        ${end === 'less();' ? 'function less() { n -= 1; }' : ''}
        function row(count) { for (let k = 0; k < count; k++) process.stdout.write('y'); }
        for (${loop}) { ${body} ${end} }`;
      const { foreseen, taken } = foreseenAndTaken(paste, 'javascript');
      expect(taken).toBeGreaterThan(50);
      expect(foreseen).toBeLessThanOrEqual(taken);
    });
    fc.assert(property, { ...RUNS, numRuns: 200 });
  });
});

it.each([
  ['shell', 'for ((i=0; i<10**12; i++)); do printf x; done'],
  ['shell', 'i=0; while [ $i -lt 1000000000 ]; do printf x; i=$((i+1)); done'],
  ['shell', 'i=0; while :; do printf x; let i++; ((i > 10**9)) && break; done'],
  ['shell', 'for i in {1..10000}; do for j in $(seq 10000); do printf x; done; done'],
  ['shell', 'for ((i=0; i<9999; i++)); do for ((j=0; j<i; j++)); do printf x; done; done'],
  ['shell', 'seq 1200000 | while read i; do printf x; done'],
  ['python', 'for i in range(10000):\n  for j in range(10000):\n    print("x")'],
] as const)('refuses %s before it has printed much: %s', (from, paste) => {
  const print = vi.spyOn(Sink.prototype, 'print');
  expect(() => importScript(paste, { from })).toThrow('3,000,000 steps');
  expect(print.mock.calls.length).toBeLessThan(20_000);
});

it('counts with seq as adding does', () => {
  const whole = fc.oneof(fc.nat(12), fc.nat(1100), fc.nat(999_000_000));
  const property = fc.property(
    whole,
    fc.integer({ min: 1, max: 999 }),
    fc.nat(30),
    (first, step, more) => {
      const { script } = importScript(`seq ${first} ${step} ${first + step * more}`, {
        from: 'shell',
      });
      const lines = Array.from({ length: more + 1 }, (_, at) => `${first + at * step}\r\n`);
      expect(text(script.bytes)).toBe(lines.join(''));
    },
  );
  fc.assert(property, RUNS);
});
