// The scripts of corpus/ on which a profile is known to differ from its terminal, by cause. Each
// has its line in the corpus and the fields that differ. The example shows the cause alone.

interface Cause {
  cause: string;
  example: string;
  /** Set where the terminal's result depends on when it paints. */
  unsteady?: true;
  lines: Record<number, string>;
}

export const KNOWN_MISSES: Record<string, Cause[]> = {
  xterm: [
    {
      cause: 'xterm lacks underline styles and colours, and turns the text black for them.',
      example: '2x1 \\e[4:3mx',
      lines: {
        148: 'style scrollback',
        186: 'style',
        208: 'style',
        226: 'style',
        250: 'style',
        257: 'style',
        274: 'style',
      },
    },
    {
      cause: "xterm's first title and icon name are the program's name, and the model's are empty.",
      example: '2x1 \\e[20t',
      lines: { 54: 'replies' },
    },
    {
      cause:
        'xterm paints when its title is set, so scrolled rows return on growing. The script also asks for the first icon name.',
      example: '2x1 \\n0\\e]2;\\a\\e[8;10t',
      unsteady: true,
      lines: { 158: 'text line-sizes scrollback replies' },
    },
    {
      cause: 'xterm keeps the left half of a wide character that a narrower screen cuts.',
      example: '4x1 👩💻\\e[8;4;3t',
      lines: { 169: 'text' },
    },
  ],
  tmux: [
    {
      cause: 'tmux widens any character that U+FE0F follows.',
      example: '2x1 x\\uFE0F',
      lines: { 7: 'text', 31: 'scrollback', 162: 'scrollback', 207: 'text' },
    },
    {
      cause: 'tmux joins any character beyond ASCII to a joiner before it.',
      example: '2x1 I\\u200D中',
      lines: { 25: 'text cursor', 126: 'text cursor', 204: 'text' },
    },
    {
      cause: 'When it reflows, tmux counts a wide character or a tab as wider than it is.',
      example: '3x1 中<2x1>',
      lines: {
        14: 'text cursor',
        114: 'text scrollback',
        131: 'text scrollback',
        151: 'scrollback',
        202: 'scrollback',
        268: 'text scrollback',
        275: 'text scrollback',
        296: 'scrollback',
      },
    },
    {
      cause:
        'After a reset or a visit to the alternate screen, a reflow brings back other rows in tmux.',
      example: '2x1 abc\\e[?1049h\\e[?1049l<3x1>',
      lines: { 226: 'scrollback', 278: 'text scrollback' },
    },
    {
      cause: 'In insert mode, tmux keeps a wide character whose right half was pushed off the row.',
      example: '2x1 \\e[4h中\\e[G#',
      lines: { 266: 'text' },
    },
    {
      cause:
        "A row that scrolls in because text wraps has the default background in tmux, not the pen's.",
      example: '2x1 \\e[44mJKL',
      lines: {
        36: 'style',
        60: 'style',
        83: 'style',
        139: 'scrollback',
        230: 'style',
        327: 'style',
        328: 'style',
        329: 'style',
      },
    },
    {
      cause: "tmux clears the alternate screen with the default background, not the pen's.",
      example: '2x1 \\e[48;5;17m\\e[?1049h',
      lines: { 49: 'style', 89: 'style' },
    },
    {
      cause:
        "The blank that is left of an overwritten wide character has the default background in tmux, not the pen's.",
      example: '2x1 中\\e[41m\\rx',
      lines: { 142: 'style', 225: 'style' },
    },
    {
      cause: "DECALN keeps the pen's attributes in tmux.",
      example: '2x1 \\e[21m\\e#8M',
      lines: { 235: 'scrollback' },
    },
  ],
  kitty: [
    {
      cause:
        'When a character wraps, kitty forgets the cluster that it began, unless a read ends there.',
      example: '2x2 x🇳🇴',
      lines: {
        62: 'text cursor',
        95: 'text scrollback',
        113: 'text',
        142: 'scrollback',
        146: 'text cursor',
        152: 'text',
      },
    },
    {
      cause: 'After U+FE0F has made a character wrap, kitty goes on writing in the row above.',
      example: '3x2 \\n中❤\\uFE0Fx',
      lines: { 139: 'scrollback' },
    },
    {
      cause: 'In insert mode, kitty erases a wide character under the cursor.',
      example: '3x1 中\\e[H\\e[4hx',
      lines: { 292: 'text' },
    },
  ],
  'xterm.js': [
    {
      cause:
        'Without autowrap, xterm.js keeps a wide character whose right half is overwritten in the last column.',
      example: '5x1 \\e[?7l\\e[1;4H字Y',
      lines: { 225: 'text' },
    },
  ],
};
