import { describe, expect, it } from 'vitest';
import { scriptOfParts } from '../../../engine/lab/script/feed.ts';
import { type Finding, lint } from '../../../engine/lab/lint/index.ts';
import { FIELDS, SETTINGS } from '../../../engine/lab/lint/settings.ts';
import { endSequence, isLeft, undo } from '../../../engine/lab/lint/undo.ts';
import { parseScript, type Script } from '../../../engine/lab/script/index.ts';
import { Timeline } from '../../../engine/lab/timeline/index.ts';
import { controlDocs, modeDocs } from '../../../engine/terminal/index.ts';
import { machineOf, Terminal } from '../../../engine/terminal/terminal.ts';
import { generate } from '../../../engine/lab/fuzz/generate.ts';
import { ALL_FAMILIES } from '../../../engine/lab/fuzz/families.ts';

const scriptOf = (text: string) => parseScript(`@size 20x5\n${text}`);
const leftovers = (script: Script) =>
  lint(Timeline.of(script), { quirks: [] }).filter(({ rule }) => rule.startsWith('left-'));

function mended(script: Script, { mend }: Finding): Script {
  const { bytes } = parseScript(/^Send (.*) before exiting/.exec(mend)![1]);
  return { ...script, bytes: Buffer.concat([script.bytes, bytes]) };
}

function expectMendsToMend(script: Script): void {
  for (const finding of leftovers(script)) {
    const after = leftovers(mended(script, finding)).map(({ message }) => message);
    expect(after, finding.mend).not.toContain(finding.message);
  }
}

const samples = [
  ...controlDocs().map(({ example }) => scriptOfParts({ cols: 20, rows: 5 }, [example])),
  ...Array.from({ length: 120 }, (_, index) => generate(11, index, ALL_FAMILIES)),
];

