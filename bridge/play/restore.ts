import { Terminal } from '../../engine/terminal/index.ts';

export const PRINTER_OFF = '\x1b[4i';

/** Leaving the alternate screen is done apart, and setting DECCOLM would clear the screen. */
const NOT_TOGGLED = new Set(['?2', '?3', '?6', '?47', '?1047', '?1048', '?1049']);

/** What puts a terminal right that has been sent the same as this model of it. */
export function restoreSequences(model: Terminal): string {
  const { cols, rows } = model;
  const initial = new Terminal({ cols, rows }).state();
  let sent = '';
  const send = (text: string): void => {
    sent += text;
    model.write(text);
  };

  if (model.parserState !== 'ground') send('\x18\x1b\\');
  if (model.state().level === 0) send('\x1b<');
  if (isPrinting(model)) send(PRINTER_OFF);
  if (model.cursor().shape !== initial.cursor.shape) send('\x1b[0 q');
  if (model.altScreen) send(`\x1b[?${model.state().altMode ?? 47}l`);
  const { modes, cursor, lines, tabs, colors, keyboard, eightBitReplies } = model.state();
  for (const [id, on] of Object.entries(modes)) {
    if (on !== initial.modes[id] && !NOT_TOGGLED.has(id)) send(`\x1b[${id}${on ? 'l' : 'h'}`);
  }
  if (keyboard.kittyFlags) send('\x1b[<99u');
  if (keyboard.modifyOtherKeys) send('\x1b[>4m');
  if (eightBitReplies) send('\x1b F');
  if (Object.keys(colors).length > 0) send('\x1b]104\x07\x1b]110\x07\x1b]111\x07\x1b]112\x07');
  if (tabs.join() !== initial.tabs.join()) {
    send(`\x1b[3g${initial.tabs.map((col) => `\x1b[${col}G\x1bH`).join('')}`);
  }
  send('\x1b]8;;\x1b\\\x1b[0m\x1b(B\x0f\x1b[?25h\x1b[?6l\x1b[r');

  // The prompt comes back on a row of its own, below all that the script left.
  const lastRow = Math.max(lines.findLastIndex(Boolean) + 1, cursor.row - 1);
  send(lastRow === 0 ? '\x1b[H' : `\x1b[${lastRow}H\r\n`);
  return sent;
}

/** In printer controller mode, not even a letter is text. */
function isPrinting(model: Terminal): boolean {
  const probe = model.clone();
  probe.step(Uint8Array.of(0x78), 0);
  return probe.lastFamily !== 'text';
}
