// Pages that watch a session. Each asks for a batch when it has shown the previous one, and the
// program is paused while any page is behind. This back-pressure keeps Ctrl-C quick.
import { redraw } from '../../engine/lab/driver/index.ts';
import type { Piece, Replies } from '../../engine/protocol/light.ts';
import type { Change } from './recording.ts';
import type { Session } from './session.ts';

const BATCH_BYTES = 32 * 1024;
/** A page that has not asked for this long, such as a hidden tab, no longer pauses the program. */
const TIMEOUT_MS = 1000;
/** A page that misses this much starts afresh, since catching up would make Ctrl-C seem slow. */
const MISSED_LIMIT = 256 * 1024;
/** If the recording is longer than this, a new page gets a redraw of the screen and no history. */
const REPLAY_LIMIT = 2 * 1024 * 1024;
const LONGEST_SILENCE_MS = 20_000;
/** What a piece costs beyond its bytes, so that a backlog of tiny ones is bounded too. */
const PIECE_COST = 16;
/** Of a long paste, the trace shows only the start. */
const INPUT_BYTES = 1024;

type Queued = Buffer | Exclude<Piece, string>;

interface Follower {
  queue: Queued[];
  cost: number;
  askedAt: number;
  /** How much output has arrived since the page's last batch. */
  missed: number;
  /** The session's version at the page's last batch. */
  seen: number;
}

export class Followers {
  readonly #followers = new Map<string, Follower>();
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly session: Session) {
    session.on('change', (change) => {
      if (!change || this.#followers.size === 0) return;
      const piece = toQueued(change);
      for (const [id, follower] of this.#followers) {
        follower.queue.push(piece);
        follower.cost += costOf(piece);
        follower.missed += costOf(piece);
        if (follower.missed > MISSED_LIMIT) this.#followers.delete(id);
      }
      this.#regulate();
    });
  }

  /** Waits for a change and returns the next batch. An unknown follower starts from the beginning. */
  async next(id: string): Promise<Replies['follow']> {
    const session = this.session;
    const known = this.#followers.get(id);
    if (known?.queue.length === 0 && known.seen === session.version) {
      await session.nextChange(LONGEST_SILENCE_MS);
    }
    const { follower, restart } = known ? { follower: known, restart: null } : this.#join(id);
    const pieces = takeBatch(follower);
    follower.askedAt = performance.now();
    follower.missed = 0;
    follower.seen = session.version;
    this.#regulate();
    const behind = follower.queue.length > 0;
    return { ...(restart && { restart }), pieces, behind, info: session.info };
  }

  remove(id: string): void {
    this.#followers.delete(id);
    this.#regulate();
  }

  #join(id: string): { follower: Follower; restart: Replies['follow']['restart'] } {
    const { recording, terminal, setup } = this.session;
    // A page that is reloaded or closed never unfollows, so drop those that stopped asking.
    for (const [other, { askedAt }] of this.#followers) {
      if (performance.now() - askedAt > 3 * LONGEST_SILENCE_MS) this.#followers.delete(other);
    }
    const redrawn = recording.full || recording.length > REPLAY_LIMIT;
    const queue = redrawn
      ? [Buffer.from(redraw(terminal)), this.#unfinished()]
      : Array.from(recording.replay(), toQueued);
    const cost = queue.reduce((sum, piece) => sum + costOf(piece), 0);
    const follower = { queue, cost, askedAt: 0, missed: 0, seen: 0 };
    this.#followers.set(id, follower);
    const size = redrawn ? { cols: terminal.cols, rows: terminal.rows } : setup.size;
    return { follower, restart: { ...setup, size, redrawn } };
  }

  /** If the output stopped inside a sequence or a character, the bytes of it that have come so far. */
  #unfinished(): Buffer {
    const { terminal, lastOutput } = this.session;
    const { parserState } = terminal;
    if (!lastOutput || parserState === 'ground') return Buffer.alloc(0);
    const opens = (byte: number): boolean =>
      parserState === 'utf-8' ? byte >= 0xc0 : byte === 0x1b;
    const start = lastOutput.bytes.findLastIndex(opens);
    return start < 0 ? Buffer.alloc(0) : lastOutput.bytes.subarray(start);
  }

  #regulate(): void {
    const now = performance.now();
    const held = [...this.#followers.values()].some(
      ({ cost, askedAt }) => cost > BATCH_BYTES && now - askedAt < TIMEOUT_MS,
    );
    this.session.pty.device.hold(held);
    clearTimeout(this.#timer);
    if (held) this.#timer = setTimeout(() => this.#regulate(), TIMEOUT_MS);
  }
}

function toQueued(change: Change): Queued {
  if (!('input' in change)) return change;
  return { input: Buffer.from(change.input.subarray(0, INPUT_BYTES)).toString('base64') };
}

function costOf(piece: Queued): number {
  if ('input' in piece) return PIECE_COST + piece.input.length;
  return PIECE_COST + (Buffer.isBuffer(piece) ? piece.length : 0);
}

/** Takes about a batch off the queue, with neighbouring output joined. */
function takeBatch(follower: Follower): Piece[] {
  const groups: (Buffer[] | Exclude<Piece, string>)[] = [];
  let count = 0;
  for (let taken = 0; count < follower.queue.length && taken < BATCH_BYTES; count++) {
    const piece = follower.queue[count];
    const last = groups.at(-1);
    if (!Buffer.isBuffer(piece)) groups.push(piece);
    else if (Array.isArray(last)) last.push(piece);
    else groups.push([piece]);
    taken += costOf(piece);
    follower.cost -= costOf(piece);
  }
  follower.queue.splice(0, count);
  return groups.map((group) =>
    Array.isArray(group) ? Buffer.concat(group).toString('base64') : group,
  );
}
