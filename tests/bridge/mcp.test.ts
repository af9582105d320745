import { readdirSync } from 'node:fs';
import { describe, expect } from 'vitest';
import { readProc } from '../../bridge/pty/processes.ts';
import { needs } from '../support/needs.ts';
import { it } from './fixture.ts';
import * as programs from './programs.ts';
import { rowsOf } from './support.ts';

const RAW = 'stty raw -echo';

describe('sessions over MCP', () => {
  it('runs a program under a profile and quirks, and records both', async ({ box }) => {
    const { call } = await box.mcp();
    const cmd = `${RAW}; printf '\\033[>c\\033[?u'; cat -v`;
    const { sid } = await call('start', {
      cmd,
      profile: 'tmux',
      quirks: { 'modern-reports': true },
    });
    expect((await call('wait_regex', { sid, pattern: '0u' })).text).toContain('^[[>84;0;0c^[[?0u');
    expect(JSON.stringify(await call('export', { sid, format: 'vt' }))).toMatch(
      /@profile tmux.*@quirk modern-reports on/,
    );
  });

  it.for(programs.FULL_SCREEN_PROGRAMS)(
    'drives $name',
    async ({ name, cmd, quit }, { box, skip }) => {
      needs({ skip }, name);
      box.file('entries.txt', programs.NUMBERED_LINES);
      const { call, client } = await box.mcp();
      const { sid } = await call('start', { cmd, ...programs.START });
      expect(await call('wait_regex', { sid, pattern: 'entry 9' })).toMatchObject({
        ok: true,
        matched: true,
        alt_screen: true,
      });
      const inside = await call('snapshot', { sid });
      expect(Object.keys(inside).sort()).toEqual([
        'alive',
        'alt_screen',
        'hash',
        'ok',
        'text',
        'visual_hash',
      ]);
      expect((await call('snapshot', { sid, as_json: true })).json.hints.alt_screen).toBe(true);
      expect((await box.run(['session', 'list'])).stdout).toContain(sid);

      expect(await call('resize', { sid, cols: 99999, rows: 99999 })).toEqual({
        ok: false,
        error: expect.stringContaining('1,000 columns'),
      });
      await call('resize', { sid, ...programs.RESIZED });
      expect(
        (await call('wait_regex', { sid, pattern: programs.SHOWN_WHEN_RESIZED })).matched,
      ).toBe(true);
      await call('send_text', { sid, text: quit });
      const after = await call('wait_regex', { sid, pattern: '^14 40$' });
      expect(after.alt_screen).toBe(false);
      expect(rowsOf(after.json)).toEqual(programs.PRIMARY_SCREEN_AFTER);
      expect((await call('export', { sid, format: 'link' })).link).toContain('#v1=');

      await call('close', { sid });
      await client.close();
      await box.nothingIsLeft();
    },
  );

  it('answers with one object, as structure and as text, for a wrong argument too', async ({
    box,
  }) => {
    const { client } = await box.mcp();
    const { tools } = await client.listTools();
    expect(tools.find(({ name }) => name === 'wait_regex')?.inputSchema.required).toEqual([
      'sid',
      'pattern',
    ]);
    const reply = await client.callTool({
      name: 'resize',
      arguments: { sid: 'a', cols: 'wide', rows: 2 },
    });
    expect(reply.structuredContent).toEqual({ ok: false, error: expect.stringMatching(/^cols: /) });
    expect(JSON.parse(reply.content[0].text)).toEqual(reply.structuredContent);
    expect(reply.isError).toBe(true);
    expect((await client.callTool({ name: 'list_sessions' })).isError).toBe(false);
    await expect(client.callTool({ name: 'resise' })).rejects.toMatchObject({ code: -32602 });
  });

  it('gives each tool a title, and says what it may do', async ({ box }) => {
    const { tools } = await (await box.mcp()).client.listTools();
    const those = (hint: string, value: boolean) =>
      tools.flatMap(({ name, annotations }) => (annotations![hint] === value ? name : [])).sort();
    const input = ['focus', 'mouse', 'paste', 'send_keys', 'send_line', 'send_text', 'start'];
    expect(those('openWorldHint', true)).toEqual(input);
    expect(those('idempotentHint', false)).toEqual(input);
    expect(those('destructiveHint', true)).toEqual(['close', ...input]);
    expect(those('readOnlyHint', false)).toEqual(['close', 'resize', ...input].sort());
    for (const { title, annotations } of tools) {
      expect([title, Object.keys(annotations!).length]).toEqual([
        expect.stringMatching(/^[A-Z]/),
        5,
      ]);
    }
  });

  it('refuses a request of 11 MiB, wherever its id stands, and goes on', async ({ box }) => {
    const text = '"},"id":9,\\'.padEnd(11 * 1024 * 1024, 'x');
    const params = { name: 'send_text', arguments: { id: 8, sid: 'a', text: `${text}\\` } };
    const lines = [
      { method: 'tools/call', params, id: 1 },
      { id: 'two', method: 'ping', params },
      { method: 'notifications/progress', params },
      { id: 3, method: 'ping' },
    ].map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
    const { stdout, status } = await box.run(['mcp'], lines.join(''));
    const error = expect.stringContaining('10 MiB');
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([
      { id: 1, result: { isError: true, structuredContent: { ok: false, error } } },
      { id: 'two', error: { code: -32600, message: error } },
      { id: 3, result: {} },
    ]);
    expect(status).toBe(0);
  });

  it('answers a client that has closed its end of the pipe, and then exits', async ({ box }) => {
    const clientInfo = { name: 'script', version: '1' };
    const messages = [
      {
        id: 1,
        method: 'initialize',
        params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo },
      },
      { method: 'notifications/initialized' },
      {
        id: 2,
        method: 'tools/call',
        params: { name: 'start', arguments: { cmd: 'cat', sid: 'a' } },
      },
    ];
    const lines = messages.map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
    const { stdout, status } = await box.run(['mcp'], lines.join(''));
    expect([JSON.parse(stdout.split('\n')[1]).result.structuredContent, status]).toEqual([
      { ok: true, sid: 'a' },
      0,
    ]);
    expect((await box.session('alive', 'a')).stdout).toBe('alive\n');
  });

  it(
    'loses no byte of a program that exits at once: 200 runs of seq 5000',
    { timeout: 300_000 },
    async ({ box }) => {
      const { call } = await box.mcp();
      const bytes = Array.from({ length: 5000 }, (_, i) => `${i + 1}\r\n`).join('').length;
      const lane = async (sid: string) => {
        for (let run = 0; run < 50; run++) {
          await call('start', { sid, cmd: 'seq 5000', rows: 4 });
          const { json, exit_code } = await call('wait_regex', {
            sid,
            pattern: 'never',
            timeout_ms: 50_000,
          });
          const { sessions } = await call('list_sessions');
          expect([rowsOf(json), exit_code]).toEqual([['4998', '4999', '5000'], 0]);
          expect(sessions.find((info) => info.sid === sid).recorded_bytes).toBe(bytes);
          await call('close', { sid });
        }
      };
      await Promise.all([...'abcd'].map(lane));
    },
  );

  it('sends keys, pastes and clicks by the modes that the program set', async ({ box }) => {
    const { call } = await box.mcp();
    const { sid } = await call('start', {
      cmd: `${RAW}; printf '\\033[?1;2004;1000;1006hgo '; cat -v`,
    });
    await call('wait_regex', { sid, pattern: 'go' });
    await call('send_keys', { sid, keys: ['Up', 'C-c'] });
    await call('paste', { sid, text: 'p' });
    await call('mouse', { sid, event: 'click', row: 2, col: 4 });
    expect(rowsOf((await call('wait_regex', { sid, pattern: '3m' })).json)).toEqual([
      'go ^[OA^C^[[200~p^[[201~^[[<0;5;3M^[[<0;5;3m',
    ]);
  });

  it('sends releases, the focus and sideways scrolling to a program that listens', async ({
    box,
  }) => {
    const { call } = await box.mcp();
    const { sid } = await call('start', {
      cmd: `${RAW}; printf '\\033[?1004;1000;1006h\\033[>3ugo '; cat -v`,
    });
    await call('wait_regex', { sid, pattern: 'go' });
    await call('send_keys', { sid, keys: ['Super-KPEnter'], type: 'release' });
    await call('focus', { sid, focused: false });
    await call('mouse', { sid, event: 'scroll_right', row: 2, col: 4 });
    expect(rowsOf((await call('wait_regex', { sid, pattern: '3m' })).json)).toEqual([
      'go ^[[57414;9:3u^[[O^[[<67;5;3M^[[<67;5;3m',
    ]);
  });

  it('takes more input than the program reads, without stalling or losing it', async ({ box }) => {
    const { call } = await box.mcp();
    const cmd = `${RAW}; echo go; until [ -e open ]; do sleep 0.05; done; head -c 3000000 | wc -c`;
    const { sid } = await call('start', { cmd });
    await call('wait_regex', { sid, pattern: 'go' });
    await call('send_text', { sid, text: 'x'.repeat(3_000_000) });
    expect(await call('alive', { sid })).toEqual({ ok: true, alive: true });
    expect((await call('send_text', { sid, text: 'x'.repeat(5_000_000) })).error).toContain(
      '4 MiB',
    );
    box.file('open', '');
    expect(
      (await call('wait_regex', { sid, pattern: '3000000', timeout_ms: 50_000 })).matched,
    ).toBe(true);
  });

  it('leaves Ctrl-C to a program that handles it, and tells a builtin from a slip', async ({
    box,
  }) => {
    const { call } = await box.mcp();
    box.file(
      'brave',
      "#!/bin/sh\ntrap 'echo caught' INT; echo $WORD; while :; do sleep 0.1; done",
      0o755,
    );
    const { sid } = await call('start', { cmd: "WORD='a; b' ./brave 2>&1" });
    await call('wait_regex', { sid, pattern: 'a; b' });
    await call('send_keys', { sid, keys: ['^C'] });
    await call('wait_regex', { sid, pattern: 'caught' });
    expect((await call('wait_ready', { sid })).alive).toBe(true);
    for (const cmd of [
      'cd / && pwd',
      'if true; then :; fi',
      '(pwd)',
      'f () { :; }; f',
      'exit 3',
      '$0',
    ]) {
      expect(await call('start', { cmd }), cmd).toMatchObject({ ok: true });
    }
  });
});