describe('what is left', () => {
  it.each([
    ['left-keyboard', '\\e[>4;2m', /modifyOtherKeys is left at 2/],
    ['left-keyboard', '\\e[>1;0m', /option 1/],
    ['left-keyboard', '\\e[=5u', /at 5 on the primary/],
    ['left-cursor-shape', '\\e[5 q', /"bar"/],
    ['left-mode', '\\e[1 q', /Blinking/],
    ['left-colors', '\\e]4;1;red;200;blue\\a', /1 is #ff0000, 200 is #0000ff/],
    ['left-colors', '\\e]5;0;red\\a', /Special/],
    ['left-colors', '\\e]11;red\\a', /default background/],
    ['left-colors', '\\e]19;red\\a', /selection/],
    ['left-tabs', '\\e[3g', /9 gone, 17 gone/],
    ['left-tabs', '\\eH', /2 set/],
    ['left-mode', '\\e[?2l', /VT52/],
    ['left-charset', '\\e)A', /G1/],
    ['left-charset', '\\e*0', /G2: xterm no longer reads UTF-8/],
    ['left-charset', '\\e+0', /G3/],
    ['left-charset', '\\x0e', /GL/],
    ['left-charset', '\\e~', /GR/],
    ['left-charset', '\\eN', /single shift/],
    ['left-setting', '\\e G', /8-bit/],
    ['left-setting', '\\e[62;1"p', /level is left at 2/],
    ['left-setting', '\\e[5i', /printer/],
    ['left-setting', '\\e[>0t', /Title modes/],
    ['left-setting', '\\e[2*x', /DECSACE/],
    ['left-setting', '\\e[1#y', /Checksum/],
    ['left-protection', '\\e[1"q', /protecting/],
    ['left-protection', '\\eV', /Guarded/],
    ['left-stack', '\\e[22t', /titles/],
    ['left-stack', '\\e[#{', /pens/],
    ['left-stack', '\\e[4#P', /colours/],
  ])('is %s after %s, and nothing after the mend', (rule, text, message) => {
    const script = scriptOf(`a${text}`);
    const found = leftovers(script);
    expect(found).toMatchObject([{ rule, step: 2, message: expect.stringMatching(message) }]);
    expect(leftovers(mended(script, found[0]))).toEqual([]);
  });

  it.each([
    ['flags on the hidden screen', '\\e[?1049h\\e[>1u\\e[?1049l', [2]],
    ['flags behind the alternate screen', '\\e[>1u\\e[?1049h', [1, 2]],
    ['what VT52 mode set aside', '\\e[31m\\e[?7l\\e[?2l', [1, 2, 3]],
    ['a mode that the level no longer knows', '\\e[61"p\\e[?2004l\\e[?1004h', [1, 3]],
    ['the part of the pen that stays', '\\e[31m\\e[1m\\e[22m', [1]],
    ['the colour that stays', '\\e]4;1;red\\a\\e]4;2;red\\a\\e]104;2\\a', [1]],
    ['the push that has no pop', '\\e[22t\\e[22t\\e[23t', [1]],
    ['what a restore brings back', '\\e(0\\e7\\e(B\\e8', [4]],
    ['the right half, and not the set that it shows', '\\e)0\\e~', [2]],
  ])('is blamed on its step: %s', (_, text, steps) => {
    expect(leftovers(scriptOf(text)).map(({ step }) => step)).toEqual(steps);
    expectMendsToMend(scriptOf(text));
  });

  it.each([
    ['the user’s cursor given back', '\\e[5 q\\e[0 q'],
    ['terminfo’s enacs', '\\e(B\\e)0'],
    ['readline’s Meta key', '\\e[?1034h\\e[?1034l'],
    ['modifyOtherKeys disabled', '\\e[>4;2m\\e[>4n'],
    ['a title, a folder and a saved cursor', '\\e]0;a\\a\\e]7;file:///\\a\\e7\\e[?7s'],
    ['a tab stop in the last column', '\\e[20G\\eH'],
    ['terminfo’s reset of a VT100', '\\e<'],
    ['protection that has ended', '\\e[1"qa\\e[0"q'],
    ['tmux’s own modes', '\\e[?7727h\\e[?2031h\\e[?7727l\\e[?2031l'],
    ['the reset of an unknown mode', '\\e[?9999l\\e[?1000;8888l\\e[99l'],
    ['the reset of a mode that the profile lacks', '@profile tmux\n\\e[?69l'],
  ])('is not %s', (_, text) => {
    expect(lint(Timeline.of(scriptOf(text)))).toEqual([]);
  });
});

describe('every mode', () => {
  const HARMLESS = ['?1', '?66', '?1034', '?2004'];

  it.each(modeDocs())('$id is found if it is left, and mended', ({ id, initial }) => {
    const allowed = id === '?3' ? '\\e[?40h' : '';
    const script = scriptOf(
      `@quirk deccolm-can-keep-screen on\n${allowed}\\e[${id}${initial ? 'l' : 'h'}`,
    );
    const timeline = Timeline.of(script);
    const changed = timeline.terminalAt(Infinity).mode(id) !== initial;
    const found = leftovers(script).filter(({ step }) => step === timeline.length);
    expect(found).toHaveLength(changed && !HARMLESS.includes(id) ? 1 : 0);
    for (const finding of found) {
      expect(Timeline.of(mended(script, finding)).terminalAt(Infinity).mode(id)).toBe(initial);
    }
  });
});

describe('every piece of state', () => {
  /** The fields that are not named as harmless, in a form that can be compared. */
  function kept(terminal: Terminal): Record<string, unknown> {
    const { device, ...term } = machineOf(terminal);
    const all = {
      ...term,
      ...device,
      modes: terminal.state().modes,
      tabs: terminal.state().tabs,
      protection: term.protection === 'iso',
    };
    return Object.fromEntries(
      Object.entries(all).filter(([key]) => typeof FIELDS[key as keyof typeof FIELDS] !== 'string'),
    );
  }

  it('has settings, or is named as harmless', () => {
    const { device, ...term } = machineOf(new Terminal());
    expect(Object.keys(FIELDS).sort()).toEqual(Object.keys({ ...term, ...device }).sort());
  });

  it('is as in a fresh terminal once the settings are undone', () => {
    const met = new Set<string>();
    for (const script of samples) {
      const terminal = Timeline.of(script).terminalAt(Infinity);
      for (const setting of SETTINGS) if (isLeft(terminal, setting)) met.add(setting.id);
      endSequence(terminal);
      undo(terminal);
      // Mode 12 is left to the user's cursor, which the first undoing asked for.
      undo(terminal);
      expect(kept(terminal)).toEqual(
        kept(new Terminal({ cols: terminal.cols, rows: terminal.rows })),
      );
    }
    expect(met.size).toBeGreaterThan(30);
  });

  it('has a mend that mends, whatever else is left', () => {
    samples.forEach(expectMendsToMend);
  });

  it('is blamed on a step that changed the state', () => {
    for (const script of samples) {
      const timeline = Timeline.of(script);
      for (const { step, message } of leftovers(script)) {
        const [before, after] = [step - 1, step].map((at) => kept(timeline.terminalAt(at)));
        expect(after, message).not.toEqual(before);
      }
    }
  });
});
