// The short cuts of replaying and comparing, each held against the plain way to the same answer.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { difference, dumpOf, firstDetail, lookSame } from '../../../engine/lab/dump/index.ts';
import { parseScript, runScript } from '../../../engine/lab/script/index.ts';
import { terminalOptions } from '../../../engine/lab/script/script.ts';
import { FlippedRun } from '../../../engine/lab/timeline/flipped-run.ts';
import { flippingQuirks, Timeline } from '../../../engine/lab/timeline/index.ts';
import { Stepper } from '../../../engine/lab/timeline/stepper.ts';
import { finish } from '../../../engine/lab/timeline/task.ts';
import { type QuirkName, Terminal } from '../../../engine/terminal/index.ts';
import { quirkValues } from '../../../engine/terminal/quirk-values.ts';
import { everything } from '../terminal/support.ts';
import { DENSE, header, scriptLines, timelineOf } from './scripts.ts';

const RUNS = { seed: 11, numRuns: 60 };
const NO_CHECKPOINTS = { bytes: Infinity, ms: Infinity };
const anyScript = fc
  .tuple(header, scriptLines, scriptLines)
  .map(([head, first, second]) => parseScript([head, ...first, ...second].join('\n')));

function flipsOf(timeline: Timeline) {
  return timeline
    .quirksMet()
    .flatMap((quirk) => quirkValues(quirk).map((value) => ({ quirk, value })));
}

describe('a jump', () => {
  it('arrives where taking every step does', () => {
    const property = fc.property(anyScript, (script) => {
      const timeline = Timeline.of(script, NO_CHECKPOINTS);
      const stepped = new Stepper(script, new Terminal(terminalOptions(script)));
      while (stepped.next() !== null) {
        const jumped = timeline.stepperAt(stepped.step);
        expect(jumped.offset).toBe(stepped.offset);
        expect(everything(jumped.terminal)).toBe(everything(stepped.terminal));
        if (timeline.kind(stepped.step) === 'resize') continue;
        const info = stepped.terminal.describeStep();
        expect(jumped.terminal.describeStep()).toEqual(info);
        expect(timeline.hasRemark(stepped.step)).toBe(info.remark !== null);
      }
    });
    fc.assert(property, RUNS);
  });
});

describe('a run with a quirk flipped', () => {
  it('ends as a plain run with that value does', () => {
    const property = fc.property(anyScript, (script) => {
      const timeline = Timeline.of(script, DENSE);
      for (const { quirk, value } of flipsOf(timeline)) {
        const run = new FlippedRun(timeline, quirk, value);
        finish(run.playTo(timeline.length));
        const plain = runScript(script, { quirks: { [quirk]: value } }).terminal;
        const terminal = run.terminal ?? timeline.terminalAt(timeline.length);
        expect(everything(terminal), `${quirk}=${value}`).toBe(everything(plain));
      }
    });
    fc.assert(property, RUNS);
  });

  it('has the same effects wherever the checkpoints are', () => {
    const property = fc.property(anyScript, (script) => {
      const [dense, none] = [DENSE, NO_CHECKPOINTS].map((spacing) =>
        finish(flippingQuirks(Timeline.of(script, spacing))),
      );
      expect(dense).toEqual(none);
    });
    fc.assert(property, RUNS);
  });

  function flipped(timeline: Timeline, quirk: QuirkName): Terminal | null {
    const run = new FlippedRun(timeline, quirk, true);
    finish(run.playTo(timeline.length));
    return run.terminal;
  }
  const filler = Array<string>(20).fill('\\e[Hsome text');

  it('is dropped once its state is that of the real run again', () => {
    const timeline = timelineOf('20x4', '\\e[3;3H\\e[?1049h', ...filler);
    expect(flipped(timeline, 'alt-screen-homes-cursor')).toBeNull();
  });

  it('goes on while a difference lies hidden', () => {
    const timeline = timelineOf('20x4', '\\e[3;3H\\e[?1049h', ...filler);
    expect(flipped(timeline, '1049-has-own-slot')?.state().savedCursors.mode1049).not.toBeNull();
  });

  it('does not skip a step that reads the quirk without meeting it', () => {
    const timeline = timelineOf('20x2', 'a\\r\\nb\\r\\nc', ...filler, '\\ec', ...filler);
    // The reset empties the scrollback only where the quirk is off.
    expect(flipped(timeline, 'scrollback-takes-more')?.line(1, 'scrollback')).toBe('a');
  });
});

describe('comparing two terminals', () => {
  it('finds what comparing their whole dumps does', () => {
    const property = fc.property(anyScript, fc.boolean(), (script, scrollback) => {
      const real = runScript(script).terminal;
      for (const { quirk, value } of flipsOf(Timeline.of(script))) {
        const other = runScript(script, { quirks: { [quirk]: value } }).terminal;
        const [a, b] = [real, other].map((terminal) => dumpOf(terminal, { scrollback }));
        const [detail] = difference(a, b).details;
        expect(firstDetail(real, other, scrollback)).toEqual(detail);
        expect(lookSame(real, other, scrollback)).toBe(detail === undefined);
      }
    });
    fc.assert(property, RUNS);
  });
});
