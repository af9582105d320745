// `vtlab probe` on a PTY whose terminal is the engine, made slow, silent or rude.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect } from 'vitest';
import { Pty } from '../../bridge/pty/pty.ts';
import { Terminal, type TerminalOptions } from '../../engine/terminal/index.ts';
import { cli } from '../support/paths.ts';
import { it } from './fixture.ts';
import type { Sandbox } from './support.ts';

interface Fake extends TerminalOptions {
  /** What the terminal showed before. */
  before?: string;
  /** Gets each batch of replies, and all that was received so far. It sends what it likes. */
  answer?(replies: string, send: (input: string) => void, received: string, fake: Terminal): void;
}

/** After the probe, the shell reads up to a full stop, which the terminal types after its last reply. */
async function probe(box: Sandbox, args: string, { before = '', answer, ...options }: Fake = {}) {
  const command = `a=$(stty -g); sh -c 'echo $$ >pid; exec "$@"' - '${process.execPath}' '${cli}' probe ${args} >out 2>err
    status=$?; [ "$a" = "$(stty -g)" ] || status=99; stty raw -echo; printf '\\0'; head -c 1 >next; exit $status`;
  const size = { cols: 40, rows: 10 };
  let [replies, received] = ['', ''];
  const onReply = (bytes: Uint8Array) => (replies += Buffer.from(bytes).toString('latin1'));
  const terminal = new Terminal({ ...size, ...options, onReply });
  terminal.write(before);
  const send = (input: string) => void pty.write(Buffer.from(input, 'latin1'));
  const launch = { file: '/bin/sh', args: ['-c', command], cwd: box.folder, env: box.env };
  const pty = new Pty(launch, size, (bytes) => {
    received += bytes.toString();
    terminal.write(bytes);
    const batch = replies + (bytes.includes(0) ? '.' : '');
    replies = '';
    if (answer && batch) answer(batch, send, received, terminal);
    else send(batch);
  });
  const ending = await pty.exited;
  const [out, err, next] = ['out', 'err', 'next'].map((name) =>
    readFileSync(join(box.folder, name), 'utf8'),
  );
  return { status: 'exit_code' in ending && ending.exit_code, out, err, next, terminal, received };
}

function settingsOf(terminal: Terminal) {
  const { modes, margins, tabs, pen, charsets, colors, altScreen, cursor } = terminal.state();
  return { modes, margins, tabs, pen, charsets, colors, altScreen, shape: cursor.shape };
}

const MESS =
  '\\e[2;5r\\e[?5;6;69h\\e[2;9s\\e[?7;25l\\e[4h\\e[3g\\e[41m\\e(0\\e]4;1;#123456\\a\\e[3 q';
const USERS = 'old\r\n'.repeat(12) + '\x1b[?45;2027h$ vtlab probe\r\n';

