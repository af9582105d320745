// The two kinds of probe, each from taking the terminal to giving it back.
import { latin1toString } from '@exodus/bytes/single-byte.js';
import type { LinkView } from '../../engine/lab/link/index.ts';
import {
  cursorResult,
  followCursor,
  identityOf,
  identityQuestion,
  measureQuirks,
  measureReporting,
  measureWidths,
  modesOf,
  QUERY,
  type Answer,
  type CursorResult,
  type Identity,
  type Stage,
  type Traits,
} from '../../engine/lab/probe/index.ts';
import type { Script } from '../../engine/lab/script/index.ts';
import { Timeline } from '../../engine/lab/timeline/index.ts';
import type { QuirkName, Size } from '../../engine/terminal/index.ts';
import { Line } from './line.ts';
import { playable } from './playable.ts';
import { BorrowedScreen, switchesScreens } from './stage.ts';

export interface ProbeOptions {
  name?: string;
  /** In milliseconds. */
  timeout: number;
}

/** The presets of the quirks and the widest sample fit in this. */
const LEAST: Size = { cols: 20, rows: 5 };

export function probeTraits(
  presets: [QuirkName, Script][],
  options: ProbeOptions,
): Promise<Traits & { size: Size | null }> {
  return withScreen(options, false, async (said, stage) => {
    const told = { terminal: identityOf(said, options.name), modes: modesOf(said) };
    if (!stage) {
      const quirks = Object.fromEntries(presets.map(([quirk]) => [quirk, 'unread']));
      return { ...told, size: null, widths: {}, quirks };
    }
    const { size } = stage;
    if (size.cols < LEAST.cols || size.rows < LEAST.rows) {
      throw new Error(`the window must be at least ${LEAST.cols}x${LEAST.rows}`);
    }
    const reporting = await measureReporting(stage);
    const widths = await measureWidths(stage);
    const asSent = (preset: Script): ReturnType<typeof playable> =>
      playable(preset, size, reporting.addsReturn);
    return {
      ...told,
      size,
      widths,
      quirks: await measureQuirks(presets, asSent, stage, reporting),
    };
  });
}

export interface ProbedScript {
  terminal: Identity;
  /** The script as it was played. The result's steps and the view's position are those of this one. */
  played: Script;
  result: CursorResult;
  view: LinkView;
}

export function probeScript(script: Script, options: ProbeOptions): Promise<ProbedScript> {
  const onAlt = !switchesScreens(latin1toString(script.bytes));
  return withScreen(options, onAlt, async (said, stage) => {
    if (!stage)
      throw new Error('this terminal does not report its cursor, so nothing was compared');
    const terminal = identityOf(said, options.name);
    const reporting = await measureReporting(stage);
    const sent = playable(script, stage.size, reporting.addsReturn);
    const timeline = Timeline.of(sent.script);
    const followed = await followCursor(timeline, stage, reporting);
    const found = cursorResult(timeline, followed, terminal, sent, script.size);
    return { terminal, played: sent.script, ...found };
  });
}

/** `work` gets what the terminal says of itself, and a stage unless it reports no cursor. */
async function withScreen<Value>(
  { timeout }: ProbeOptions,
  onAlt: boolean,
  work: (said: Answer, stage: Stage | null) => Promise<Value>,
): Promise<Value> {
  const line = await Line.open(timeout);
  let screen: BorrowedScreen | undefined;
  let value: Value;
  let last: Answer | undefined;
  try {
    const [{ cursor }] = await line.ask([QUERY.cursor]);
    screen = cursor && (await BorrowedScreen.measure(line, cursor, onAlt));
    const said = screen ? await screen.take() : (await line.ask([identityQuestion()]))[0];
    value = await work(said, screen ?? null);
  } finally {
    last = await line.close(screen?.giveBack());
  }
  if (screen && (last?.cursor?.col !== screen.size.cols || last.cursor.row !== screen.size.rows)) {
    throw new Error('the window changed its size meanwhile: run it again');
  }
  return value;
}
