import { describe, expect } from 'vitest';
import { exportSession } from '../../engine/lab/driver/export.ts';
import { decodeBytes } from '../../engine/protocol/index.ts';
import { Terminal } from '../../engine/terminal/index.ts';
import { it } from './fixture.ts';
import { connectAsPage } from './support.ts';

/** Feeds a terminal as a page does, until the program has ended and all of it is shown. */
async function followToTheEnd(call, sid: string) {
  const seen = { terminal: new Terminal(), bytes: 0, restarts: [] as boolean[] };
  for (;;) {
    const { restart, pieces, behind, info } = await call('follow', { sid, follower: 'f' });
    if (restart) {
      seen.terminal = new Terminal(restart.size);
      seen.restarts.push(restart.redrawn);
    }
    for (const piece of pieces) {
      if (typeof piece === 'string') {
        seen.terminal.write(decodeBytes(piece));
        seen.bytes += decodeBytes(piece).length;
      } else if ('cols' in piece) {
        seen.terminal.resize(piece.cols, piece.rows);
      }
    }
    if (!info.alive && !behind) return seen;
  }
}

describe('an export', () => {
  it('has every byte, in order, across many pages', async ({ box }) => {
    const { call } = await connectAsPage(await box.serve());
    const { sid } = await call('start', { cmd: 'seq 200000' });
    await call('wait_regex', { sid, pattern: 'never', timeout_ms: 50_000 });
    const printed = Array.from({ length: 200_000 }, (_, i) => `${i + 1}\r\n`).join('');
    expect(Buffer.from(printed).equals((await exportSession(call, sid)).script.bytes)).toBe(true);
  });
});

describe('a page that follows a session', () => {
  it('gets every byte of several batches, the last ones of a program that was held included', async ({
    box,
  }) => {
    const { call } = await connectAsPage(await box.serve());
    const { sid } = await call('start', {
      cmd: 'stty -echo; read go; head -c 200000 /dev/zero; echo end',
    });
    await call('wait_ready', { sid });
    const following = followToTheEnd(call, sid);
    await call('send_line', { sid, text: '' });
    const { terminal, bytes, restarts } = await following;
    expect([bytes, restarts, terminal.lines()[0]]).toEqual([200_005, [false], 'end']);
  });

  it('holds the program up no longer once it stops asking', async ({ box }) => {
    const { call } = await connectAsPage(await box.serve());
    const { sid } = await call('start', { cmd: 'read go; seq 1000000', rows: 3 });
    await call('follow', { sid, follower: 'f' });
    await call('send_line', { sid, text: '' });
    expect(
      (await call('wait_regex', { sid, pattern: 'never', timeout_ms: 50_000 })).exit_code,
    ).toBe(0);
    const { terminal, restarts } = await followToTheEnd(call, sid);
    expect([restarts, terminal.lines()]).toEqual([[true], ['999999', '1000000', '']]);
  });

  it(
    'is told when the recording is full, and the session lives on',
    { timeout: 180_000 },
    async ({ box }) => {
      const { call } = await connectAsPage(await box.serve());
      const { sid } = await call('start', { cmd: 'head -c 70000000 /dev/zero; echo past; cat' });
      expect(await call('wait_regex', { sid, pattern: 'past', timeout_ms: 150_000 })).toMatchObject(
        {
          matched: true,
          alive: true,
          recording_full: true,
        },
      );
      const { script, info } = await exportSession(call, sid);
      expect(info.recording_full).toBe(true);
      expect(script.bytes.length).toBeGreaterThan(63 * 2 ** 20);
      expect(script.bytes.length).toBeLessThanOrEqual(64 * 2 ** 20);
    },
  );
});
