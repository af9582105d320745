import type { Size } from '../../engine/terminal/index.ts';

export type Ending = { exit_code: number } | { signal: NodeJS.Signals };

export interface DeviceEvents {
  onData: (bytes: Buffer) => void;
  /** Comes after the last of the output. */
  onExit: (ending: Ending) => void;
}

/** A program on one system's kind of pseudo-terminal. After its exit, the methods do nothing. */
export interface Device {
  readonly pid: number;
  /** The terminal's file, where there is one. */
  readonly path?: string;
  /** How much input the program has not taken yet. */
  readonly backlog: number;
  /** The id by which to end the program, unless it may be another process's by now. */
  leader(): Promise<number | undefined>;
  write(bytes: Uint8Array): void;
  resize(size: Size): void;
  /** While held, output stays in the kernel, and the program blocks once that is full. */
  hold(held: boolean): void;
}
