/** Input that cannot be opened at all. */
export class ImportError extends Error {
  override readonly name = 'ImportError';

  constructor(
    reason: string,
    readonly line?: number,
    /** If the input is only unclear, the format that would take it as it is. */
    readonly otherwise?: 'text' | 'vt' | 'raw',
  ) {
    super(line === undefined ? reason : `line ${line}: ${reason}`);
  }
}

/**
 * One command or statement cannot be read. The reader names it and goes on with the next. It is no
 * Error because a loop may throw it a million times, and a stack trace is slow to take.
 */
export class Unreadable {
  constructor(readonly reason: string) {}
}
