// `vtlab run` and `vtlab convert`, as the built command.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cli } from '../support/paths.ts';

const cwd = mkdtempSync(join(tmpdir(), 'vtlab-input-'));
afterAll(() => rmSync(cwd, { recursive: true }));

function vtlab(args: string[], input: string | Uint8Array = '', env = {}) {
  const options = { cwd, input, env: { ...process.env, VTLAB_URL: '', ...env } };
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...args], options);
  return { status, out: stdout.toString('latin1'), err: stderr.toString() };
}

function file(name: string, content: string | Uint8Array) {
  writeFileSync(join(cwd, name), content);
  return name;
}

test('run prints the screen, and exits with 1 where an @expect fails', () => {
  const script = '@size 4x2\nabcde\n@goal row 1 "no"\n@expect row 2 "e"\n';
  expect(vtlab(['run', file('a.vt', script)])).toEqual({ status: 0, out: 'abcd\ne\n', err: '' });
  expect(vtlab(['run', 'a.vt', '--size', '3x2'])).toEqual({
    status: 1,
    out: 'abc\nde\n',
    err: 'a.vt: line 4: expected row 2 "e", got "de"\n',
  });
  expect(JSON.parse(vtlab(['run', '-', '--json'], script).out)).toMatchObject({
    lines: ['abcd', 'e'],
    cursor: { row: 2, col: 2 },
  });
});

test('a link keeps the comments and the settings, and opens from any host', () => {
  const args = ['convert', file('b.vt', '# why\r\nab'), '--to', 'link', '--size', '5x1'];
  const local = vtlab(args);
  expect(local.err).toContain('your own machine');
  const { out, err } = vtlab(args, '', { VTLAB_URL: 'https://example.org/lab/' });
  expect([out.split('#')[0], err]).toEqual(['https://example.org/lab/', '']);
  expect(vtlab(['convert', out.trim(), '--to', 'vt']).out).toBe('@size 5x1\n# why\nab\n');
  expect(vtlab(['run', '-'], local.out).out).toBe('ab\n');
  expect(vtlab(['run', 'https://example.org/#preset=start/alternate-screen']).status).toBe(0);
});

test('a link to a lesson comes with the faults of that lesson', () => {
  const lesson = '@size 9x2\n# task: Say hi.\n# hint: Type.\n# solution:\n# hi\n@goal row 1 "hi"\n';
  const notesOn = (text: string) =>
    vtlab(['convert', file('lesson.vt', text), '--to', 'link'], '', {
      VTLAB_URL: 'https://example.org/',
    }).err.replace('note: The lesson has a fault. ', '');
  expect(notesOn(`${lesson}# rule: also-in xterm.js\n`)).toBe('');
  expect(notesOn(lesson.replace('# hi\n', '# ho\n'))).toBe(
    'The solution misses a goal: row 1 is "ho", not "hi".\n',
  );
  expect(notesOn(lesson.replace('hint', 'hnit'))).toBe(
    'Line 3: "hnit:" is not a label: did you mean "hint:"?\n',
  );
});

test('blame says that a step set or reset a mode', () => {
  const { out } = vtlab(['blame', file('mode.vt', '\\e[?1000h\\e[?1000l'), '?1000']);
  expect(out).toMatch(/DECRST: reset it\n.*DECSET: set it\n$/s);
});

test('only --to raw lets control bytes out', () => {
  const name = file('c.vt', '@title \x1b[2J\n# \x1b]0;x\x07\n\x1b[1m\u009b\\xff');
  expect(vtlab(['convert', name, '--to', 'raw']).out).toBe('\x1b[1m\xc2\x9b\xff');
  for (const format of ['vt', 'cast', 'printf', 'svg', 'libvterm']) {
    const { status, out } = vtlab(['convert', name, '--to', format]);
    expect(status).toBe(0);
    expect(out).not.toMatch(/[\x1b\x07]|\xc2\x9b/);
  }
});

test('a paste is never run, and what cannot be read stops the command unless --partial', () => {
  const paste = 'echo a\necho $(touch ran)\n';
  const refused = vtlab(['convert', '-', '--to', 'raw'], paste);
  expect(refused).toMatchObject({
    status: 2,
    out: '',
    err: expect.stringMatching(/line 2: .*touch.*--partial/s),
  });
  expect(vtlab(['convert', '-', '--to', 'raw', '--partial', '--no-crlf'], paste)).toMatchObject({
    status: 0,
    out: 'a\n',
    err: expect.stringMatching(/^warning: standard input: line 2/),
  });
  expect(existsSync(join(cwd, 'ran'))).toBe(false);
  expect(vtlab(['convert', '-', '--from', 'raw', '--to', 'raw'], paste).out).toBe(paste);
});

