/** Input that cannot be opened at all. */
export class ImportError extends Error {
  override readonly name = 'ImportError';
  readonly line?: number;

  constructor(reason: string, line?: number) {
    super(line === undefined ? reason : `line ${line}: ${reason}`);
    this.line = line;
  }
}

/**
 * One command or statement cannot be read. The reader names it and goes on with the next. It is no
 * Error because a loop may throw it a million times, and a stack trace is slow to take.
 */
export class Unreadable {
  constructor(readonly reason: string) {}
}