describe('vtlab probe', () => {
  it('says that it needs a terminal', async ({ box }) => {
    const child = spawn(process.execPath, [cli, 'probe'], { env: box.env, detached: true });
    const [said, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    expect([status, said]).toEqual([2, expect.stringContaining('there is none')]);
  });

  it('gives up on silence, having sent only queries', async ({ box }) => {
    const answer = (replies: string, send: (input: string) => void) =>
      send(replies.replace(/[^.]/g, ''));
    const { status, err, received } = await probe(box, '--timeout 0.1', { answer });
    expect([status, received]).toEqual([2, '\x1b[6n\x1b[c\0']);
    expect(err).toContain('did not answer DA1');
  });

  it('tells what it can of a terminal that answers only DA1', async ({ box }) => {
    const answer: Fake['answer'] = (replies, send) =>
      send(replies.match(/\x1b\[\?[\d;]+c|\.$/g)?.join('') ?? '');
    const { status, out } = await probe(box, "--json --name 'My Term'", { answer });
    expect(status).toBe(0);
    expect(JSON.parse(out)).toMatchObject({
      terminal: { name: 'probed-my-term', da2: null },
      widths: [],
    });
    expect(JSON.parse(out).quirks).toEqual({});
    box.file('a.vt', 'a');
    expect(await probe(box, 'a.vt', { answer })).toMatchObject({ status: 2, out: '', next: '.' });
  });

  it('is not misled by late replies, keys, or control bytes in a name', async ({ box }) => {
    const quirks = { 'line-edit-keeps-column': true };
    const plain = JSON.parse((await probe(box, '--json', { quirks, before: USERS })).out);
    expect(plain.quirks).toMatchObject({ 'line-edit-keeps-column': 'on', 'no-1048': 'off' });
    const answer: Fake['answer'] = (replies, send, received) => {
      const keys = received.length > 100 ? 'q\x1b[1;2R\x1bP\x1b[A\x1b' : '';
      const rude = replies
        .replace(/(?<=>\|)[^\x1b]*/, 'Evil\x9b2J(1\r\x08)')
        .replace(
          /\x1b\[\d+;\d+R|\x1b\[\?[\d;]+c/g,
          (reply) => (reply.includes('[1;') ? '' : keys) + reply,
        );
      setTimeout(() => send(rude), 20);
    };
    const { out, next, terminal } = await probe(box, '--json', { quirks, answer, before: USERS });
    const { terminal: who, widths } = JSON.parse(out);
    expect([who.name, who.xtversion, next]).toEqual(['probed-evil-2j', 'Evil?2J(1??)', '.']);
    expect(widths.find(({ name }: any) => name === 'CJK ideograph').width).toBe(2);
    // Where F3 and a true report look alike, there may be no side, but never a wrong one.
    expect(plain.quirks).toMatchObject(JSON.parse(out).quirks);
    expect(JSON.parse(out).quirks['line-edit-keeps-column']).toBe('on');
    expect(terminal.lines('scrollback').filter(Boolean)).toEqual([
      ...Array(12).fill('old'),
      '$ vtlab probe',
    ]);
    expect(terminal.lines().join('')).toBe('');
    expect([terminal.mode('?45'), terminal.mode('?2027')]).toEqual([true, true]);
  });

  it("leaves out what play does, and leaves the user's screen as it was", async ({ box }) => {
    box.file(
      'a.vt',
      `${'line\\r\\n'.repeat(30)}\\e]52;c;aGk=\\a\\e[3J\\e[?1000h\\ec\\e[?45l${MESS}\n@resize 5x5\nnever`,
    );
    const user = new Terminal({ cols: 40, rows: 10 });
    user.write(USERS);
    const { status, out, terminal, received, next } = await probe(box, '- < a.vt', {
      before: USERS,
    });
    expect([status, next]).toEqual([2, '.']);
    expect(out).toMatch(
      /^INCOMPLETE: At 40x10[^]*for 80x24[^]*resize[^]*left out.*: 3[^]*replaced/,
    );
    expect(received).not.toMatch(/\]52|\[3J|1000h|\x1bc|never/);
    const seen = (each: Terminal) => [
      each.lines(),
      each.lines('scrollback'),
      each.cursor(),
      settingsOf(each),
    ];
    expect(seen(terminal)).toEqual(seen(user));
  });

  it.for([
    ['Ctrl-C', 130],
    ['SIGTERM', 143],
  ] as const)('waits for late replies and restores all on %s', async ([how, expected], { box }) => {
    box.file('a.vt', `\\e[?1049h${MESS}inside${'\\e[m'.repeat(5000)}never`);
    let stopped = false;
    const answer: Fake['answer'] = (replies, send, received) => {
      if (!stopped && received.includes('inside')) {
        stopped = true;
        if (how === 'Ctrl-C') send('\x03\x03');
        else process.kill(Number(readFileSync(join(box.folder, 'pid'), 'utf8')), how);
      }
      setTimeout(() => send(replies), stopped ? 100 : 0);
    };
    const { status, out, next, terminal, received } = await probe(box, 'a.vt', { answer });
    expect([status, out, next, received.includes('never')]).toEqual([expected, '', '.', false]);
    expect(settingsOf(terminal)).toEqual(settingsOf(new Terminal({ cols: 40, rows: 10 })));
  });

  it('gives no result if the window changes its size', async ({ box }) => {
    box.file('a.vt', 'inside');
    const answer: Fake['answer'] = (replies, send, received, fake) => {
      if (received.includes('inside')) fake.resize(30, 10);
      send(replies);
    };
    const { status, out, err } = await probe(box, 'a.vt', { answer });
    expect([status, out, err]).toEqual([2, '', expect.stringContaining('changed its size')]);
  });

  it('saves a result that compare reads, and never says of it that it agrees', async ({ box }) => {
    box.file('a.vt', '@size 40x10\nab\\e[Lc');
    const compare = () => box.run(['compare', 'r.json', '--with', 'probed-t']);
    expect((await probe(box, 'a.vt --name t --out r.json')).status).toBe(0);
    const same = await compare();
    expect(same.status).toBe(2);
    expect(same.stdout).toMatch(
      /^INCOMPLETE.*have the same cursor; text was not compared in probed-t/,
    );

    const refused = await probe(box, 'a.vt --out r.json');
    expect(refused).toMatchObject({
      status: 2,
      received: '\0',
      err: expect.stringContaining('--overwrite'),
    });

    const other = await probe(box, 'a.vt --name t --out r.json --overwrite', { profile: 'tmux' });
    expect(other.status).toBe(1);
    expect(other.out).toMatch(/^DIFFERS.*step 2 .*line-edit-keeps-column: it is at 1,3, not 1,1/);
    const differs = await compare();
    expect(differs.status).toBe(1);
    expect(differs.stdout).toMatch(/in the cursor \(1,3, not 1,1\), from step 2[^]*text not known/);
    const report = await box.run(['convert', 'r.json', '--to', 'report', '--with', 'probed-t']);
    expect(report.stdout).toContain('cursor at row 1, column 3. Its text is not known.');
  });
});