test('a PNG is twice the size of the SVG, and shows the text', () => {
  const [blank, written] = ['%20', 'W'].map((text) => {
    return Buffer.from(
      vtlab(['convert', `#script=${text}`, '--size', '4x1', '--to', 'png']).out,
      'latin1',
    );
  });
  expect([
    written.toString('latin1', 1, 4),
    written.readUInt32BE(16),
    written.readUInt32BE(20),
  ]).toEqual(['PNG', 108, 72]);
  expect(written).not.toEqual(blank);
});

test('a report compares with the backends that are named', () => {
  const { out } = vtlab(['convert', '#script=hi', '--to', 'report', '--with', 'xterm.js']);
  expect(out).toMatch(/show the same.*printf 'hi'.*\*\*xterm\.js\*\* \d.*1\|hi.*#v1=/s);
});

test.each([
  [['run', 'none.vt'], /none\.vt: there is no such file/],
  [['run', '.'], /folder/],
  [['run', file('d.vt', 'ok\n a\\q')], /d\.vt: line 2, column 3: \\q is not an escape/],
  [['run', '#v1=S0xK'], /cut short/],
  [['run', '#preset=no/such'], /no preset no\/such/],
  [['run', 'd.vt', '--size', '0x1'], /1 to 1,000 columns/],
  [['run', 'd.vt', '--profile', 'vt9'], /default, xterm/],
  [['run', 'd.vt', '--quirk', 'refow'], /unknown quirk "refow".* reflow,/],
  [
    ['exec', '--quirk', 'reflow=maybe', 'true'],
    /"maybe" is not a value of reflow; its values are off, on/,
  ],
  [['convert', 'd.vt', '--to', 'pdf'], /vt, raw, cast, printf/],
])('%j is refused in one line', (args, reason) => {
  const { status, out, err } = vtlab(args);
  expect({ status, out, lines: err.trimEnd().split('\n').length }).toEqual({
    status: 2,
    out: '',
    lines: 1,
  });
  expect(err).toMatch(reason);
});

test('--quirk replaces the quirks that it names, in what runs and in what is written', () => {
  const name = file('q.vt', '@size 4x3\n@quirk reflow off\n@quirk no-vt52 on\nabcd\n@resize 2x3\n');
  const flags = ['--quirk', 'reflow', '--quirk', 'mode-2027=off'];
  const reflowed = vtlab(['run', name, '--json', ...flags]);
  expect(JSON.parse(reflowed.out).lines).toContain('cd');
  expect(
    vtlab(['convert', name, '--to', 'vt', ...flags])
      .out.match(/@quirk.*/g)
      ?.sort(),
  ).toEqual(['@quirk mode-2027 off', '@quirk no-vt52 on', '@quirk reflow on']);
});

test('convert puts what was typed into a link only with --with-input', () => {
  const name = file('typed.vt', 'a\n@input "hunter2"\nb\n');
  const linked = (...flags: string[]) => {
    const { out, err } = vtlab(['convert', name, '--to', 'link', ...flags]);
    return { text: vtlab(['convert', out.trim(), '--to', 'vt']).out, err };
  };
  expect(linked()).toEqual({ text: 'a\nb\n', err: expect.stringContaining('is left out') });
  expect(linked('--with-input')).toEqual({
    text: 'a\n@input "hunter2"\nb\n',
    err: expect.stringContaining('passwords too'),
  });
});

test('an unclear input is refused with the option that draws it as it is', () => {
  expect(vtlab(['run', '-'], 'vim -u NONE a.txt')).toMatchObject({
    status: 2,
    out: '',
    err: expect.stringMatching(/line 1: .*a command line.*vtlab exec --record.*add --from text/s),
  });
  expect(vtlab(['run', '-', '--from', 'text'], 'vim -u NONE a.txt').out).toMatch(
    /^vim -u NONE a.txt\n+$/,
  );
  const animation = file('globe.vt', '\x1b[2J\x1b[Ha\r\nb\r\n');
  expect(vtlab(['run', animation])).toMatchObject({
    status: 2,
    err: expect.stringMatching(/globe.vt: .*VT100 animation.*add --from raw/s),
  });
  expect(vtlab(['run', animation, '--from', 'raw']).out).toMatch(/^a\nb\n+$/);
});

test('the text export opens as the screen that it was', () => {
  const { out } = vtlab(['convert', '-', '--to', 'text'], '\\e[2;3Hab\\r\\ncd');
  expect(vtlab(['run', file('screen.txt', out)]).out).toBe(`\n  ab\ncd${'\n'.repeat(22)}`);
});
