// Markdown for an issue tracker. All that comes from the script is put in code spans or blocks, so
// that the tracker does not act on it.
import { scriptUpTo } from '../script/feed.ts';
import type { Answered, Comparison } from '../compare/index.ts';
import { summarize } from '../compare/summary.ts';
import {
  describeCoverage,
  describeDifferences,
  describeEvidence,
  divergenceTitle,
} from '../compare/verdict-words.ts';
import { differencesOf } from '../compare/verdict.ts';
import { dumpOf, type ScreenDump } from '../dump/index.ts';
import { INPUT_LEFT_OUT, type ShareOptions } from '../link/index.ts';
import { escapeBytes, formatScript, runScript, type Script } from '../script/index.ts';
import type { AnyWindow } from '../shrink/index.ts';
import type { Exported } from './formats.ts';
import { block, plain } from './markdown.ts';
import { toPrintf, toPrintfAtPrompt } from './programs.ts';
import { linkSection } from './report-link.ts';
import { asShared, renumbered, stepEvents } from './report-steps.ts';

export interface ReportOptions extends ShareOptions {
  /** The report shows the position that was compared. Without this, it shows the engine's last screen. */
  comparison?: Comparison;
  /** A link to the script. The report puts the comparison's screens into it. */
  link?: string;
  /** The reproduction to give first: one that shows the fault in a window of any size. */
  anyWindow?: AnyWindow | null;
}

/** Beyond this, the reproduction and the screens would pass the 65,536 characters of an issue. */
const MAX_INLINE_BYTES = 12_000;
const SCROLLBACK_QUOTED = 10;
const SOURCES = { link: 'from a link', preset: 'recorded' };

export function bugReport(
  whole: Script,
  { comparison: given, link, anyWindow, withInput = false }: ReportOptions = {},
): Exported<string> {
  const shared = asShared(whole, { withInput });
  const comparison = given && shared !== whole ? renumbered(given, shared) : given;
  const script = comparison?.at ? scriptUpTo(whole, comparison.at) : whole;
  const notes: string[] = [];
  const { cols, rows } = script.size;
  const title = script.title && plain(script.title);
  const heading = comparison ? summarize(comparison, plain) : title;
  const parts = [
    ...(heading ? [`## ${heading}`] : []),
    ...(comparison && title ? [`Title of the script: ${title}`] : []),
    '### Reproduction',
  ];
  if (script.bytes.length > MAX_INLINE_BYTES) {
    const length = script.bytes.length.toLocaleString('en-US');
    parts.push(
      `${length} bytes in a terminal of ${cols}x${rows} (columns x rows): see the attached script.`,
    );
    notes.push(
      'The script is too long to quote in a report: shrink it first, or attach it as a file.',
    );
  } else {
    parts.push(
      ...reproduction(comparison?.at ? scriptUpTo(shared, comparison.at) : shared, anyWindow),
    );
  }

  const typed = script.events.flatMap((event) => (event.type === 'input' ? [event.bytes] : []));
  if (typed.length > 0 && withInput) {
    parts.push(
      'What was typed:',
      block('text', `${typed.map((keys) => escapeBytes(keys)).join('')}\n`),
    );
  } else if (typed.length > 0) notes.push(INPUT_LEFT_OUT);

  parts.push(
    '### What each terminal shows',
    ...(comparison ? compared(comparison) : engineAlone(script)),
  );

  if (link) {
    const section = linkSection(link, whole, comparison, { withInput });
    parts.push(...section.parts);
    notes.push(...section.notes);
  }
  return { data: `${parts.join('\n\n')}\n`, notes };
}

function reproduction(script: Script, anyWindow?: AnyWindow | null): string[] {
  const size = `a terminal of ${script.size.cols}x${script.size.rows} (columns x rows)`;
  const events = stepEvents(script);
  const asScript = block('vt', formatScript({ ...script, title: undefined, events }));
  if (anyWindow) {
    return [
      'At a prompt, in a window of any size:',
      block('sh', toPrintfAtPrompt(anyWindow.script)),
      plain(anyWindow.shows),
      `The steps and screens in this report are those of this script, in ${size}:`,
      asScript,
    ];
  }
  if (!events.some(({ type }) => type === 'resize')) {
    return [`In ${size}:`, block('sh', toPrintf(script))];
  }
  return [
    `In ${size}:`,
    asScript,
    'Line breaks there send nothing, and at each `@resize` the window is resized.',
  ];
}

function compared(comparison: Comparison): string[] {
  const { groups, results, firstDivergence, withoutScreen } = comparison;
  const label = (name: string): string => {
    const result = results[name];
    const version = result?.version?.replace(new RegExp(`^${name} `, 'i'), '');
    const source = result?.status === 'ok' && result.recordedIn;
    const recorded = source ? ` (${SOURCES[source]})` : '';
    return `**${plain(name)}**${version ? ` ${plain(version)}` : ''}${recorded}`;
  };
  const differences = differencesOf(results, comparison, comparison.options);
  const withScrollback = Object.values(differences).some(({ fields }) =>
    fields.includes('scrollback'),
  );
  const parts = [...describeDifferences(differences, groups[0]?.[0]).map(plain)];
  if (firstDivergence) {
    parts.push(
      `${divergenceTitle(comparison, firstDivergence)}: ${plain(firstDivergence.summary)}`,
    );
  }
  for (const names of groups) {
    const result = results[names[0]];
    if (result?.status !== 'ok') continue;
    const withText = names.filter((name) => !(results[name] as Answered).noText);
    if (withText.length > 0) {
      parts.push(...screen(withText.map(label).join(', '), result, withScrollback));
    }
    const { row, col } = result.cursor;
    for (const name of names.filter((each) => !withText.includes(each))) {
      parts.push(`${label(name)}: cursor at row ${row}, column ${col}. Its text is not known.`);
    }
  }
  parts.push(...describeCoverage(comparison), ...describeEvidence(comparison).map(plain));
  // A reason may name a path on the sender's machine, so only the status is given.
  const absent = withoutScreen.map((name) => `${plain(name)} (${results[name]?.status})`);
  if (absent.length > 0) parts.push(`No screen from ${absent.join(', ')}.`);
  return parts;
}

function engineAlone(script: Script): string[] {
  const dump = dumpOf(runScript(script).terminal, { scrollback: false });
  return [
    ...screen(`**vtlab** (${script.profile} profile)`, dump, false),
    ...(dump.skippedImages ? ['The script draws an image, which is not shown here.'] : []),
  ];
}

function screen(label: string, dump: ScreenDump, withScrollback: boolean): string[] {
  const { lines, cursor, cols, rows } = dump;
  const used = Math.max(lines.findLastIndex((line) => line !== '') + 1, cursor.row);
  const above = withScrollback ? (dump.scrollback ?? []).slice(-SCROLLBACK_QUOTED) : [];
  const numbers = [...above.map((_, y) => y - above.length), ...lines.map((_, y) => y + 1)];
  const digits = Math.max(String(used).length, String(numbers[0]).length);
  const numbered = [...above, ...lines.slice(0, used)].map((line, index) => {
    return `${String(numbers[index]).padStart(digits)}|${line.replace(/\p{Cc}/gu, '\ufffd')}\n`;
  });
  const rest = [
    dump.cursorVisible === false ? ', hidden' : '',
    above.length > 0 ? '; negative rows are the newest of the scrollback' : '',
    used < rows ? `; below row ${used} it is blank` : '',
  ];
  return [
    `${label}: ${cols}x${rows}, cursor at row ${cursor.row}, column ${cursor.col}${rest.join('')}.`,
    block('screen', numbered.join('')),
  ];
}
