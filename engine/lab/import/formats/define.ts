// What an entry of the table of formats says.
import type { LinkView } from '../../link/link.ts';
import type { Language } from '../code/syntax.ts';
import type { Sink } from '../sink.ts';

/** Only so much of a text is looked at, so that recognising it takes no time at any size. */
export const HEAD_LENGTH = 16_384;

interface Named<Name extends string> {
  /** The word for `--from`. */
  name: Name;
  /** What the page and the command call it, after "read as". */
  label: string;
  extensions?: string[];
  /** Other words that `--from` and a Markdown fence may use, such as the name of its export. */
  aliases?: string[];
  /** The size of the largest file, where that is not the usual limit. */
  fileLimit?: number;
  /** It is a program, and what it prints is the script. */
  isCode?: boolean;
}

export interface TextFormat<Name extends string = string> extends Named<Name> {
  /** When it is asked for by name, its line breaks stay as they are and no Markdown is sought. */
  isVerbatim?: boolean;
  /** It draws what it does not understand, so a text is first checked for signs of something else. */
  drawsTheRest?: boolean;
  /** It may hold a raw ESC. Without this, a text with one is taken for a program's output. */
  mayHoldEsc?: boolean;
  /** A recorder writes it, and may have been killed in the middle of a character. */
  mayBeCutOff?: boolean;
  recognises?(sample: Sample): boolean;
  /** A weaker sign, which counts only if no format recognises the text. */
  resembles?(sample: Sample): boolean;
  /** Gives bytes and events to the sink, or else returns a script as it was written. */
  read(text: string, sink: Sink, context: Context): Written | void;
}

export interface BinaryFormat<Name extends string = string> extends Named<Name> {
  recognisesBytes?(bytes: Uint8Array): boolean;
  readBytes(bytes: Uint8Array, sink: Sink, context: Context): void;
}

export type Format<Name extends string = string> = TextFormat<Name> | BinaryFormat<Name>;

/** A text to be recognised. Its line breaks are LF. */
export interface Sample {
  text: string;
  /** Its start, without blank lines, and up to any fence of Markdown. */
  head: string;
  /** The programming language that the start looks most like, if any. */
  language(): string | undefined;
}

export interface Written {
  text: string;
  view?: LinkView;
}

/**
 * What a format may need besides its input. The page and every command load the table, so a format
 * gets the large readers from here and does not import them.
 */
export interface Context {
  /** If the text was the code in some Markdown, the blocks that it was joined from. */
  blocks?: string[];
  /** The timing file of a typescript. */
  timing?: string;
  readLink(address: string): Written;
  readReport(text: string): Written | void;
  readShell(blocks: string[], sink: Sink, echoReadsEscapes: boolean): void;
  readProgram(text: string, language: Language, sink: Sink, out?: (text: string) => void): void;
  /** Sends the bytes, or reads the file inside if they are packed. */
  readDecoded(bytes: Uint8Array): Written | void;
}
