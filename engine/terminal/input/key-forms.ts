// What xterm's and kitty's encodings of keys have in common.

export const ESC = '\x1b';
export const CSI = '\x1b[';
export const SS3 = '\x1bO';

/** The keys whose sequences end in a letter of their own. */
export const LETTERS: Readonly<Record<string, string | undefined>> = {
  ...{ Up: 'A', Down: 'B', Right: 'C', Left: 'D', Begin: 'E', End: 'F', Home: 'H' },
  ...{ F1: 'P', F2: 'Q', F3: 'R', F4: 'S' },
};

const FROM_F5 = [15, 17, 18, 19, 20, 21, 23, 24, 25, 26, 28, 29, 31, 32, 33, 34];

/** The keys that send `CSI number ~` in xterm. */
export const TILDES: Readonly<Record<string, number | undefined>> = {
  ...{ Insert: 2, Delete: 3, PageUp: 5, PageDown: 6, Menu: 29 },
  ...Object.fromEntries(Array.from({ length: 31 }, (_, n) => [`F${n + 5}`, FROM_F5[n] ?? n + 26])),
};

/** The keys that send a control character. */
export const CONTROLS: Readonly<Record<string, string | undefined>> = {
  Escape: ESC,
  Enter: '\r',
  Tab: '\t',
  Backspace: '\x7f',
};

const OTHER_CONTROLS: Record<string, string | undefined> = {
  ...{ ' ': '\0', 2: '\0', 3: ESC, 4: '\x1c', 5: '\x1d', 6: '\x1e', 7: '\x1f', 8: '\x7f' },
  ...{ '/': '\x1f', '?': '\x7f' },
};

/** What Control makes of a character, if anything. */
export function controlOf(character: string): string | undefined {
  const isPlain = character >= '@' && character <= '~';
  return isPlain ? String.fromCharCode(character.charCodeAt(0) & 0x1f) : OTHER_CONTROLS[character];
}
