// Where the lines of a script's text begin and end.

export const isLineBreak = (code: number): boolean => code === 0x0a || code === 0x0d;

/** Whether a line that starts with this character is a comment or a directive. */
export const sendsNothing = (code: number): boolean => code === 0x23 || code === 0x40;

export function endOfLine(text: string, at: number): number {
  while (at < text.length && !isLineBreak(text.charCodeAt(at))) at++;
  return at;
}

export function afterLineBreak(text: string, at: number): number {
  return at + (text.charCodeAt(at) === 0x0d && text.charCodeAt(at + 1) === 0x0a ? 2 : 1);
}
