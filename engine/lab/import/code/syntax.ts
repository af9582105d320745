import { excerpt } from '../../script/language.ts';
import { Unreadable } from '../errors.ts';

export type Language = 'python' | 'javascript' | 'c' | 'go' | 'rust' | 'powershell' | 'perl';

export interface Token {
  /** A `fault` is a quote or a bracket that has no partner, or a word processor's mark. */
  kind: 'name' | 'number' | 'string' | 'mark' | 'fault';
  text: string;
  line: number;
  /** Its column from 0, if it is the first on its line. */
  indent?: number;
  isAfterSpace?: boolean;
  /** An opening bracket holds all the tokens up to its partner. */
  inner?: Token[];
  literal?: { prefix: string; quote: string; body: string };
}

export const CLOSERS: Record<string, string> = { '(': ')', '[': ']', '{': '}' };

/** The pieces between commas. A last comma starts no piece. */
export function commaSeparated(tokens: Token[]): Token[][] {
  const pieces: Token[][] = [[]];
  for (const token of tokens) {
    if (token.text === ',') pieces.push([]);
    else pieces[pieces.length - 1].push(token);
  }
  return pieces.at(-1)?.length ? pieces : pieces.slice(0, -1);
}

export const refusal = (what: string): Unreadable => new Unreadable(`cannot read ${what}`);

/** Names a construct by the tokens that it starts with, and perhaps the one at fault. */
export function refusalOf(tokens: Token[], fault?: Token): Unreadable {
  const words = tokens.slice(0, 12).map(({ text, inner, isAfterSpace }) => {
    return (isAfterSpace ? ' ' : '') + (inner ? `${text}…${CLOSERS[text]}` : excerpt(text, 20));
  });
  const name = excerpt(words.join('').trim(), 60);
  return refusal(fault && fault !== tokens[0] ? `"${excerpt(fault.text, 20)}" in ${name}` : name);
}
