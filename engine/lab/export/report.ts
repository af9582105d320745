// Markdown for an issue tracker. All that comes from the script is put in code spans or blocks, so
// that the tracker does not act on it.
import { scriptUpTo } from '../script/feed.ts';
import type { Comparison } from '../compare/index.ts';
import {
  describeCoverage,
  describeDifferences,
  divergenceTitle,
  verdictLine,
} from '../compare/verdict-words.ts';
import { differencesOf } from '../compare/verdict.ts';
import { dumpOf, type ScreenDump } from '../dump/index.ts';
import {
  INPUT_LEFT_OUT,
  LINK_WARNING_LENGTH,
  linkNotes,
  makeLink,
  readLink,
  shareableText,
  type Link,
  type ShareOptions,
} from '../link/index.ts';
import { escapeBytes, excerpt, formatScript, runScript, type Script } from '../script/index.ts';
import type { Exported } from './formats.ts';
import { toPrintf } from './programs.ts';

export interface ReportOptions extends ShareOptions {
  /** The report shows the position that was compared. Without this, it shows the engine's last screen. */
  comparison?: Comparison;
  link?: string;
}

/** Beyond this, the reproduction and the screens would pass the 65,536 characters of an issue. */
const MAX_INLINE_BYTES = 12_000;
const SCROLLBACK_QUOTED = 10;

function ticks(text: string, least: number): string {
  return '`'.repeat(
    (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least),
  );
}

function block(language: string, text: string): string {
  const fence = ticks(text, 3);
  return `${fence}${language}\n${text}${fence}`;
}

/** One line of anyone's text, with nothing in it that Markdown, HTML or a tracker would act on. */
function plain(text: string): string {
  const line = excerpt(text, 400);
  if (!/[\\`*_[\]<>&|~#@$]|:\/\/|www\./.test(line)) return line;
  const fence = ticks(line, 1);
  return line.includes('`') ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

export function bugReport(
  whole: Script,
  { comparison, link: given, withInput = false }: ReportOptions = {},
): Exported<string> {
  const script = comparison?.at ? scriptUpTo(whole, comparison.at) : whole;
  const link = given && shareableLink(given, { withInput });
  const notes: string[] = [];
  const { cols, rows } = script.size;
  const parts = script.title ? [`## ${plain(script.title)}`] : [];
  parts.push('### Reproduction');
  if (script.bytes.length > MAX_INLINE_BYTES) {
    const length = script.bytes.length.toLocaleString('en-US');
    parts.push(
      `${length} bytes in a terminal of ${cols}x${rows} (columns x rows): see the attached script.`,
    );
    notes.push(
      'The script is too long to quote in a report: shrink it first, or attach it as a file.',
    );
  } else {
    parts.push(`In a terminal of ${cols}x${rows} (columns x rows):`, ...reproduction(script));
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

  if (link && link.length > LINK_WARNING_LENGTH)
    notes.push('The link is over 8,000 characters and was left out.');
  else if (link) {
    const isLocal = linkNotes(link).some(({ kind }) => kind === 'local');
    const how = isLocal
      ? ' (the link is for a local vtlab; it also opens when pasted into any other)'
      : '';
    parts.push(
      `[Open this in vtlab](${link.replace(/[()<> ]/g, (char) => `%${char.charCodeAt(0).toString(16)}`)})${how}`,
    );
  }
  return { data: `${parts.join('\n\n')}\n`, notes };
}

/** If the caller's link holds what was typed or a command line, makes it again without them. */
function shareableLink(link: string, options: ShareOptions): string {
  let read: Link;
  try {
    read = readLink(link);
  } catch {
    // An address that is not a vtlab link is kept as the caller gave it.
    return link;
  }
  if ('preset' in read || shareableText(read.text, options) === read.text) return link;
  return makeLink(read, { ...options, base: link, view: read.view });
}

function reproduction(script: Script): string[] {
  const events = script.events.filter(({ type }) => type === 'resize' || type === 'split');
  if (!events.some(({ type }) => type === 'resize')) return [block('sh', toPrintf(script))];
  return [
    block('vt', formatScript({ ...script, title: undefined, events })),
    'Line breaks there send nothing, and at each `@resize` the window is resized.',
  ];
}

function compared(comparison: Comparison): string[] {
  const { groups, results, at, firstDivergence, withoutScreen } = comparison;
  const label = (name: string): string => {
    const result = results[name];
    const version = result?.version?.replace(new RegExp(`^${name} `, 'i'), '');
    const recorded = result?.status === 'ok' && result.recorded ? ' (recorded)' : '';
    return `**${name}**${version ? ` ${plain(version)}` : ''}${recorded}`;
  };
  const differences = differencesOf(results, comparison, comparison.options);
  const withScrollback = Object.values(differences).some(({ fields }) =>
    fields.includes('scrollback'),
  );
  const parts = [
    verdictLine(comparison, at),
    ...describeDifferences(differences, groups[0]?.[0]).map(plain),
  ];
  if (firstDivergence) {
    parts.push(
      `${divergenceTitle(comparison, firstDivergence)}: ${plain(firstDivergence.summary)}`,
    );
  }
  for (const names of groups) {
    const result = results[names[0]];
    if (result?.status !== 'ok') continue;
    parts.push(...screen(names.map(label).join(', '), result, withScrollback));
  }
  parts.push(...describeCoverage(comparison));
  // A reason may name a path on the sender's machine, so only the status is given.
  const absent = withoutScreen.map((name) => `${name} (${results[name]?.status})`);
  if (absent.length > 0) parts.push(`No screen from ${absent.join(', ')}.`);
  return parts;
}

function engineAlone(script: Script): string[] {
  const dump = dumpOf(runScript(script).terminal, { scrollback: false });
  return [
    ...screen(`**vtlab** (${script.profile} profile)`, dump, false),
    ...(dump.skippedImages ? ['The script draws an image, which vtlab skips.'] : []),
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
