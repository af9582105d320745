// Passes a stream to a program as typed input, and then tells it of the end.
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
/** How long a program must be silent before it is taken to wait for input, where that cannot be seen. */
const SILENCE_MS = 1000;
const STUCK_MS = 5000;

/** `onStuck` is called once, if the input has ended and a full-screen program has long been silent. */
export async function feed(session: Session, input: Readable, onStuck: () => void): Promise<void> {
  for await (const chunk of input) {
    session.type(chunk as Buffer);
    while (session.liveness.alive && session.pty.device.backlog > BACKLOG_BYTES) await sleep(1);
  }
  // A terminal has no lasting end of input, so each reader in turn is told.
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
 * Ctrl-D means the end only to a program that reads lines, and only at that moment. Sent early, it
 * would lie in wait and spoil the answer to the program's next query.
 */
async function wantsInput({ pty, terminal }: Session, longSilent: boolean): Promise<boolean> {
  if (pty.device.path === undefined) return longSilent;
  const waits = [...(await membersOf({ leader: pty.device.pid }))].map((pid) =>
    readProc(pid, 'wchan'),
  );
  const reading = waits.some((where) => /^(n_tty_read|wait_woken)/.test(where));
  // Where the kernel does not say what a process sleeps on, or one polls, only silence tells.
  const perhaps = waits.some((where) => /^0?$|poll|select/.test(where));
  if (!reading && !(perhaps && longSilent)) return false;
  return readsLines(pty.device.path) || (longSilent && atPrompt(terminal));
}

/** A line editor takes keys one by one. It gives itself away by its prompt, or by bracketed paste. */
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
