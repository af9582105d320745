// Asks the user's terminal who it is, and keeps its replies apart from what the user types.
import { AnswerReader, identityOf, QUERY } from '../../engine/lab/probe/index.ts';
import type { Script } from '../../engine/lab/script/index.ts';
import { luma, PROFILE_NAMES, PROFILES, type ProfileName } from '../../engine/terminal/index.ts';

/** Each query, without the end that may vary, and its reply. Every terminal answers the last. */
const REPLIES = new Map([
  [QUERY.cursor, /\x1b\[\d+;\d+R/],
  [QUERY.version, /\x1bP>\|[^\x07\x1b]*(?:\x07|\x1b\\)/],
  // Some terminals answer DA2 as they do DA1.
  [QUERY.da2, /\x1b\[>[\d;]*c|\x1b\[\?[\d;]*c(?=[^]*\x1b\[\?[\d;]*c)/],
  ['\x1b]11;?', /\x1b\]11;[^\x07\x1b]*(?:\x07|\x1b\\)/],
  [QUERY.da1, /\x1b\[\?[\d;]*c/],
]);
const BACKGROUND = /\]11;rgba?:([\da-f]{1,4})\/([\da-f]{1,4})\/([\da-f]{1,4})/i;

export const QUESTION = [...REPLIES.keys()].join('').replace(';?', ';?\x1b\\');

/** Each is null if the terminal did not tell it. */
export interface Told {
  xtversion: string | null;
  da1: string | null;
  da2: string | null;
  theme: Script['theme'] | null;
  /** Where the cursor was before the program started. */
  cursor: { row: number; col: number } | null;
}

export function isAnswered(input: string): boolean {
  return REPLIES.get(QUERY.da1)!.test(input);
}

/** Takes one reply to each query of `QUESTION` out of the input, also one that comes late. */
export class OwnReplies {
  readonly #owed = new Map(REPLIES);
  #taken = '';

  /** Input has one character for each byte. Returns the rest of it. */
  takeFrom(input: string): string {
    for (const [query, reply] of this.#owed) {
      input = input.replace(reply, (found) => {
        this.#owed.delete(query);
        this.#taken += found;
        return '';
      });
    }
    return input;
  }

  /** If the terminal passed over a query that the program now sends, the reply is the program's. */
  noteOutput(output: Buffer): void {
    if (this.#owed.has(QUERY.da1)) return;
    for (const query of this.#owed.keys()) if (output.includes(query)) this.#owed.delete(query);
  }

  get told(): Told {
    const reader = new AnswerReader();
    reader.expect(QUESTION);
    const [answer] = reader.read(this.#taken);
    const { xtversion = null, da1 = null, da2 = null } = answer ? identityOf(answer) : {};
    return { xtversion, da1, da2, theme: themeOf(this.#taken), cursor: answer?.cursor ?? null };
  }
}

function themeOf(replies: string): Told['theme'] {
  const channels = BACKGROUND.exec(replies)?.slice(1);
  if (!channels) return null;
  const fractions = channels.map((hex) => parseInt(hex, 16) / (16 ** hex.length - 1));
  return luma(fractions) > 0.5 ? 'light' : 'dark';
}

/** By the terminal's name, or else by both device attributes: many terminals copy one of them. */
export function profileFor({ xtversion, da1, da2 }: Told): ProfileName {
  const name = xtversion?.split(/[ (]/)[0].toLowerCase();
  const matches = (profile: ProfileName): boolean => {
    const { identity } = PROFILES[profile];
    return name ? profile === name : identity.da1 === da1 && identity.da2 === da2;
  };
  return PROFILE_NAMES.find(matches) ?? 'default';
}

export function describeTerminal({ xtversion, da1, da2, cursor }: Told): string {
  if (da1 === null) return 'unknown, as it did not answer';
  const names = [xtversion, `DA1 ${da1}`, da2 && `DA2 ${da2}`].filter(Boolean).join(', ');
  return cursor ? `${names}. Its cursor began at row ${cursor.row}, column ${cursor.col}.` : names;
}
