import { resizesOf } from '../script/feed.ts';
import { terminalSettings, type Stretch } from '../script/format.ts';
import {
  firstInvalidUtf8,
  formatScript,
  runScript,
  type Position,
  type Script,
} from '../script/index.ts';
import { toAsciicast } from './asciicast.ts';
import { EXPORT_FORMATS, type Exported, type ExportFormat } from './formats.ts';
import { hasBareLf, toC, toGo, toJavascript, toPrintf, toPython, toRust } from './programs.ts';
import { toSvg } from './svg.ts';
import { toLibvtermTest, toPyteTest, toXtermTest } from './tests.ts';

export interface ExportOptions {
  /** For a picture or the text of the screen: the point to show, instead of the end. */
  until?: Position;
}

const PROGRAMS = {
  printf: toPrintf,
  python: toPython,
  javascript: toJavascript,
  c: toC,
  go: toGo,
  rust: toRust,
};
const TESTS = { 'xterm.js': toXtermTest, pyte: toPyteTest, libvterm: toLibvtermTest };

export function exportScript(
  script: Script,
  format: 'raw',
  options?: ExportOptions,
): Exported<Uint8Array>;
export function exportScript(
  script: Script,
  format: Exclude<ExportFormat, 'raw'>,
  options?: ExportOptions,
): Exported<string>;
export function exportScript(
  script: Script,
  format: ExportFormat,
  options?: ExportOptions,
): Exported;
export function exportScript(
  script: Script,
  format: ExportFormat,
  options: ExportOptions = {},
): Exported {
  switch (format) {
    case 'vt':
      return { data: formatScript(script), notes: [] };
    case 'raw':
      return {
        data: script.bytes,
        notes: [...rawNotes(script), ...lostResizes(script, 'Raw bytes')],
      };
    case 'cast':
      return { data: toAsciicast(script), notes: castNotes(script) };
    case 'text':
    case 'svg': {
      const { terminal } = runScript(script, options);
      const data = format === 'svg' ? toSvg(terminal) : `${terminal.lines().join('\n')}\n`;
      return { data, notes: [] };
    }
    case 'xterm.js':
    case 'pyte':
    case 'libvterm': {
      const { terminal, replies } = runScript(script);
      const notes = [
        `The test expects the final screen and cursor of vtlab's ${script.profile} profile.`,
      ];
      const settings = terminalSettings(script).join(', ');
      if (settings) {
        notes.push(
          `It cannot set up ${format} as the script does (${settings}): a comment says it.`,
        );
      }
      if (format === 'libvterm' && replies.length > 0) {
        notes.push('The script asks for replies: add the output lines that libvterm should give.');
      }
      return { data: TESTS[format](script, terminal), notes };
    }
  }
  if (!Object.hasOwn(PROGRAMS, format)) {
    throw new RangeError(
      `there is no such format: use one of ${Object.keys(EXPORT_FORMATS).join(', ')}`,
    );
  }
  const notes = lostResizes(script, format === 'printf' ? 'A printf line' : 'A literal');
  if (format !== 'printf' && hasBareLf(script)) {
    notes.push(
      'The script has an LF without a CR, and a tty would add one: run it after stty -onlcr.',
    );
  }
  if (script.events.some(({ type }) => type === 'split' || type === 'wait')) {
    notes.push('All is sent at once: the splits and pauses are left out.');
  }
  return { data: PROGRAMS[format](script), notes };
}

/** What raw bytes lose of how a script starts. */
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

function castNotes({ bytes }: Script): string[] {
  const at = firstInvalidUtf8(bytes);
  if (at < 0) return [];
  return [
    `Only vtlab reads invalid UTF-8 back from an asciicast: other players get U+FFFD, first at byte ${at}.`,
  ];
}

function lostResizes(script: Script, what: string): string[] {
  const resizes = resizesOf(script);
  if (resizes.length === 0) return [];
  const [{ cols, rows, offset }] = resizes;
  const more = resizes.length > 1 ? `, and ${resizes.length - 1} more after it` : '';
  return [
    `${what} cannot hold a resize: the one to ${cols}x${rows} after byte ${offset} is left out${more}.`,
  ];
}
