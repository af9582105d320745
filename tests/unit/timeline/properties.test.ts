import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseScript, runScript, type Script } from '../../../engine/lab/script/index.ts';
import { terminalOptions } from '../../../engine/lab/script/script.ts';
import { blame, explain, Timeline } from '../../../engine/lab/timeline/index.ts';
import { runToBreakpoint } from '../../../engine/lab/timeline/queries.ts';
import { StateWatcher } from '../../../engine/lab/timeline/state-changes.ts';
import { machineOf, Terminal } from '../../../engine/terminal/index.ts';
import { cellChanges } from './cell-changes.ts';
import { DENSE, header, scriptLines } from './scripts.ts';

const RUNS = { seed: 5, numRuns: 150 };
const join = (head: string, lines: string[]) => parseScript([head, ...lines].join('\n'));
const anyScript = fc.tuple(header, scriptLines).map(([head, lines]) => join(head, lines));

function everything(terminal: Terminal) {
  const grids = (['primary', 'alt', 'scrollback'] as const).map((name) => terminal.grid(name));
  return { state: terminal.state(), grids };
}

/**
 * Where each step ends, found with a terminal and no timeline. A resize is a step. Any event ends
 * a run of text, after its last character, but only a resize or a check cuts a sequence.
 */
function stopsOf(script: Script) {
  const { bytes } = script;
  const terminal = new Terminal(terminalOptions(script));
  const stops = [{ offset: 0, resizes: 0, cutShort: false }];
  for (let events = script.events; ;) {
    const { offset, resizes } = stops.at(-1)!;
    const next = events.findIndex((event) => event.type === 'resize' || event.offset > offset);
    events = next < 0 ? [] : events.slice(next);
    const [event] = events;
    if (event?.type === 'resize' && event.offset <= offset) {
      terminal.resize(event.cols, event.rows);
      events.shift();
      stops.push({ offset, resizes: resizes + 1, cutShort: false });
      continue;
    }
    if (offset === bytes.length) return stops;
    const cut = events.find(({ type }) => ['resize', 'expect'].includes(type));
    let limit = cut?.offset ?? bytes.length;
    if (event && bytes[offset] >= (bytes[offset] < 0x80 ? 0x20 : 0xa0)) {
      const tail = bytes.subarray(event.offset, Math.min(limit, event.offset + 3));
      limit = event.offset + [...tail, 0].findIndex((byte) => byte >> 6 !== 0b10);
    }
    let end = offset;
    while (end === offset) end = terminal.step(bytes, offset, limit);
    const cutShort = /invalid|malformed/.test(terminal.describeStep().syntax);
    stops.push({ offset: end, resizes: 0, cutShort });
  }
}

/** A plain run up to a stop. CAN stands for the byte that showed a character to be cut short. */
function freshRun(script: Script, stop: ReturnType<typeof stopsOf>[0]): Terminal {
  const { terminal } = runScript(script, { until: stop });
  if (stop.cutShort) terminal.write('\x18');
  return terminal;
}

function summary(timeline: Timeline) {
  const steps = Array.from({ length: timeline.length }, (_, index) => index + 1);
  return {
    steps: steps.map((step) => [
      timeline.step(step),
      timeline.timeOf(step),
      timeline.terminalAt(step).state(),
    ]),
    end: everything(timeline.terminalAt(timeline.length)),
    marks: timeline.marks(),
    replies: timeline.replies(),
    checks: timeline.checks().map((check) => ({ ...check, line: 0 })),
  };
}

