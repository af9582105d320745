// A session as the page shows it: the same bytes go to an engine in a worker and to xterm.js.
import { toBase64url } from '@exodus/bytes/base64.js';
import type { Terminal as XtermTerminal } from '@xterm/xterm';
import { decodeBytes, encodeAction, Refusal, Supervisor, WorkerLost } from '../../engine/light.ts';
import type { Piece, Replies, SessionInfo } from '../../engine/protocol/index.ts';
import type { InputAction, Size } from '../../engine/terminal/index.ts';
import type { Frame } from '../../worker/frame.ts';
import type { LivePiece } from '../../worker/live-steps.ts';
import type { LiveApi } from '../../worker/live.worker.ts';
import type { PeerAnswer } from '../../worker/peer-answer.ts';
import type { Picture } from '../../worker/peer-picture.ts';
import { attempt, reportError } from '../state/notices.svelte.ts';
import { ui } from '../state/ui.svelte.ts';
import { bridge } from './bridge.svelte.ts';
import type { Run } from './run.svelte.ts';
import { LiveTrace } from './trace.svelte.ts';
import { XtermLink } from './xterm-link.ts';

/** So many bytes fit into a message, and so many characters, even if JSON escapes them all. */
const INPUT_BYTES = 512 * 1024;
/** After a batch this large more is likely to follow, so the screens are compared only at a pause. */
const FLOOD_BYTES = 16 * 1024;
const PAUSE_MS = 150;

function startWorker(): Worker {
  return new Worker(new URL('../../worker/live.worker.ts', import.meta.url), { type: 'module' });
}

function nextEvent(type: string): Promise<unknown> {
  return new Promise((resolve) => document.addEventListener(type, resolve, { once: true }));
}

export class LiveSession {
  /** How xterm.js differs from `frame`, at the same byte. `null` while that is not known. */
  answer = $state.raw<PeerAnswer | null>(null);
  info: SessionInfo;
  /** The screen was redrawn from the bridge's, since the history was too long to replay. */
  redrawn = $state(false);
  profile = $state('default');
  /** Moves the focus out of the terminal, which takes every key. */
  onLeaveKey = (): void => {};

