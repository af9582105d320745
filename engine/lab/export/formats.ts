// The table of exports. `convert --to` and the page's Export menu read it.
import { latin1toString } from '@exodus/bytes/single-byte.js';
import type { Terminal } from '../../terminal/index.ts';
import { formatScript, terminalSettings } from '../script/format.ts';
import type { Run } from '../script/run.ts';
import type { Script } from '../script/script.ts';
import { toAsciicast } from './asciicast.ts';
import { castNotes, lostMarkers, lostResizes, programNotes, rawNotes } from './notes.ts';
import { toC, toGo, toJavascript, toPrintf, toPython, toRust } from './programs.ts';
import { type DrawImages, toSvg } from './svg.ts';
import { toLibvtermTest, toPyteTest, toXtermTest } from './tests.ts';

export interface Exported<Data = string | Uint8Array> {
  /** Bytes for `raw`, and otherwise text with no control character but the line feed and the tab. */
  data: Data;
  /** What the format could not hold, or what running it needs. */
  notes: string[];
}

interface Format {
  label: string;
  /** The ending of a file that holds it. */
  extension: string;
  group: 'Script' | 'Reproduction' | 'Screen' | 'Test';
  /** `run` plays the script. It and `drawImages` are passed in, so that the page loads this without them. */
  write: (script: Script, run: () => Run, drawImages: DrawImages) => Exported;
}

export const EXPORT_FORMATS = {
  vt: whole('vtlab script', 'vt', (script) => ({ data: formatScript(script), notes: [] })),
  raw: whole('Raw bytes', 'raw', (script) => ({
    data: script.bytes,
    notes: [...rawNotes(script), ...lostResizes(script, 'Raw bytes'), ...lostMarkers(script)],
  })),
  cast: whole('asciicast', 'cast', (script) => ({
    data: toAsciicast(script),
    notes: castNotes(script),
  })),
  printf: program('printf', 'sh', toPrintf),
  python: program('Python', 'py', toPython),
  javascript: program('JavaScript', 'js', toJavascript),
  c: program('C', 'c', toC),
  go: program('Go', 'go', toGo),
  rust: program('Rust', 'rs', toRust),
  text: screen('Text', 'txt', (terminal) => `${terminal.lines().join('\n')}\n`),
  svg: screen('SVG', 'svg', toSvg),
  'xterm.js': test('xterm.js', 'test.mjs', toXtermTest),
  pyte: test('pyte', 'py', toPyteTest),
  libvterm: test('libvterm', 'test', toLibvtermTest),
};

export type ExportFormat = keyof typeof EXPORT_FORMATS;

function whole(label: string, extension: string, write: Format['write']): Format {
  return { label, extension, group: 'Script', write };
}

function program(label: string, extension: string, toText: (script: Script) => string): Format {
  const write: Format['write'] = (script) => ({
    data: toText(script),
    notes: programNotes(script, toText === toPrintf),
  });
  return { label, extension, group: 'Reproduction', write };
}

function screen(
  label: string,
  extension: string,
  toText: (terminal: Terminal, drawImages: DrawImages) => string,
): Format {
  const write: Format['write'] = (_, run, drawImages) => {
    const { terminal } = run();
    const lacksImage = toText === toSvg && terminal.skippedImages > 0;
    return {
      data: toText(terminal, drawImages),
      notes: lacksImage ? ['The script draws an image, which this profile skips.'] : [],
    };
  };
  return { label, extension, group: 'Screen', write };
}

function test(label: string, extension: string, toText: typeof toXtermTest): Format {
  const write: Format['write'] = (script, run) => {
    const { terminal, replies } = run();
    const settings = terminalSettings(script).join(', ');
    const notes = [
      `The test expects the final screen and cursor of vtlab's ${script.profile} profile.`,
      settings && `It cannot set up ${label} as the script does (${settings}): a comment says it.`,
    ];
    if (toText === toLibvtermTest && replies.length > 0) {
      notes.push('The script asks for replies: add the output lines that libvterm should give.');
    }
    if (toText === toPyteTest && /\x1b[()]0/.test(latin1toString(script.bytes))) {
      notes.push('pyte ignores the line-drawing character set while it reads UTF-8.');
    }
    return { data: toText(script, terminal), notes: notes.filter(Boolean) };
  };
  return { label, extension, group: 'Test', write };
}
