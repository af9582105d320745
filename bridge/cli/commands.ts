import type { Command } from 'commander';

interface Entry {
  summary: string;
  example: string;
  /** A command is loaded only when it is called, so that the others do not slow its start. */
  load: () => Promise<{ define: (command: Command) => void }>;
}

export const COMMANDS: Record<string, Entry> = {
  serve: {
    summary: 'Serve the lab and the bridge on this machine (the default)',
    example: 'vtlab serve --port 0 --no-open',
    load: () => import('./serve.ts'),
  },
  run: {
    summary: 'Print the screen that a script leaves, and check its @expect lines',
    example: 'vtlab run bug.vt --json',
    load: () => import('./run.ts'),
  },
  explain: {
    summary: 'Say what each step of a script means and what it changed',
    example: 'vtlab explain bug.vt',
    load: () => import('./explain.ts'),
  },
  blame: {
    summary: 'Find the step that last wrote or erased a cell',
    example: 'vtlab blame vim.cast 3,14',
    load: () => import('./blame.ts'),
  },
  lint: {
    summary: 'List what a stream does wrong or leaves behind',
    example: 'vtlab lint output.raw',
    load: () => import('./lint.ts'),
  },
  frames: {
    summary: 'Cut a recording into frames, and count what each writes and changes',
    example: 'vtlab frames app.vt',
    load: () => import('./frames.ts'),
  },
  compare: {
    summary: 'Run a script on several terminals and say whether they agree',
    example: 'vtlab compare bug.vt --with vtlab,xterm,tmux',
    load: () => import('./compare.ts'),
  },
  shrink: {
    summary: 'Cut a script down to the least on which two terminals differ',
    example: 'vtlab shrink long.cast --with vtlab,xterm.js',
    load: () => import('./shrink.ts'),
  },
  test: {
    summary: "Check the @expect lines of .vt files, or vtlab's own suite, on a backend",
    example: 'vtlab test cases/ --backend mine="python3 adapter.py"',
    load: () => import('./test.ts'),
  },
  fuzz: {
    summary: 'Run random scripts on two backends, and shrink each kind of difference',
    example: 'vtlab fuzz --with vtlab,xterm.js --out found/',
    load: () => import('./fuzz.ts'),
  },
  convert: {
    summary: 'Write a script in another format, or as a link',
    example: 'vtlab convert bug.vt --to printf',
    load: () => import('./convert.ts'),
  },
  exec: {
    summary: 'Run a program on a PTY to its end and print its last screen',
    example: 'vtlab exec --record ls.vt -- ls --color=always',
    load: () => import('./exec.ts'),
  },
  record: {
    summary: 'Run a program in this terminal, and save what it prints as a script',
    example: 'vtlab record app.vt -- npm start',
    load: () => import('./record.ts'),
  },
  play: {
    summary: 'Replay a script in this terminal',
    example: 'vtlab play vim.cast --speed 2',
    load: () => import('./play.ts'),
  },
  probe: {
    summary: 'Measure this terminal by asking it, or find where its cursor parts from the engine',
    example: 'vtlab probe bug.vt --out result.json',
    load: () => import('./probe.ts'),
  },
  keys: {
    summary: 'Show what a key sends under each keyboard mode, or decode what you press',
    example: 'vtlab keys S-Enter C-i',
    load: () => import('./keys.ts'),
  },
  session: {
    summary: 'Start a program in the background, type into it and read its screen',
    example: "vtlab session start --id pager --cmd 'less README.md'",
    load: () => import('./session.ts'),
  },
  mcp: {
    summary: 'Offer sessions and the lab to an MCP client on standard input and output',
    example: 'vtlab mcp',
    load: () => import('./mcp.ts'),
  },
  doctor: {
    summary: 'Say what is installed, and what each missing piece would give',
    example: 'vtlab doctor',
    load: () => import('./doctor.ts'),
  },
};