describe('waits', () => {
  it('ends with a marker, a pause or the time', async ({ box }) => {
    const { call } = await box.mcp();
    const { sid } = await call('start', { cmd: "printf '>>> '; cat" });
    expect((await call('wait_ready', { sid, marker: '^>>> $', quiet_ms: 50_000 })).reason).toBe(
      'MARKER',
    );
    expect((await call('wait_ready', { sid, marker: 'never' })).reason).toBe('STABLE');
    expect((await call('wait_ready', { sid, quiet_ms: 50_000, max_wait_ms: 100 })).reason).toBe(
      'TIMEOUT',
    );
  });

  it("gives a tie to the earliest pattern, and reads Python's spellings", async ({ box }) => {
    const { call } = await box.mcp();
    const { sid } = await call('start', { cmd: 'echo one: two; cat' });
    const any = (patterns: string[], timeout_ms = 10_000) =>
      call('wait_any', { sid, patterns, timeout_ms });
    expect(await any(['three', 'two', 'one'])).toMatchObject({
      index: 1,
      matched: true,
      pattern: 'two',
    });
    expect(await any(['three'], 20)).toMatchObject({ index: -1, matched: false });
    expect((await any(['(?i)\\A(?P<first>ONE)\\: TWO\\s*\\Z'])).index).toBe(0);
  });

  it('tells a change of text from a change of style', async ({ box }) => {
    const { call } = await box.mcp();
    const { sid } = await call('start', { cmd: `${RAW}; printf word; cat` });
    const { hash, visual_hash } = await call('wait_regex', { sid, pattern: 'word' });
    await call('send_text', { sid, text: '\r\x1b[7mword' });
    expect((await call('wait_visual_change', { sid, baseline_hash: visual_hash })).changed).toBe(
      true,
    );
    expect((await call('wait_change', { sid, baseline_hash: hash, timeout_ms: 100 })).changed).toBe(
      false,
    );
    await call('send_text', { sid, text: 's' });
    expect((await call('wait_change', { sid, baseline_hash: hash })).changed).toBe(true);
  });

  it('stops when it is cancelled, and gets no answer', async ({ box }) => {
    await box.session('start', 'a', '--cmd', 'cat');
    const server = box.spawn(['mcp']);
    let said = '';
    server.stdout.on('data', (data) => (said += data));
    const send = (message: object) =>
      server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
    const call = (id: number, name: string, args = {}) =>
      send({ id, method: 'tools/call', params: { name, arguments: { sid: 'a', ...args } } });
    call(1, 'wait_regex', { pattern: 'never', timeout_ms: 600_000 });
    call(2, 'wait_change', { timeout_ms: 600_000 });
    call(3, 'wait_ready', { quiet_ms: 600_000, max_wait_ms: 600_000 });
    call(4, 'alive');
    await expect.poll(() => said).toContain('"id":4');
    for (const requestId of [1, 2, 3])
      send({ method: 'notifications/cancelled', params: { requestId } });
    // The server exits only when the daemon has ended every wait.
    server.stdin.end();
    await expect.poll(() => server.exitCode).toBe(0);
    expect(JSON.parse(said).id).toBe(4);
  });

  it.skipIf(process.platform !== 'linux')(
    'stops an endless search when its caller is killed',
    async ({ box }) => {
      await box.session('start', 'a', '--cmd', `echo ${'a'.repeat(80)}; cat`);
      const caller = box.spawn([
        'session',
        'wait-regex',
        '--id',
        'a',
        '(a+)+b',
        '--timeout-ms',
        '600000',
      ]);
      const pid = box.daemonPid;
      // The fourteenth field is the time that a thread has worked, in hundredths of a second.
      const busyThreads = () =>
        readdirSync(`/proc/${pid}/task`).filter(
          (id) =>
            Number(id) !== pid && Number(readProc(pid, `task/${id}/stat`).split(' ')[13]) > 50,
        );
      await expect.poll(busyThreads).toHaveLength(1);
      caller.kill('SIGKILL');
      await expect.poll(busyThreads).toEqual([]);
    },
  );

  it('goes on with other sessions while a regex never ends', async ({ box }) => {
    const { call } = await box.mcp();
    await call('start', { sid: 'a', cmd: `echo ${'a'.repeat(80)}; cat` });
    await call('start', { sid: 'b', cmd: 'cat' });
    await call('wait_regex', { sid: 'a', pattern: 'aaa' });
    let stuck = true;
    call('wait_regex', { sid: 'a', pattern: '(a+)+b', timeout_ms: 600_000 })
      .finally(() => (stuck = false))
      .catch(() => {});
    await call('send_line', { sid: 'b', text: 'hello' });
    expect((await call('wait_regex', { sid: 'b', pattern: 'hello\\nhello' })).matched).toBe(true);
    expect(
      await call('wait_regex', { sid: 'a', pattern: '(a+)+b', timeout_ms: 100 }),
    ).toMatchObject({ ok: true, matched: false });
    expect(stuck).toBe(true);
  });
});

