// The interface that the engine, its peers and real terminals all implement.
import type { ScreenDump } from '../dump/dump.ts';
import type { Position, Script } from '../script/script.ts';

export interface ShowOptions {
  /** If false, a backend may leave out styles to save time. */
  styles?: boolean;
  /** Likewise for the scrollback. */
  scrollback?: boolean;
  /** Positions at which to take a dump too, in order. Only the engine and the peers can. */
  sampleAt?: Position[];
  signal?: AbortSignal;
  /** @internal The limit for this run, in place of the pool's. */
  timeoutMs?: number;
}

/** What a terminal shows at the end of a script, and at each position that `sampleAt` asked for. */
export type Sampled = ScreenDump & { samples?: ScreenDump[] };

export interface Backend {
  readonly version: string;
  /** Plays the script on a fresh terminal. Throws CannotShow where a dump would mislead. */
  show(script: Script, options?: ShowOptions): Promise<Sampled>;
  /** @internal What it is waiting for, to explain a timeout. */
  waitsFor?(): string;
  /** Ends whatever the backend started. */
  close?(): Promise<void>;
}

/** The backend works, but its dump cannot hold this case. */
export class CannotShow extends Error {}

/** The backend is not installed. The message says how to get it. */
export class BackendMissing extends Error {}

/** A backend went out of reach in the middle of a search, so the search cannot be trusted. */
export class BackendLost extends Error {}

export type Answered = {
  status: 'ok';
  version: string;
  /** The backend was not run here. `recordedIn` says where its screen comes from. */
  recorded?: true;
  recordedIn?: 'link' | 'preset';
} & Sampled;

export interface Unavailable {
  status: 'missing' | 'crashed' | 'timeout' | 'cannot-show';
  version?: string;
  reason: string;
}

/** The result of running a script on a backend. Only `ok` has a screen. */
export type BackendResult = Answered | Unavailable;

/** Runs a script on a backend by name. It rejects only when the signal aborts it. */
export type Runner = (
  name: string,
  script: Script,
  options?: ShowOptions,
) => Promise<BackendResult>;
