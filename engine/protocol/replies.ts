import type { Size } from '../terminal/types.ts';
import type { BackendResult } from '../lab/compare/backend.ts';
import { fromBase64 } from '../lab/link/base64.ts';
import type { Script } from '../lab/script/script.ts';
import type { Snapshot } from '../lab/driver/snapshot.ts';

/** Whether a program runs. Once it has ended, one of the other two says how. */
export interface Liveness {
  alive: boolean;
  exit_code?: number;
  signal?: string;
}

export interface SessionInfo extends Liveness, Size {
  sid: string;
  pid: number;
  cmd: string;
  cwd: string;
  /** Seconds since 1970. */
  started: number;
  started_by: 'command' | 'mcp' | 'page';
  alt_screen: boolean;
  record_input: boolean;
  recorded_bytes: number;
  /** The recording has reached its limit and stopped; the session goes on. */
  recording_full: boolean;
}

export interface Observation extends Liveness {
  alt_screen: boolean;
  text: string;
  hash: number;
  visual_hash: number;
  json?: Snapshot;
  recording_full?: true;
}

/** How a session's terminal began, and its program's name as the title. */
export type Setup = Omit<Script, 'bytes' | 'events'>;

/** A piece of a session's stream: output in base64, a resize, or the start of something typed. */
export type Piece = string | Size | { input: string };

export type RecordedEvent = { offset: number } & (
  ({ type: 'resize' } & Size) | { type: 'wait'; ms: number } | { type: 'input'; base64: string }
);

type Done = Record<never, never>;

export interface Replies {
  start: { sid: string };
  snapshot: Observation;
  send_text: Done;
  send_line: Done;
  send_keys: Done;
  paste: Done;
  mouse: Done;
  focus: Done;
  wait_ready: Observation & { reason: 'MARKER' | 'STABLE' | 'TIMEOUT' };
  wait_regex: Observation & { matched: boolean };
  wait_any: Observation & { index: number; matched: boolean; pattern: string | null };
  wait_change: Observation & { changed: boolean };
  wait_visual_change: Observation & { changed: boolean };
  alive: Liveness;
  resize: Size & { sid: string };
  close: { sid: string; closed: true; was_open: boolean };
  list_sessions: { sessions: SessionInfo[] };

  send_bytes: Done;
  send_action: Done;
  follow: {
    /** Reset the terminal to this. With `redrawn`, the pieces repaint the screen and are no history. */
    restart?: Setup & { redrawn: boolean };
    pieces: Piece[];
    /** More pieces are waiting already. */
    behind: boolean;
    info: SessionInfo;
  };
  unfollow: Done;
  recording: {
    setup: Setup;
    info: SessionInfo;
    base64: string;
    events: RecordedEvent[];
    event_count: number;
  };

  list_backends: { names: string[] };
  run_backend: { result: BackendResult };
}

export function describeEnd({ exit_code, signal }: Partial<Liveness>): string {
  return signal ? `was killed by ${signal}` : `exited with status ${exit_code}`;
}

export function noSuchSession(sid: string): string {
  return `no such session '${sid}'; 'vtlab session list' shows those that are open`;
}

export const RECORDING_FULL =
  'The recording reached its limit of 64 MiB and ends there; the program went on.';

export function decodeBytes(base64: string): Uint8Array {
  const bytes = fromBase64(base64);
  if (!bytes) throw new Error('the bridge sent bytes that are not base64');
  return bytes;
}
