/** A fault in the text of a script. Columns count UTF-16 units from 1; `endColumn` is past it. */
export class ScriptError extends Error {
  override readonly name = 'ScriptError';
  /** The message without the place. */
  readonly reason: string;
  readonly line: number;
  readonly column: number;
  readonly endColumn: number;

  constructor(reason: string, line: number, column: number, endColumn: number = column + 1) {
    super(`line ${line}, column ${column}: ${reason}`);
    this.reason = reason;
    this.line = line;
    this.column = column;
    this.endColumn = endColumn;
  }
}

/** An error's reason as the end of a sentence. Some reasons are questions. */
export function withFullStop(reason: string): string {
  return reason.endsWith('?') ? reason : `${reason}.`;
}
