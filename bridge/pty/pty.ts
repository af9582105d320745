// A program on a pseudo-terminal, from its start until nothing that it started is left.
import type { Size } from '../../engine/terminal/index.ts';
import { ConPtyDevice } from './conpty.ts';
import type { Device, Ending } from './device.ts';
import { PosixDevice } from './posix.ts';
import { endProcesses, MARK_VARIABLE, newMark } from './processes.ts';
import { WINDOWS, type Launch } from './program.ts';
import { sweepIfKilled } from './watchdog.ts';

const INPUT_LIMIT = 16 * 1024 * 1024;

export class Pty {
  /** Settles when the program has ended, after the last of its output. */
  readonly exited: Promise<Ending>;
  readonly device: Device;
  readonly #mark = newMark();
  readonly #callOffSweep: () => void;
  #ended: Promise<void> | undefined;

  constructor(launch: Launch, size: Size, onData: (bytes: Buffer) => void) {
    let settle: (ending: Ending) => void;
    this.exited = new Promise((resolve) => (settle = resolve));
    const marked = { ...launch, env: { ...launch.env, [MARK_VARIABLE]: this.#mark } };
    // The watchdog starts first, or it would inherit the PTY and keep that from hanging up.
    const started = sweepIfKilled({ mark: this.#mark });
    try {
      this.device = new (WINDOWS ? ConPtyDevice : PosixDevice)(marked, size, {
        onData,
        onExit: (ending) => {
          settle(ending);
          // End its children now, before another process can reuse the id of its POSIX session.
          void this.end();
        },
      });
      this.#callOffSweep = sweepIfKilled({ leader: this.device.pid, mark: this.#mark });
    } finally {
      started();
    }
  }

  /** Returns false and sends nothing if too much earlier input is still unread. */
  write(bytes: Uint8Array): boolean {
    if (this.device.backlog > INPUT_LIMIT) return false;
    if (bytes.length > 0) this.device.write(bytes);
    return true;
  }

  /** Ends the program and all that it started. */
  end(): Promise<void> {
    this.device.hold(false);
    this.#ended ??= this.device
      .leader()
      .then((leader) => endProcesses({ leader, mark: this.#mark }))
      .then(this.#callOffSweep);
    return this.#ended;
  }
}
