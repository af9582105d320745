import { editor } from '../state/editor.svelte.ts';
import { notify } from '../state/notices.svelte.ts';
import { playhead } from '../state/playhead.svelte.ts';
import { ui } from '../state/ui.svelte.ts';
import { debug } from './api.ts';
import { breakpoints } from './breakpoints.svelte.ts';
import { playback } from './playback.svelte.ts';
import { problems } from './problems.svelte.ts';
import { pendingFocus } from './pending-focus.svelte.ts';

export interface Action {
  title: string;
  keys: string[];
  run: () => unknown;
  /** Whether an embedded lab, which only steps, has it too. */
  embedded?: boolean;
}

async function pin(): Promise<void> {
  const { position } = playhead;
  const lines = await debug.pin(position);
  await editor.insertAt(position, lines);
  notify({ text: `Pinned this state as ${lines.length} @expect lines.` });
}

function nextProblem(): void {
  const steps = problems.all.flatMap((problem) => problem.steps).sort((a, b) => a - b);
  ui.tab = 'problems';
  if (steps.length > 0) playhead.goTo(steps.find((step) => step > playhead.step) ?? steps[0]);
}

function searchTrace(): void {
  ui.tab = 'trace';
  pendingFocus.field = 'search';
}

function askBlame(): void {
  ui.subject ??= { kind: 'cursor' };
  ui.tab = 'blame';
  pendingFocus.field = 'subject';
}

/** All that the debugger does, for its buttons, its keys and the palette alike. */
export const ACTIONS = {
  forward: {
    title: 'Step forward',
    keys: ['F10', '.', 'ArrowRight'],
    run: () => playhead.goTo(playhead.step + 1),
    embedded: true,
  },
  back: {
    title: 'Step back',
    keys: ['Shift+F10', ',', 'ArrowLeft'],
    run: () => playhead.goTo(playhead.step - 1),
    embedded: true,
  },
  first: { title: 'Go to the start', keys: ['Home'], run: () => playhead.goTo(0), embedded: true },
  last: {
    title: 'Go to the end',
    keys: ['End'],
    run: () => playhead.goTo(Infinity),
    embedded: true,
  },
  play: { title: 'Play or pause', keys: ['Space'], run: () => playback.toggle(), embedded: true },
  run: { title: 'Run to the next breakpoint', keys: ['F8'], run: () => breakpoints.run('forward') },
  runBack: {
    title: 'Run back to the last breakpoint',
    keys: ['Shift+F8'],
    run: () => breakpoints.run('backward'),
  },
  breakpoints: {
    title: 'Edit the breakpoints',
    keys: ['B'],
    run: () => (breakpoints.editing = true),
  },
  breakLine: {
    title: "Set or clear a breakpoint on the caret's line",
    keys: ['F9'],
    run: () => breakpoints.toggle({ kind: 'line', line: editor.caret.line }),
  },
  nextProblem: { title: 'Go to the next problem', keys: ['F4'], run: nextProblem },
  search: { title: 'Search the trace', keys: ['/'], run: searchTrace },
  blame: {
    title: 'Blame: who set a cell, the cursor, the pen or a mode?',
    keys: ['W'],
    run: askBlame,
  },
  pin: { title: 'Pin this state as @expect lines', keys: ['P'], run: pin },
} satisfies Record<string, Action>;