describe('scripts over MCP', () => {
  it('runs, explains, blames, lints and compares one', async ({ box }) => {
    const { call } = await box.mcp();
    const script = '@size 10x2\nab\\e[1;2HX\\e[?25l\n@expect row 1 "aX"';
    expect(await call('run_script', { script })).toMatchObject({
      state: { lines: ['aX', ''] },
      checks: [{ passed: true }],
    });
    expect(await call('explain_script', { script, first_step: 2, count: 1 })).toMatchObject({
      step_count: 4,
      steps: [{ mnemonic: 'CUP' }],
    });
    expect(
      await call('blame_script', { file: box.file('a.vt', script), subject: '1,2' }),
    ).toMatchObject({ offset: 8, length: 1 });
    expect((await call('lint_script', { script })).findings).toMatchObject([
      { message: expect.stringMatching(/cursor/) },
    ]);
    expect(
      (await call('compare_script', { script, backends: ['vtlab', 'xterm.js'] })).verdict,
    ).toBe('AGREES');
    expect((await call('run_script', { script, quirks: { refow: true } })).error).toMatch(
      /unknown quirk refow; the quirks are .* reflow,/,
    );
    const quirks = { 'line-edit-keeps-column': true };
    expect((await call('run_script', { script: 'ab\\e[L', quirks })).state.cursor.col).toBe(3);
    expect((await call('run_script', { script: 'ls -l a' })).error).toMatch(/add from: text/);
    expect((await call('run_script', { script: 'Run `echo a` here.' })).remarks).toEqual([
      'line 1: the text around the code was left out',
    ]);
    expect(await call('run_script', { script: '@size 10x2\n\\q' })).toEqual({
      ok: false,
      error: expect.stringContaining('line 2'),
    });
  });
});