  readonly #worker = new Supervisor<LiveApi>({
    name: 'the engine of the live screen',
    start: startWorker,
    onLost: (error) => this.onLost(error),
  });
  /** A call that is cut off never settles, since the page has left this session by then. */
  readonly #ask: Supervisor<LiveApi>['call'] = (ask) =>
    new Promise((resolve, reject) => {
      this.#worker.call(ask).then(resolve, (error) => error instanceof WorkerLost || reject(error));
    });
  readonly trace = new LiveTrace(this.#ask, () => this.redrawn);
  #frame = $state.raw<Frame | null>(null);
  readonly frame = $derived(this.#frame && { ...this.#frame, replies: this.trace.window.replies });
  #xterm: XtermLink | null = null;
  /** Our id as a follower. With a new id, the bridge sends the session from the beginning. */
  #follower: string | null = null;
  /** Settles when the engine and xterm.js have both taken the last batch, and are at the same byte. */
  #shown: Promise<void> | undefined;
  #isShowing = false;
  #isPainting = false;
  #needsPaint = false;
  /** Set under a flood. */
  #pauseTimer = 0;

  constructor(
    info: SessionInfo,
    readonly run: Run,
    private readonly onLost: (error: Error) => void,
  ) {
    this.info = $state.raw(info);
    this.#worker.start();
    this.#follow();
  }

  /** Whether the bridge is there, and has this session. */
  get isReachable(): boolean {
    return bridge.status === 'connected' && !this.run.isGone;
  }

  get running(): boolean {
    return this.info.alive && this.isReachable;
  }

  resize({ cols, rows }: Size): void {
    void attempt(() => bridge.call('resize', { sid: this.info.sid, cols, rows }));
  }

  /** Takes over a fresh xterm.js, and returns the function that lets go of it. */
  attach(xterm: XtermTerminal): () => void {
    const link = new XtermLink(xterm, {
      state: () => this.#frame?.state,
      send: (action) => this.#send(action),
      leave: () => this.onLeaveKey(),
    });
    this.#xterm = link;
    this.answer = null;
    if (!this.run.isGone) this.#follow();
    link.focus();
    return () => {
      link.close();
      if (this.#xterm === link) this.#xterm = null;
    };
  }

  /** Lends xterm.js to the Keys view. What it is given meanwhile does not reach the program. */
  withXterm<Result>(use: (xterm: XtermTerminal) => Result): Result | undefined {
    return this.#xterm?.muted(use);
  }

  async press(keys: string[]): Promise<void> {
    await bridge.call('send_keys', { sid: this.info.sid, keys });
    this.#xterm?.focus();
  }

  /** Stops showing the session, which goes on. */
  dispose(): void {
    this.#unfollow();
    clearTimeout(this.#pauseTimer);
    void this.#worker.close();
  }

  /** Like `answer`, but about the picture that xterm.js has drawn. */
  async answerFor(picture: Picture | null): Promise<PeerAnswer> {
    const unseen = this.#unseen();
    return withGaps(await this.#ask((engine) => engine.redrawn(picture)), unseen);
  }

  /** Asks for `frame` again. */
  paint(): void {
    this.#needsPaint = true;
    if (!this.#isPainting) void this.#paint();
  }

  /** Asks for the engine's state between batches, and no more often than the page can paint it. */
  async #paint(): Promise<void> {
    this.#isPainting = true;
    while (this.#needsPaint && !this.#isShowing) {
      this.#needsPaint = false;
      const [link, unseen] = [this.#xterm, this.#unseen()];
      const dump = this.#pauseTimer ? undefined : link?.dump();
      const { frame, answer } = await this.#ask((engine) => engine.view(ui.scrolledBack > 0, dump));
      this.#frame = frame;
      this.answer = link === this.#xterm ? answer && withGaps(answer, unseen) : null;
      await new Promise(requestAnimationFrame);
    }
    this.#isPainting = false;
  }

  /** What xterm.js got from the engine and not from the program. Comparing that would prove nothing. */
  #unseen(): string[] {
    return [
      ...(this.redrawn ? ['what came before the redraw'] : []),
      ...(this.#xterm?.wasResized ? ["the program's own resize"] : []),
    ];
  }

  #send(action: InputAction): void {
    if (!this.running) return;
    const { sid } = this.info;
    const failed = async (error: unknown): Promise<void> => {
      // A key that was on its way when the program ended is no failure.
      const { alive } = await bridge.call('alive', { sid }).catch(() => ({ alive: false }));
      if (alive) reportError(error);
    };
    if (action.kind !== 'paste' || action.text.length <= INPUT_BYTES || !this.#frame) {
      bridge.call('send_action', { sid, action }).catch(failed);
      return;
    }
    // Too long for one message, so it is bracketed here, by the modes that the page has seen.
    const bytes = encodeAction(action, this.#frame.state);
    for (let at = 0; at < bytes.length; at += INPUT_BYTES) {
      const base64 = toBase64url(bytes.subarray(at, at + INPUT_BYTES));
      bridge.call('send_bytes', { sid, base64 }).catch(failed);
    }
  }

  #follow(): void {
    this.#unfollow();
    const follower = (this.#follower = crypto.randomUUID());
    const loop = async (): Promise<void> => {
      await Promise.allSettled([this.#shown]);
      // The next batch is asked for only when this one is shown: that holds a flood back.
      while (follower === this.#follower) {
        const batch = await bridge.call('follow', { sid: this.info.sid, follower });
        if (follower === this.#follower) await (this.#shown = this.#show(batch));
        // A hidden tab's timers crawl, and the program should not crawl with them.
        while (document.hidden) await nextEvent('visibilitychange');
      }
    };
    loop().catch(async (error: unknown) => {
      if (follower !== this.#follower) return;
      const wasCutOff = bridge.status !== 'connected';
      // Only the run can tell whether the session is gone, or was merely out of reach.
      const isThere = await this.run.whenReached();
      if (follower !== this.#follower || !isThere) return;
      if (wasCutOff) this.#follow();
      else reportError(error);
    });
  }

  #unfollow(): void {
    const follower = this.#follower;
    this.#follower = null;
    if (follower === null || !this.isReachable) return;
    bridge.call('unfollow', { sid: this.info.sid, follower }).catch(() => 'the session has gone');
  }

  async #show({ restart, pieces, behind, info }: Replies['follow']): Promise<void> {
    if (info.started !== this.info.started) throw new Refusal('the session was closed');
    const stream = pieces.map(decodePiece);
    const output = stream.flatMap((piece) => ('input' in piece ? [] : [piece]));
    const size = output.reduce((sum, piece) => sum + ('length' in piece ? piece.length : 0), 0);
    const link = this.#xterm;
    void this.run.update(info.recorded_bytes);
    if (behind || size > FLOOD_BYTES) this.#awaitPause();
    this.#isShowing = true;
    if (restart) {
      this.redrawn = restart.redrawn;
      this.profile = restart.profile;
      await Promise.all([
        this.#ask((engine) => engine.restart(restart)),
        link?.restart(restart.size),
      ]);
    }
    await Promise.all([this.#ask((engine) => engine.take(stream)), link?.take(output)]);
    if (!behind) link?.fit(info);
    this.#isShowing = false;
    this.info = info;
    this.paint();
    if (restart || stream.length > 0) this.trace.update();
  }

  #awaitPause(): void {
    clearTimeout(this.#pauseTimer);
    this.#pauseTimer = window.setTimeout(() => {
      this.#pauseTimer = 0;
      this.paint();
    }, PAUSE_MS);
  }
}

function decodePiece(piece: Piece): LivePiece {
  if (typeof piece === 'string') return decodeBytes(piece);
  return 'input' in piece ? { input: decodeBytes(piece.input) } : piece;
}

function withGaps(answer: PeerAnswer, gaps: string[]): PeerAnswer {
  return { ...answer, notCompared: [...answer.notCompared, ...gaps] };
}
