// Brings a terminal's settings back to those of a fresh one, for lint's mends and for `play`.
import { machineOf, type Terminal } from '../../terminal/terminal.ts';
import { type Setting, SETTINGS } from './settings.ts';

export function isLeft(terminal: Terminal, setting: Setting): boolean {
  return setting.read(machineOf(terminal)).length > 0;
}

function send(terminal: Terminal, text: string): string {
  terminal.write(text);
  return text;
}

/** Ends an unfinished sequence or character, and returns what it sent. */
export function endSequence(terminal: Terminal): string {
  return terminal.parserState === 'ground' ? '' : send(terminal, '\x18\x1b\\');
}

/** Undoes each of these settings that is left changed, and returns what it sent. */
export function undo(terminal: Terminal, settings: readonly Setting[] = SETTINGS): string {
  const term = machineOf(terminal);
  let sent = '';
  for (const setting of settings) {
    const parts = setting.read(term);
    if (parts.length > 0) sent += send(terminal, setting.undo(term, parts));
  }
  return sent;
}

/** The bytes that undo one setting, after those that undo any setting that blocks it. */
export function mendOf(terminal: Terminal, setting: Setting): string {
  const blockers = SETTINGS.slice(0, SETTINGS.indexOf(setting)).filter(
    (other) => other.blocks && isLeft(terminal, other),
  );
  for (let count = 0; ; count++) {
    const trial = terminal.clone();
    const sent = undo(trial, [...blockers.slice(0, count), setting]);
    if (!isLeft(trial, setting) || count === blockers.length) return sent;
  }
}
