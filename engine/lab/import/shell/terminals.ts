// Terminals and multiplexers that are started with a command. The script is what that command prints.
import { excerpt } from '../../script/language.ts';
import { Unreadable } from '../errors.ts';
import { unsupported, type Command, type Shell } from './shell.ts';

interface Terminal {
  /** The options that take a value. Left out, the command stands after -e or --. */
  valued?: RegExp;
  /** The subcommand that opens a window. */
  opens?: RegExp;
  /** Find the size among the options. */
  cols: RegExp;
  rows: RegExp;
  /** The cells that its frame takes from each. */
  frame?: number;
  /** Whether a command of one word is given to a shell. */
  takesLine?: boolean;
}

const GEOMETRY = { cols: /-g\w*[ =]=?(\d+)x\d/, rows: /-g\w*[ =]=?\d+x(\d+)/ };

const TERMINALS: Record<string, Terminal> = {
  kitty: {
    valued: /^(-[ocTd]|--(override|config|title|directory|class|name|start-as|listen-on))$/,
    cols: /initial_window_width[ =]+(\d+)c/,
    rows: /initial_window_height[ =]+(\d+)c/,
  },
  xterm: { ...GEOMETRY, takesLine: true },
  uxterm: { ...GEOMETRY, takesLine: true },
  urxvt: GEOMETRY,
  st: GEOMETRY,
  'gnome-terminal': { ...GEOMETRY, takesLine: true },
  konsole: { cols: /TerminalColumns=(\d+)/, rows: /TerminalRows=(\d+)/, takesLine: true },
  alacritty: {
    cols: /(?:columns\W+|(?:-d|--dimensions) )(\d+)/,
    rows: /(?:lines\W+|(?:-d|--dimensions) \d+ )(\d+)/,
  },
  foot: {
    valued: /^-[cotTaWwfD]$|^--(config|override|term|title|window-size-\w+|font)$/,
    cols: /(?:-W ?|size-chars[ =])(\d+)x\d/,
    rows: /(?:-W ?|size-chars[ =])\d+x(\d+)/,
  },
  wezterm: {
    valued: /^--(config|config-file|cwd|class|workspace|position|domain)$/,
    opens: /^(start|-e)$/,
    cols: /initial_cols *= *(\d+)/,
    rows: /initial_rows *= *(\d+)/,
  },
  ghostty: { cols: /window-width=(\d+)/, rows: /window-height=(\d+)/, takesLine: true },
  tmux: {
    valued: /^-[2uvdAP]*[LfSTsncexyt]$/,
    opens: /^new(-session)?$/,
    // Unless it is detached, it takes the size of the terminal around it.
    cols: /^(?=.* -[AP]*d).*-\w*x ?(\d+)/,
    rows: /^(?=.* -[AP]*d).*-\w*y ?(\d+)/,
    takesLine: true,
  },
  zellij: {
    valued: /^(-[nsxy]|--(name|session|cwd|width|height|direction|config))$/,
    opens: /^(run|r)$/,
    cols: /--width[ =](\d+)\b(?!%)/,
    rows: /--height[ =](\d+)\b(?!%)/,
    frame: 2,
  },
};

/** What only looks at a terminal, or ends it. */
const SILENT = /^tmux( -[LS] ?\S+)* (kill-se\w+|a|attach(-session)?|capture-?p\S*)( [^;]*)?$/;

export function terminalCommands(run: Command): Record<string, Command> {
  const entries = Object.entries(TERMINALS).map(([name, terminal]): [string, Command] => [
    name,
    (shell, args) => {
      if (SILENT.test([name, ...args].join(' '))) return 0;
      const [options, command] = split(shell, name, terminal, args);
      open(shell, name, terminal, options);
      // Without a command it starts a shell, into which the rest is typed.
      if (/^((\S*\/)?(ba|z|da)?sh( --?(norc|noprofile|login|[fil]))*)?$/.test(command.join(' ')))
        return 0;
      const isLine = terminal.takesLine && command.length === 1 && /\s/.test(command[0]);
      shell.launched = isLine ? ['bash', '-c', command[0]] : command;
      try {
        return run(shell, shell.launched);
      } finally {
        shell.isClosed = true;
      }
    },
  ]);
  return Object.fromEntries(entries);
}

function split(
  shell: Shell,
  name: string,
  { valued, opens }: Terminal,
  args: string[],
): [string[], string[]] {
  const needsRunning = (word: string): Unreadable =>
    shell.outside(`${name} ${excerpt(word)} would have to be run, and nothing pasted is ever run`);
  let isOpened = !opens;
  let at = 0;
  for (; at < args.length; at++) {
    const arg = args[at];
    if (!isOpened && opens?.test(arg)) isOpened = true;
    else if (valued?.test(arg)) at++;
    else if (/^(-e|--|--command)$/.test(arg)) break;
    else if (/^[+@]|^--(initial-)?command=|^--session/.test(arg) && !/^\+[a-z]{1,3}$/.test(arg))
      throw needsRunning(arg);
    else if (valued && !arg.startsWith('-')) break;
  }
  if (at < args.length && !isOpened) throw needsRunning(args[at]);
  const command = args.slice(at).filter((arg, index) => index > 0 || !arg.startsWith('-'));
  if (name !== 'tmux' || !command.includes(';')) return [args.slice(0, at), command];
  const more = command.splice(command.indexOf(';')).slice(1);
  if (!SILENT.test(['tmux', ...more].join(' '))) throw unsupported('tmux', ...more);
  return [args.slice(0, at), command];
}

function open(shell: Shell, name: string, terminal: Terminal, options: string[]): void {
  const { sink } = shell;
  if (sink.length > 0 || shell.isClosed || shell.strict > 0) {
    throw new Unreadable(`${name} opens a second terminal, and a script has one`);
  }
  const [cols, rows] = [terminal.cols, terminal.rows].map((pattern) => {
    const found = [...options.join(' ').matchAll(new RegExp(pattern, 'g'))].at(-1);
    return found && Number(found[1]) - (terminal.frame ?? 0);
  });
  if (cols || rows) sink.state(cols || sink.size.cols, rows || sink.size.rows);
  sink.remark(
    `this was read as what ${name} is sent; its settings, other than a size, were left out`,
  );
}
