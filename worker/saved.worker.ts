// The engine of a saved page.
import { expose } from 'comlink';
import { dumpOf, type CellPlace, type ScreenDump } from '../engine/lab/dump/index.ts';
import { cellOf, readLink } from '../engine/lab/link/index.ts';
import { parseScript } from '../engine/lab/script/index.ts';
import { Timeline, traceRows, type TraceRow } from '../engine/lab/timeline/index.ts';
import { surveyOfLink, type Survey } from './survey.ts';

export interface Opened {
  text: string;
  title?: string;
  profile: string;
  stepCount: number;
  /** The step and the cell that the sender was looking at. */
  step: number;
  cell: CellPlace | null;
  sent: Survey | string;
}

export interface Shown {
  dump: ScreenDump;
  /** The step that was just taken. */
  last?: TraceRow;
}

let timeline: Timeline;

const api = {
  async open(address: string): Promise<Opened> {
    const link = readLink(address);
    if (!('text' in link)) throw new Error('this page holds no script');
    const script = parseScript(link.text);
    timeline = Timeline.of(script);
    const { at, evidence } = link.view;
    const cell = cellOf(link.view);
    return {
      text: link.text,
      title: script.title,
      profile: script.profile,
      stepCount: timeline.length,
      step: at ? timeline.stepAt(at) : timeline.length,
      cell,
      sent: evidence
        ? await surveyOfLink(script, evidence, cell)
        : 'This page holds the screens of the engine alone.',
    };
  },

  show(step: number): Shown {
    const [last] = step === 0 ? [] : traceRows(timeline, [step]);
    return { dump: dumpOf(timeline.terminalAt(step), { scrollback: false }), last };
  },
};

export type SavedApi = typeof api;
expose(api);
