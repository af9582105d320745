// A fault on a tiny screen often needs an edge of it. These rewrites move the cursor so that the
// same steps meet that edge in a window of any size.
import { latin1fromString } from '@exodus/bytes/single-byte.js';
import { Terminal, type Cursor } from '../../terminal/index.ts';
import { terminalOptions, type Script } from '../script/script.ts';
import { charactersOf, isText, piecesOf, stepsOf } from './pieces.ts';

/**
 * What the cursor keeps its distance from, along one axis. `start` is the top or the left edge, and
 * `end` the other. With `touching`, it goes to the end only for the steps that touch the end, and
 * with `wrapping` only for the character that fills a row.
 */
type Anchor = 'start' | 'end' | 'touching' | 'wrapping';
const ANCHORS: Anchor[] = ['start', 'end', 'touching', 'wrapping'];

/** Terminals stop the cursor at the edge, and no window has more cells than this along a side. */
const FAR = 999;

/** The moves whose parameter can be made to reach the last column, and the last row. */
const TO_COLUMN = /^(\x1b\[(?:\d*;(?=\d*[Hf])|(?=\d*[CGIa`])))\d*/;
const TO_ROW = /^(\x1b\[)\d*(?=(;\d*)?[Hf]|[BEde])/;

/** The script's bytes under each choice of anchors, the plainest first. It must have no resize. */
export function anchoredForms(script: Script): string[] {
  const forms = [false, true].flatMap((stretches) =>
    ANCHORS.flatMap((down) => ANCHORS.map((across) => anchored(script, across, down, stretches))),
  );
  return [...new Set(forms)].sort((a, b) => a.length - b.length);
}

/** Plays the script on its own screen and on a larger one, and moves the cursor where they part. */
function anchored(script: Script, across: Anchor, down: Anchor, stretches: boolean): string {
  const { cols, rows } = script.size;
  const small = new Terminal(terminalOptions(script));
  const large = new Terminal({ ...terminalOptions(script), cols: cols + 53, rows: rows + 17 });
  const cut = (bytes: string): string[] =>
    stepsOf(bytes).flatMap((step) => (isText(step) ? charactersOf(step) : [step]));
  let out = '';
  const send = (bytes: string): void => {
    large.write(latin1fromString(bytes));
    out += bytes;
  };
  for (let step of piecesOf(script, cut) as string[]) {
    const before = small.cursor();
    small.write(latin1fromString(step));
    const after = small.cursor();
    const goTo = (axis: keyof Cursor & ('row' | 'col'), anchor: Anchor, touches: boolean): void => {
      const [size, room, to, back] =
        axis === 'col' ? [cols, large.cols, 'G', 'D'] : [rows, large.rows, 'd', 'A'];
      const [here, fromEnd] = [large.cursor()[axis], size - before[axis]];
      if (anchor === 'start') {
        if (here !== before[axis] && !touches) send(`\x1b[${before[axis]}${to}`);
      } else if ((anchor === 'end' || touches) && here !== room - fromEnd) {
        send(`\x1b[${FAR}${to}${fromEnd > 0 ? `\x1b[${fromEnd}${back}` : ''}`);
      }
    };
    // A step that puts the cursor somewhere does not care where it was.
    if (!/^\x1b\[[\d;]*[Hf]$/.test(step)) {
      const fillsRow = isText(step) && after.pendingWrap;
      goTo('row', down, down !== 'wrapping' && before.row === rows);
      goTo('col', across, fillsRow || (across !== 'wrapping' && before.col === cols));
    }
    if (stretches && across !== 'start' && after.col === cols) {
      step = step.replace(TO_COLUMN, `$1${FAR}`);
    }
    if (stretches && down !== 'start' && after.row === rows)
      step = step.replace(TO_ROW, `$1${FAR}`);
    send(step);
  }
  return out;
}
