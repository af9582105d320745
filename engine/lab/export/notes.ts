// What an export cannot hold, in words for the person who asked for it.
import { resizesOf } from '../script/feed.ts';
import { terminalSettings, type Stretch } from '../script/format.ts';
import { firstInvalidUtf8, type Script } from '../script/language.ts';
import { hasBareLf } from './programs.ts';

export const LOCAL_REPORT_LINK =
  "The report's link points at your own machine, so its reader cannot click it. The report says how to open it.";

/** Raw bytes hold neither the size nor the terminal's settings. */
export function rawNotes(setup: Omit<Script, keyof Stretch>): string[] {
  const { cols, rows } = setup.size;
  const notes =
    cols === 80 && rows === 24 ? [] : [`Raw bytes cannot hold the size, ${cols}x${rows}.`];
  const settings = terminalSettings(setup).join(', ');
  if (!settings) return notes;
  return [
    ...notes,
    `Raw bytes cannot hold the terminal's settings (${settings}), so they may replay differently. A .vt or .cast file holds them.`,
  ];
}

export function castNotes({ bytes }: Script): string[] {
  const at = firstInvalidUtf8(bytes);
  if (at < 0) return [];
  return [
    `Only vtlab reads invalid UTF-8 back from an asciicast: other players get U+FFFD, first at byte ${at}.`,
  ];
}

export function programNotes(script: Script, isPrintf: boolean): string[] {
  const notes = lostResizes(script, isPrintf ? 'A printf line' : 'A literal');
  if (!isPrintf && hasBareLf(script)) {
    notes.push(
      'The script has an LF without a CR, and a tty would add one: run it after stty -onlcr.',
    );
  }
  if (script.events.some(({ type }) => type === 'split' || type === 'wait')) {
    notes.push('All is sent at once: the splits and pauses are left out.');
  }
  return [...notes, ...lostMarkers(script)];
}

export function lostMarkers({ events }: Script): string[] {
  const hasMarker = events.some(({ type }) => type === 'marker');
  return hasMarker ? ['The markers are left out. A .vt or .cast file holds them.'] : [];
}

export function lostResizes(script: Script, what: string): string[] {
  const resizes = resizesOf(script);
  if (resizes.length === 0) return [];
  const [{ cols, rows, offset }] = resizes;
  const more = resizes.length > 1 ? `, and ${resizes.length - 1} more after it` : '';
  return [
    `${what} cannot hold a resize: the one to ${cols}x${rows} after byte ${offset} is left out${more}.`,
  ];
}