describe('the timeline', () => {
  it('shows at each step, reached by any path of jumps, what a fresh run of those steps does', () => {
    const property = fc.property(
      anyScript,
      fc.array(fc.nat(), { minLength: 8 }),
      (script, jumps) => {
        const timeline = Timeline.of(script, DENSE);
        const stops = stopsOf(script);
        expect(timeline.length).toBe(stops.length - 1);
        expect(stops).toMatchObject(stops.map((_, step) => timeline.positionOf(step)));
        for (const jump of jumps) {
          const step = jump % stops.length;
          const terminal = timeline.terminalAt(step);
          expect(everything(terminal)).toEqual(everything(freshRun(script, stops[step])));
          terminal.write('\x1b[2Jthe caller owns this copy');
        }
      },
    );
    fc.assert(property, RUNS);
  });

  it('is not changed by tracing, blame or breakpoints, and gives what a plain run gives', () => {
    const property = fc.property(anyScript, (script) => {
      const timeline = Timeline.of(script, DENSE);
      const before = summary(timeline);
      expect([...explain(timeline)]).toHaveLength(timeline.length);
      blame(timeline, { kind: 'cell', row: 1, col: 1 });
      runToBreakpoint(timeline, timeline.length, 'backward', [
        { kind: 'pen' },
        { kind: 'text', text: 'bc' },
      ]);
      expect(summary(timeline)).toEqual(before);

      const plain = runScript(script);
      expect(before.end).toEqual(everything(plain.terminal));
      expect(before.replies.map(({ bytes }) => bytes)).toEqual(plain.replies);
      expect(timeline.checks()).toMatchObject(plain.checks);
    });
    fc.assert(property, RUNS);
  });

  it('ends in the same state with its cells tagged as without', () => {
    const property = fc.property(anyScript, (script) => {
      const timeline = Timeline.of(script);
      const traced = timeline.stepperAt(0);
      do traced.terminal.tagCells();
      while (traced.next() !== null);
      expect(everything(traced.terminal)).toEqual(everything(runScript(script).terminal));
    });
    fc.assert(property, RUNS);
  });

  it('reports with its short cuts the changes that comparing whole states finds', () => {
    const property = fc.property(anyScript, (script) => {
      const timeline = Timeline.of(script);
      for (const row of explain(timeline)) {
        const before = timeline.terminalAt(row.step - 1);
        const stepper = timeline.stepperAt(row.step - 1);
        stepper.terminal.tagCells();
        const state = new StateWatcher(machineOf(stepper.terminal));
        const after = stepper.advanceTo(row.step).terminal;
        const cells = cellChanges(before.grid(after.altScreen ? 'alt' : 'primary'), after);
        const fields = state.changes('all').map(({ phrase }) => phrase);
        expect([row.cells, row.changes]).toEqual([cells.runs, [...cells.phrases, ...fields]]);
      }
    });
    fc.assert(property, RUNS);
  });

  it('is after any edit what it would be if built anew', () => {
    const property = fc.property(
      header,
      scriptLines,
      scriptLines,
      scriptLines,
      (head, kept, old, added) => {
        const timeline = Timeline.of(join(head, [...kept, ...old]), DENSE);
        timeline.terminalAt(timeline.length >> 1);
        const edited = join(head, [...kept, ...added]);
        timeline.update(edited);
        timeline.advance();
        expect(summary(timeline)).toEqual(summary(Timeline.of(edited)));
      },
    );
    fc.assert(property, RUNS);
  });

  it('is the same whether its bytes were there at once or were appended in any pieces', () => {
    const property = fc.property(anyScript, fc.integer({ min: 1, max: 9 }), (script, size) => {
      const timeline = Timeline.of({ ...script, bytes: new Uint8Array(), events: [] }, DENSE);
      for (let at = 0; at <= script.bytes.length; at += size) {
        const events = script.events
          .filter(({ offset }) => offset >= at && offset < at + size)
          .map((event) => ({ ...event, offset: event.offset - at }));
        timeline.append(script.bytes.subarray(at, at + size), events);
        timeline.advance();
      }
      expect(summary(timeline)).toEqual(summary(Timeline.of(script)));
    });
    fc.assert(property, RUNS);
  });

  it('finds each step again from its position', () => {
    const property = fc.property(anyScript, (script) => {
      const timeline = Timeline.of(script);
      for (let step = 0; step <= timeline.length; step++) {
        expect(timeline.stepAt(timeline.positionOf(step))).toBe(step);
      }
    });
    fc.assert(property, RUNS);
  });
});

describe('blame', () => {
  // Every letter is printed once, so the text of a cell says which step wrote it.
  const moves = fc.constantFrom(
    ...[
      '\\r',
      '\\n',
      '\\r\\n',
      '\\eM',
      '\\e[H',
      '\\e[2;3H',
      '\\e[2@',
      '\\e[P',
      '\\e[L',
      '\\e[M',
      '\\e[S',
      '\\e[T',
    ],
    ...[
      '\\e[K',
      '\\e[2;3r',
      '\\e[r',
      '\\e[4h',
      '\\e[4l',
      '\\e[?1049h',
      '\\e[?1049l',
      '\\e[?47h',
      '\\e[?47l',
    ],
    ...['@resize 5x3', '@resize 9x5', '@resize 7x2'],
  );

  it('names the run of text that holds the letter, wherever the cell has moved since', () => {
    const parts = fc.array(fc.oneof(moves, fc.integer({ min: 1, max: 12 })), {
      maxLength: 25,
      size: 'max',
    });
    const property = fc.property(header, parts, (head, list) => {
      let next = 0x100;
      const letters = (length: number) =>
        String.fromCharCode(...Array.from({ length }, () => next++));
      const script = join(
        head,
        list.map((part) => (typeof part === 'number' ? letters(part) : part)),
      );
      const timeline = Timeline.of(script, DENSE);
      const end = timeline.terminalAt(timeline.length);
      for (let row = 1; row <= end.rows; row++) {
        for (let col = 1; col <= end.cols; col++) {
          const { text } = end.cell(row, col);
          const answer = blame(timeline, { kind: 'cell', row, col }, { history: 0 });
          if (text === '') expect(answer.step === null || answer.action === 'erased').toBe(true);
          else expect(new TextDecoder().decode(timeline.bytesOf(answer.step!))).toContain(text);
        }
      }
    });
    fc.assert(property, { ...RUNS, numRuns: 80 });
  });
});
