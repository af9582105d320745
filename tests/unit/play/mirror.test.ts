import { describe, expect, it } from 'vitest';
import { playbackEvents } from '../../../bridge/play/events.ts';
import { Mirror } from '../../../bridge/play/mirror.ts';
import { blankScreen } from '../../../bridge/play/player.ts';
import { parseScript, runScript, type Script } from '../../../engine/lab/script/index.ts';
import { type ProfileName, Terminal } from '../../../engine/terminal/index.ts';
import { generate } from '../../../engine/lab/fuzz/generate.ts';
import { ALL_FAMILIES, type FamilyName } from '../../../engine/lab/fuzz/families.ts';

/** What `play` sends, stopped after so many playback events. */
function played(script: Script, all: boolean, count = Infinity) {
  const mirror = new Mirror(script.size);
  const sent = [...playbackEvents(script, all)]
    .slice(0, count)
    .flatMap((event) => ('send' in event ? [event.send] : []))
    .map((send) => Buffer.from(typeof send === 'string' ? mirror.tame(send) : mirror.follow(send)));
  return { replay: Buffer.concat(sent), restore: mirror.restore() };
}

function settingsOf(terminal: Terminal) {
  const { cols, rows, altScreen, pen, margins, modes, tabs, charsets, ...rest } = terminal.state();
  const { level, eightBitReplies, keyboard, colors, cursor } = rest;
  return [
    { cols, rows, altScreen, pen, margins, modes, tabs, charsets },
    { level, eightBitReplies, keyboard, colors, shape: cursor.shape },
    { parser: terminal.parserState, rowSize: terminal.grid().lineSizes[cursor.row - 1] },
  ];
}

describe.each<ProfileName>(['default', 'xterm', 'tmux'])(
  'after play, a terminal like %s',
  (profile) => {
    it.each([false, true])('is as fresh, and has lost nothing by default (all: %s)', (all) => {
      for (let index = 0; index < 200; index++) {
        const script = generate(3, index, ALL_FAMILIES);
        const terminal = new Terminal({ ...script.size, profile });
        const earlier = Array.from({ length: script.size.rows + 3 }, (_, row) => `u${row}`);
        terminal.write(`${earlier.join('\r\n')}\x1b[H${blankScreen(script.size.rows)}`);
        const { replay, restore } = played(script, all, index % 3 === 0 ? index % 20 : Infinity);
        terminal.write(replay);
        terminal.write(restore);
        const fresh = new Terminal({ ...script.size, profile });
        expect(settingsOf(terminal), `script ${index}`).toEqual(settingsOf(fresh));
        if (!all) expect(terminal.lines('scrollback').slice(0, earlier.length)).toEqual(earlier);
      }
    });
  },
);

describe('what stands in for a reset', () => {
  it('gives the same picture', () => {
    const groups =
      'resets resets tabs margins screens save sgr edit wrap line-size protection repeat';
    for (let index = 0; index < 300; index++) {
      const script = generate(5, index, groups.split(' ') as FamilyName[]);
      const { bytes } = script;
      // It cannot keep a pending wrap through DECSTR or TBC, so a carriage return goes first.
      const text = Buffer.from(bytes)
        .toString()
        .replace(/\x1b\[(!p|3g|3J)/g, '\r$&');
      const settled = { ...script, bytes: Buffer.from(text) };
      const terminal = new Terminal(script.size);
      terminal.write(played(settled, false).replay);
      const wanted = runScript(settled).terminal;
      expect([terminal.lines(), terminal.cursor(), terminal.pen()], JSON.stringify(text)).toEqual([
        wanted.lines(),
        wanted.cursor(),
        wanted.pen(),
      ]);
    }
  });

  it.each(['\\ec', '\\e[!p', '\\e]104\\a', '\\e]111\\a', '\\e[3g'])(
    'leaves the user’s colours and far tab stops alone: %s',
    (reset) => {
      const terminal = new Terminal({ cols: 20, rows: 5 });
      terminal.write('\x1b]4;2;#010203\x07\x1b]11;#040506\x07');
      const { replay, restore } = played(parseScript(`@size 20x5\n\\e]4;1;red\\a${reset}`), false);
      terminal.write(replay + restore);
      terminal.resize(30, 5);
      expect(terminal.state().colors).toEqual({ 2: '#010203', background: '#040506' });
      expect(terminal.state().tabs).toEqual([9, 17, 25]);
    },
  );
});

it('sends no character that a terminal out of UTF-8 would take for a control', () => {
  // DECSCL is left out, so the terminal stays out of UTF-8, where the end of Û is CSI.
  const { replay } = played(parseScript('\\e)0\\e~\\e[64;1"pÛ3J'), false);
  expect([...replay]).not.toContain(0x9b);
});

it('takes back a tab stop that was set after a character of another width', () => {
  const terminal = new Terminal({ cols: 20, rows: 5 });
  terminal.write('\x1b[?2027h');
  const { replay, restore } = played(parseScript('@size 20x5\nका\\eH'), false);
  terminal.write(replay + restore);
  expect(terminal.state().tabs).toEqual([9, 17]);
});
