// Plain text, a bare string and the notations draw whatever they do not understand. These are the
// signs that a text was not meant to be drawn, so that the user is asked.
import { excerpt } from '../script/language.ts';
import { ImportError } from './errors.ts';
import { HEAD_LENGTH, type Format } from './formats/define.ts';
import { hasDirectives } from './formats/script.ts';
import { hasEscapes } from './guess-language.ts';
import { MENTIONS_COMMAND } from './prompts.ts';
import { isCommandLine } from './prose.ts';
import { recordingLine } from './recording-line.ts';

const ESC = String.raw`(?:\\(?:[eE]|x1[bB]|0?33|u001[bB])|\^\[|␛|<ESC>|ESC(?=\S))`;
const SPACED = String.raw`(?:CSI|ESC \[)[ \d;?>=!$]*[@-~]|ESC (?:[(#] )?\S|OSC .*?(?:BEL|ST)`;
const SEQUENCES = String.raw`(?:${ESC}\S*|\\[rnbt]\S*|${SPACED})`;

const QUOTED = /(?<![\p{L}\d]{2})(?:"(?:[^"\\]|\\.)*"|'[^']*'|“[^”]*”|‘[^’]*’)/gu;
const STATEMENT =
  /^\s*(?:[\w.:>-]+!?\(["'].*|[\w.:>-]+!?\(.*(?:""\)|\);|""[^"]*\))|.*[){]\s*[{;]|[\w ]+ = .*;|[}\]]\)?;?|end)\s*$/;
const NOTE = String.raw`\p{L}[^\\^␛]*$`;
const DASH = String.raw` +(?:[-–—=:#(]|//|<-|->|[←→])+ *`;
const ONLY_SEQUENCES = String.raw`(?:${ESC}(?:\[[!-?]*[@-~]|[()#]?\S)|\\[rnbt]|${SPACED})+`;
/** A list is one whose lines all have the shape of an item, and one of them plainly. */
const ITEM = new RegExp(
  String.raw`^\s*(?:(?:[-*]|\d+[.)]) +${SEQUENCES}.*|[\w ]+: +${SEQUENCES}$|${SEQUENCES}(?:\s+|${DASH})${NOTE})`,
  'u',
);
const PLAIN_ITEM = new RegExp(
  String.raw`^\s*(?:[-*\w]|${ONLY_SEQUENCES}(?:\s\s+|\t|${DASH}|(?<![mH]) (?=\w+ ))\p{L})`,
  'u',
);
const COMMENTED = new RegExp(
  String.raw`^(?:${SEQUENCES}\s+(?:#|//|<-+|->)|${ONLY_SEQUENCES}(?<![mH]) +[-–—])\s+${NOTE}`,
  'u',
);
/** The notation of specifications reads these comments. */
const SPEC_COMMENT = /\s(#|\/\/|--|<-+|←|→|;)\s.*/;
const MENTION = new RegExp(String.raw`\p{L} ["'(]?${SEQUENCES}( |$)`, 'u');
const TALK =
  /\b(send(s|ing)?|sent|emit\w*|print(s|ed|ing)?|sequences?|should|expected|when|doesn't|followed by|and then)\b/i;
const HEADING = /^[#* ]*(steps to reproduce|to reproduce|(expected|actual) behaviou?r)\b|^ *```/i;

/** `format` is what the text would be read as; none is plain text. */
export function doubtAbout(text: string, format?: Format): ImportError | undefined {
  const head = text.slice(0, HEAD_LENGTH);
  if (/[\0-\x08\x1b]/.test(head) || hasDirectives(head)) return undefined;
  const all = head.split('\n').map((line) => line.slice(0, 1000).trimEnd());
  const lines = all.filter((line) => line !== '' && !/^\s*(#|\/\/)/.test(line));
  const unquoted = (line: string): string => line.replace(QUOTED, '""');
  const most = (test: (line: string) => boolean, least: number = 1): string | undefined => {
    const found = lines.filter(test);
    return found.length >= least && found.length * 2 > lines.length ? found[0] : undefined;
  };
  // A bare string has its escapes outside any quotes.
  const isBare = lines.some((line) => /\\[rn]|^\s*\\/.test(unquoted(line)));
  const quotesEscapes = !isBare && hasEscapes(head) && !hasEscapes(lines.map(unquoted).join());
  const noted = (line: string): string =>
    format?.name === 'spec' ? line.replace(SPEC_COMMENT, '') : line;
  const isList = lines.map(noted).some((line) => ITEM.test(line) && PLAIN_ITEM.test(line));

  const doubts: [line: string | false | undefined, what: string][] = [
    [
      !isBare && (most(isCommandLine) ?? lines.find((line) => MENTIONS_COMMAND.test(line))),
      `a command line, but cannot be read as one. To see what a program prints: ${recordingLine('PROGRAM')}`,
    ],
    [
      quotesEscapes
        ? lines.find((line) => hasEscapes(line) && !/^\p{Lu}\p{Ll}* \p{L}/u.test(line))
        : !isBare && most((line) => STATEMENT.test(unquoted(line))),
      `code, in no language that vtlab reads. To see what it prints: ${recordingLine('PROGRAM')}`,
    ],
    [
      !head.includes('\\r\\n') &&
        ((isList ? most((line) => ITEM.test(noted(line)), 2) : undefined) ??
          most((line) => COMMENTED.test(noted(line)))),
      'a list of sequences with notes, which would be drawn too. Take the notes out',
    ],
    [
      !isBare && lines.find((line) => MENTION.test(noted(line)) && TALK.test(noted(line))),
      'a sentence about a sequence, and all of it would be drawn. Give the sequence alone',
    ],
    [
      !isBare && all.find((line) => HEADING.test(line)),
      `a report, but no reproduction was found in it. To record one: ${recordingLine('PROGRAM')}`,
    ],
  ];
  const [line, what] = doubts.find(([found]) => found) ?? [];
  if (!line) return undefined;
  const reason = `"${excerpt(line.trim())}" looks like ${what}`;
  return new ImportError(reason, all.indexOf(line) + 1, format?.name === 'vt' ? 'vt' : 'text');
}
