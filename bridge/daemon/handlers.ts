// What each operation does, whether the page, the command or MCP asked for it.
import {
  describeEnd,
  type Caller,
  type DaemonOperationName,
  type Handlers,
  type Observation,
} from '../../engine/protocol/index.ts';
import {
  formatSnapshot,
  takeSnapshot,
  textHash,
  visualHash,
} from '../../engine/lab/driver/index.ts';
import {
  encodeAction,
  encodeFocus,
  encodeKey,
  encodeMouse,
  encodePaste,
  type TerminalState,
} from '../../engine/terminal/index.ts';
import type { Session } from '../session/session.ts';
import { waitForAny, waitForChange, waitUntilReady } from '../session/waits.ts';
import type { Sessions } from './sessions.ts';

const KITTY_RELEASES = 2;

export function handlersFor(sessions: Sessions, caller: Caller): Handlers<DaemonOperationName> {
  const session = (sid: string): Session => sessions.get(sid).session;

  const send = (sid: string, encode: (state: TerminalState) => Uint8Array | string): object => {
    const target = session(sid);
    if (!target.liveness.alive) {
      const end = describeEnd(target.liveness);
      throw new Error(`the program in session '${sid}' ${end}; read its screen, or close it`);
    }
    target.type(encode(target.terminal.state()));
    return {};
  };

  /** Runs a wait, and returns its outcome with the screen as it is afterwards. */
  const observeAfter = async <Outcome>(
    { sid, as_json }: { sid: string; as_json: boolean },
    wait: (target: Session) => Promise<Outcome>,
  ): Promise<Outcome & Observation> => {
    const target = session(sid);
    return { ...(await wait(target)), ...observe(target, as_json) };
  };

  return {
    start: async (args) => ({ sid: await sessions.start(args, caller) }),
    snapshot: ({ sid, as_json }) => observe(session(sid), as_json),
    alive: ({ sid }) => session(sid).liveness,
    list_sessions: () => ({ sessions: sessions.all.map(({ info }) => info) }),
    resize({ sid, cols, rows }) {
      session(sid).resize({ cols, rows });
      return { sid, cols, rows };
    },
    close: async ({ sid }) => ({ sid, closed: true, was_open: await sessions.close(sid) }),

    send_text: ({ sid, text }) => send(sid, () => text),
    send_line: ({ sid, text }) => send(sid, (state) => text + encodeKey('Enter', state)),
    send_keys: ({ sid, keys, type }) =>
      send(sid, (state) => {
        const bytes = keys.map((key) => encodeKey(key, state, { type })).join('');
        if (type === 'release' && !(state.keyboard.kittyFlags & KITTY_RELEASES))
          throw new Error("the program is not listening for releases (kitty's keyboard flag 2)");
        return bytes;
      }),
    focus: ({ sid, focused }) =>
      send(sid, (state) => {
        const bytes = encodeFocus(focused, state);
        if (!bytes) throw new Error('the program is not listening for the focus (mode ?1004)');
        return bytes;
      }),
    paste: ({ sid, text }) => send(sid, (state) => encodePaste(text, state)),
    mouse: (args) => send(args.sid, (state) => encodeMouse(args, state)),
    send_bytes: ({ sid, base64 }) => send(sid, () => Buffer.from(base64, 'base64')),
    send_action: ({ sid, action }) => send(sid, (state) => encodeAction(action, state)),

    wait_ready: (args, signal) =>
      observeAfter(args, async (target) => ({
        reason: await waitUntilReady(target, args, signal),
      })),
    wait_regex: (args, signal) =>
      observeAfter(args, async (target) => ({
        matched: (await waitForAny(target, [args.pattern], args.timeout_ms, signal)) >= 0,
      })),
    wait_any: (args, signal) =>
      observeAfter(args, async (target) => {
        const index = await waitForAny(target, args.patterns, args.timeout_ms, signal);
        return { index, matched: index >= 0, pattern: args.patterns[index] ?? null };
      }),
    wait_change: (args, signal) =>
      observeAfter(args, async (target) => ({
        changed: await waitForChange(target, textHash, args, signal),
      })),
    wait_visual_change: (args, signal) =>
      observeAfter(args, async (target) => ({
        changed: await waitForChange(target, visualHash, args, signal),
      })),

    follow: ({ sid, follower }) => sessions.get(sid).followers.next(follower),
    unfollow({ sid, follower }) {
      sessions.get(sid).followers.remove(follower);
      return {};
    },
    recording: ({ sid, offset, event }) => session(sid).recordingPage(offset, event),
  };
}

function observe({ updates, liveness, recording }: Session, asJson: boolean): Observation {
  const terminal = updates.shown;
  const snapshot = takeSnapshot(terminal);
  return {
    ...liveness,
    alt_screen: terminal.altScreen,
    text: formatSnapshot(snapshot),
    hash: snapshot.hash,
    visual_hash: snapshot.visual_hash,
    ...(asJson && { json: snapshot }),
    ...(recording.full && { recording_full: true }),
  };
}
