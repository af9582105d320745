// The sessions that the daemon holds, by id.
import { randomBytes } from 'node:crypto';
import { noSuchSession, type Caller, type Checked } from '../../engine/protocol/index.ts';
import { checkSize } from '../../engine/terminal/index.ts';
import { surroundingsFor } from '../pty/program.ts';
import { shellLaunch } from '../pty/shell.ts';
import { Followers } from '../session/followers.ts';
import { programName } from '../session/program-name.ts';
import { Session, setupFor } from '../session/session.ts';

const RUNNING_LIMIT = 8;
/** A session whose program has ended stays for its screen and recording, until it is closed. */
const SESSION_LIMIT = 32;

interface Entry {
  session: Session;
  followers: Followers;
  caller: Caller;
}

export class Sessions {
  readonly #entries = new Map<string, Entry>();
  /** Sessions that have left the list, but whose processes have not all ended yet. */
  readonly #closing = new Set<Promise<void>>();

  get idle(): boolean {
    return this.#entries.size === 0 && this.#closing.size === 0;
  }

  get all(): Session[] {
    return [...this.#entries.values()].map(({ session }) => session);
  }

  get(sid: string): Entry {
    const entry = this.#entries.get(sid);
    if (!entry) throw new Error(noSuchSession(sid));
    return entry;
  }

  async start(args: Checked<'start'>, caller: Caller): Promise<string> {
    const { cmd, cols, rows, profile, quirks, allow_window_ops: allowWindowOps } = args;
    checkSize(cols, rows);
    const launch = await shellLaunch(cmd, surroundingsFor(caller, args));
    const sid = args.sid || `s${randomBytes(3).toString('hex')}`;
    if (this.#entries.has(sid)) {
      throw new Error(`session '${sid}' already exists; close it, or choose another id`);
    }
    this.#checkRoom();
    const session = new Session({
      sid,
      cmd,
      launch,
      setup: setupFor(programName(cmd), { size: { cols, rows }, profile, quirks, allowWindowOps }),
      recordInput: args.record_input,
      startedBy: caller.surface,
    });
    this.#entries.set(sid, { session, followers: new Followers(session), caller });
    return sid;
  }

  /** Returns whether there was such a session. */
  async close(sid: string): Promise<boolean> {
    const closing = this.#entries.get(sid)?.session.close();
    if (!closing) return false;
    this.#entries.delete(sid);
    this.#closing.add(closing);
    await closing.finally(() => this.#closing.delete(closing));
    return true;
  }

  /** Closes those that this caller started, or all. */
  async closeAll(caller?: Caller): Promise<void> {
    const chosen = [...this.#entries].filter(([, entry]) => !caller || entry.caller === caller);
    await Promise.allSettled([...chosen.map(([sid]) => this.close(sid)), ...this.#closing]);
  }

  #checkRoom(): void {
    const ids = (alive: boolean): string[] =>
      this.all.flatMap(({ info }) => (info.alive === alive ? info.sid : []));
    if (ids(true).length >= RUNNING_LIMIT) {
      throw new Error(
        `the limit is ${RUNNING_LIMIT} sessions at once; close one of ${ids(true).join(', ')}`,
      );
    }
    if (this.#entries.size >= SESSION_LIMIT) {
      throw new Error(
        `the limit is ${SESSION_LIMIT} sessions with those that have ended; close one of ${ids(false).join(', ')}`,
      );
    }
  }
}
