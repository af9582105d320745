// Types a stream into a program, and sends Ctrl-D once the stream has ended.
import { spawnSync } from 'node:child_process';
import { closeSync, constants, openSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Terminal } from '../../engine/terminal/index.ts';
import { membersOf, readProc } from '../pty/processes.ts';
import type { Session } from './session.ts';

const END_OF_FILE = process.platform === 'win32' ? '\x1a\r' : '\x04';
const BACKLOG_BYTES = 64 * 1024;
const LOOK_AGAIN_MS = 50;
/** Where we cannot see that a program waits for input, we assume it after this much silence. */
const SILENCE_MS = 1000;
const STUCK_MS = 5000;

/** `onStuck` is called once, if the input has ended and a full-screen program has long been silent. */
export async function typeStream(
  session: Session,
  input: Readable,
  onStuck: () => void,
): Promise<void> {
  for await (const chunk of input) {
    session.type(chunk as Buffer);
    while (session.liveness.alive && session.pty.device.backlog > BACKLOG_BYTES) await sleep(1);
  }
  // Ctrl-D ends only one read, so it is sent again for each program that reads.
  let toldAt = performance.now();
  let silence = 0;
  let warned = false;
  while (session.liveness.alive) {
    await sleep(silence > 2 * SILENCE_MS ? SILENCE_MS : LOOK_AGAIN_MS, null, { ref: false });
    silence = performance.now() - Math.max(toldAt, session.lastOutput?.at ?? 0);
    if (session.pty.device.backlog > 0 || silence < LOOK_AGAIN_MS / 2) continue;
    if (!warned && silence > STUCK_MS && session.terminal.altScreen) {
      warned = true;
      onStuck();
    }
    if (!(await wantsInput(session, silence > SILENCE_MS))) continue;
    session.pty.write(Buffer.from(END_OF_FILE));
    [toldAt, silence] = [performance.now(), 0];
  }
}

/**
 * Ctrl-D means end of input only to a program that is reading a line at that moment. Sent earlier,
 * it would stay in the queue and corrupt the answer to the program's next query.
 */
async function wantsInput({ pty, terminal }: Session, longSilent: boolean): Promise<boolean> {
  if (pty.device.path === undefined) return longSilent;
  const waits = [...(await membersOf({ leader: pty.device.pid }))].map((pid) =>
    readProc(pid, 'wchan'),
  );
  const reading = waits.some((where) => /^(n_tty_read|wait_woken)/.test(where));
  // If a process polls, or the kernel hides what it waits on, we can only go by its silence.
  const perhaps = waits.some((where) => /^0?$|poll|select/.test(where));
  if (!reading && !(perhaps && longSilent)) return false;
  return readsLines(pty.device.path) || (longSilent && atPrompt(terminal));
}

/** A line editor reads in raw mode, so we recognise it by its prompt or by bracketed paste. */
function atPrompt(terminal: Terminal): boolean {
  const { row, col } = terminal.cursor();
  const line = terminal.line(row);
  const prompt = /[>$#%:)\]]$/.test(line) && col === line.length + 2;
  return !terminal.altScreen && (prompt || terminal.mode('?2004'));
}

function readsLines(device: string): boolean {
  let fd: number;
  try {
    fd = openSync(device, constants.O_RDONLY | constants.O_NOCTTY);
  } catch {
    return false; // The program has just ended.
  }
  const { stdout } = spawnSync('stty', ['-a'], { stdio: [fd, 'pipe', 'ignore'], encoding: 'utf8' });
  closeSync(fd);
  return /\sicanon\b/.test(stdout ?? '');
}
