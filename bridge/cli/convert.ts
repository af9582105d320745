import { InvalidArgumentError, type Command } from 'commander';
import {
  EXPORT_FORMATS,
  exportScript,
  type Exported,
  type ExportFormat,
} from '../../engine/lab/export/index.ts';
import { INPUT_LEFT_OUT, isRecording, leftOutNotes } from '../../engine/lab/link/index.ts';
import { escapeBytes, formatScript, type Script } from '../../engine/lab/script/index.ts';
import type { ShareChoices, SharedTarget } from './convert-shared.ts';
import type { Input } from './input.ts';
import { addOwnBackends } from './options.ts';
import { printable, printError } from './output.ts';
import { addInputAt, loadInputAt, upTo, type InputAt, type PositionOptions } from './position.ts';

type Target = ExportFormat | 'png' | SharedTarget;

interface ConvertOptions extends PositionOptions, ShareChoices {
  to: Target;
}

const TARGETS = [...Object.keys(EXPORT_FORMATS), 'png', 'link', 'html', 'report'] as Target[];

const ALIASES: Record<string, Target> = { shell: 'printf', asciicast: 'cast', markdown: 'report' };

/** A format is asked for by its name, by an alias, or by the ending of its files. */
function targetOption(text: string): Target {
  const word = text.toLowerCase();
  const target =
    TARGETS.find((name) => name === word || name === ALIASES[word]) ??
    Object.entries(EXPORT_FORMATS).find(([, { extension }]) => extension === word)?.[0];
  if (target) return target as Target;
  throw new InvalidArgumentError(`Write one of ${TARGETS.join(', ')}.`);
}

export function define(command: Command): void {
  addOwnBackends(addInputAt(command))
    .requiredOption('--to <format>', TARGETS.join(', '), targetOption)
    .option(
      '--with <backends>',
      'put what these backends show into a link, a page or a report (a page and a report take all by default)',
    )
    .option('--with-input', 'for a link, a page or a report: keep what was typed, passwords too')
    .action(async (file: string, options: ConvertOptions) => {
      const { data, notes } = await convert(await loadInputAt(file, options), options);
      process.stdout.write(typeof data === 'string' ? printable(data) : data);
      for (const note of notes) printError(`note: ${note}`);
    });
}

async function convert(input: InputAt, options: ConvertOptions): Promise<Exported> {
  const { script, at } = input;
  const { to } = options;
  if (to === 'vt') {
    return { data: at ? formatScript(upTo(script, at)) : scriptText(input), notes: [] };
  }
  if (to === 'png') return picture(upTo(script, at));
  if (to !== 'link' && to !== 'html' && to !== 'report') return exportScript(upTo(script, at), to);
  const { share } = await import('./convert-shared.ts');
  const { data, notes } = await share(input, scriptText(input), to, options);
  const others = notes.filter((note) => note !== INPUT_LEFT_OUT);
  return { data, notes: [...others, ...privacyNotes(input, options)] };
}

async function picture(script: Script): Promise<Exported> {
  if (process.stdout.isTTY) throw new Error('a PNG is not for a terminal: add > screen.png');
  const svg = exportScript(script, 'svg').data;
  const lacksGlyphs = /[\u2e80-\u{10ffff}]/u.test(svg.replace(/\ufffd/g, ''));
  const note =
    "The command's font has no CJK and no emoji; the page's PNG uses the system's fonts.";
  return { data: await (await import('./png.ts')).toPng(svg), notes: lacksGlyphs ? [note] : [] };
}

/** The script as it was written, if it was, but with its raw control characters as escapes. */
function scriptText({ script, text }: Input): string {
  if (text === undefined) return formatScript(script);
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, (control) => escapeBytes(control))
    .replace(/[^\n]$/, '$&\n');
}

function privacyNotes(input: Input, { withInput }: ConvertOptions): string[] {
  const { script } = input;
  const text = scriptText(input);
  const hasInput = script.events.some(({ type }) => type === 'input');
  const notes = leftOutNotes(text, { withInput }).map((note) =>
    note === INPUT_LEFT_OUT ? `${note} --with-input keeps it.` : note,
  );
  if (script.title && input.text === undefined) {
    notes.push(`The link holds the recording's title: ${script.title}`);
  }
  if (!hasInput && !isRecording(text)) return notes;
  const typed = hasInput && withInput ? ', and all that was typed, passwords too' : '';
  return [
    ...notes,
    `This recording holds all that the program printed${typed}. Read it before you share it.`,
  ];
}
