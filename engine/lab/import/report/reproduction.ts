// Chooses the pieces of a report that are its reproduction. A piece that might be a part of it and
// is not read is named as unread, so that nobody takes a part for the whole.
import { excerpt } from '../../script/language.ts';
import { doubtAbout } from '../doubts.ts';
import type { TextFormat } from '../formats/define.ts';
import { formatNamed, formatOfText, type ImportFormat } from '../formats/index.ts';
import { markdown } from '../formats/markdown.ts';
import { hasEscapes } from '../guess-language.ts';
import { afterPrompt, MENTIONS_COMMAND, promptOf } from '../prompts.ts';
import { isCommandLine } from '../prose.ts';
import type { Sink } from '../sink.ts';
import { piecesOf, type Piece } from './pieces.ts';

type Format = TextFormat<ImportFormat>;

interface Candidate extends Piece {
  format?: Format;
  /** How surely it is the reproduction, from 0 for not at all. */
  rank: number;
}

const RANK = { none: 0, mention: 1, command: 2, notation: 3, code: 4, script: 5, link: 6 };

// What the words around a piece say of it.
const DO = /\b(run|running|execute|type|enter|launch|start|open|paste|send|feed|try|repro\w*)\b/i;
const DO_THIS = /\b(run|execute|type|launch|start|open)( this| the command)?:?\x01/i;
const NEXT = /\b(then|next|now|after(wards)?|followed|finally)\b|^\s*\d+\.\x01/i;
const OTHER_CASE =
  /\b(or|instead|alternatively|whereas|while|however|but|works?|workaround|compare\w*|comparison|contrast|versus|vs|same|another|also|too|without|fine)\b|^\s*\|/i;
const CASES =
  /\b(both|two|three|each|first|second|either)( \w+){0,4} (cases?|examples?|variants?)\b/i;
const RESULT =
  /\b(expected|actual|outputs?|results?|get|got|see|shows?|prints?|displays?|looks?|renders?|produces?)\b/i;
const RESIZE = /\b(resiz\w+|shrink|widen|narrow|maximi[sz]e) (the|your) (window|terminal|pane)/i;
const SETUP = /\b(versions?|config\w*|conf|environment|logs?|system|debug|backtrace)\b/i;

const ASKS_VERSION =
  /^\S+ +(--version|-V|-v|\+?version)$|^(uname|sw_vers|lsb_release|locale)\b|^echo "?\$(TERM\w*|SHELL|LANG|COLORTERM)"?$/;
const RUNS_FILE =
  /^((python[\d.]*|node|deno run|perl|(ba|z)?sh|pwsh|go run|rustc|chmod \+x) \S+|(g?cc|g\+\+|clang) [\w .+=-]+|cargo run|\.\/[\w.-]+)$/;
const OTHER_LANGUAGE =
  /^(ruby|rb|lua|swift|java|kotlin|zig|php|nu|nushell|c#|cs|csharp|cmd|bat|batch|haskell|elisp|lisp|vim|dart|julia|nim|r)$/;

/** The blocks to read, each on its own lines of the report; `undefined` if the text is no report. */
export function findReproduction(
  text: string,
  sink: Sink,
  named?: Format,
): { format: Format; blocks: string[] } | undefined {
  const { pieces, prose } = piecesOf(text);
  const all = pieces.map((piece) => ranked(piece, named));
  const best = all.reduce((most, { rank }) => Math.max(most, rank), 0);
  const first = all.find(({ rank }) => rank === best);
  if (!first?.format) return undefined;
  const { format } = first;
  // In a bare string or a notation, the words are text to be drawn.
  const isDrawn = ({ kind, code }: Piece): boolean => kind === 'bare' && hasEscapes(code);
  if (!format.isCode && first.kind !== 'fenced' && first.kind !== 'bare' && all.some(isDrawn))
    return undefined;

  const chosen: Candidate[] = [];
  const hasCases = CASES.test(text);
  for (const piece of all) {
    const { kind, line, code, rank } = piece;
    const fits = piece.format === format && (rank > RANK.mention || rank === best);
    const isAside =
      piece !== first && (best > RANK.code || isAsideOf(piece, first, [...chosen, first]));
    if (fits && piece.tag === 'vt' && best === RANK.script) chosen.push(piece);
    else if (isAside) {
      if (kind !== 'span' && (kind !== 'bare' || rank > RANK.none))
        sink.remark('this is no part of the reproduction, and was left out', line);
    } else if (!fits) {
      sink.unread(`"${excerpt(code.trim())}" may be a part of the reproduction`, line);
    } else if (chosen.length > 0 && (hasCases || isOtherCase(piece))) {
      sink.unread(`"${excerpt(code.trim())}" may be another case: give each by itself`, line);
    } else chosen.push(piece);
  }
  const words = prose ?? all.find(({ kind, rank }) => kind === 'bare' && rank === RANK.none)?.line;
  if (words) sink.remark('the text around the code was left out', words);
  const resize = text.split('\n').findIndex((line) => RESIZE.test(line));
  if (resize >= 0) sink.remark('a resize by hand is not read: add @resize COLSxROWS', resize + 1);
  if (chosen.length > 1) sink.remark('this was read after the code above it', chosen[1].line);
  const blocks = chosen.map(({ line, code }) => '\n'.repeat(line - 1) + code);
  for (const block of format.drawsTheRest && !named ? blocks : []) {
    const doubt = doubtAbout(block, format);
    if (doubt) throw doubt;
  }
  return { format, blocks };
}

function ranked(piece: Piece, named?: Format): Candidate {
  const { kind, code, tag, lead } = piece;
  const as = (rank: number, format?: Format): Candidate => ({ ...piece, rank, format });
  const detected = formatOfText(code, markdown);
  if (detected?.name === 'link') return as(RANK.link, detected);
  if (isShown(piece) || kind === 'prose') return as(RANK.none);
  if (OTHER_LANGUAGE.test(tag) && detected?.name !== 'shell') return as(RANK.none);
  const byTag = formatNamed(tag.replace(/^typescript$/, 'ts'));
  const tagged = byTag && 'read' in byTag ? byTag : undefined;
  if (named) {
    const isCode = kind === 'fenced' ? detected || tagged || !tag : detected;
    return isCode ? as(RANK.code, named) : as(RANK.none);
  }
  // vtlab's own report begins with a line for any window. Its script is the exact case.
  if (tag === 'vt') return as(RANK.script, tagged);
  if (commandsOf(code).every((line) => ASKS_VERSION.test(line))) return as(RANK.none);

  const shell = formatNamed('shell') as Format;
  const isShell = detected === shell && (MENTIONS_COMMAND.test(code) || /^[$%] |\n/.test(code));
  if (detected?.isCode && (kind !== 'span' || isShell || /["'].*\)|^\$'/.test(code))) {
    // People tag any block as bash, or as their project's language, so the content comes first.
    const isFiner = tagged?.name === 'perl' || (detected === shell && tagged?.name === 'zsh');
    const prints = detected !== shell || hasEscapes(code) || MENTIONS_COMMAND.test(code);
    return as(prints ? RANK.code : RANK.command, isFiner ? tagged : detected);
  }
  if (detected && !detected.isCode && !/^\s*[a-z][\w-]* +['"-]/.test(code)) {
    if (kind === 'span') return as(detected.drawsTheRest ? RANK.mention : RANK.none, detected);
    const isMeant =
      kind === 'fenced' || DO.test(lead) || (kind === 'indented' && /:\x01/.test(lead));
    return isMeant || !detected.drawsTheRest ? as(RANK.notation, detected) : as(RANK.none);
  }
  if (tagged?.isCode && tagged !== shell && tagged.name !== 'zsh')
    return as(isQuoted(piece) ? RANK.none : RANK.command, tagged);
  const isAssignment = /^\s*(\w+=|\w+ ?\(\) ?\{)/.test(code) && tagged === shell;
  const isCommand =
    kind === 'span'
      ? DO_THIS.test(lead) && /^[a-z.]/.test(code)
      : isCommandLine(code.split('\n')[0]) ||
        (kind === 'fenced' && (tagged?.isCode || DO_THIS.test(lead)));
  return isAssignment || (isCommand && !isQuoted(piece)) ? as(RANK.command, shell) : as(RANK.none);
}

/** A screen that a report shows may hold anything, and a traceback quotes code. */
const isShown = ({ tag, code, lead }: Piece): boolean =>
  tag === 'screen' ||
  /^\s*(Traceback \(most|File ".*", line \d)/m.test(`${lead}\n${code.slice(0, 200)}`);

/** Whether the words introduce it as a result or as a part of the reporter's set-up. */
function isQuoted({ lead, heading }: Piece): boolean {
  return !DO.test(lead) && (RESULT.test(lead) || SETUP.test(lead) || SETUP.test(heading));
}

/** Whether a piece plainly adds nothing to the reproduction. */
function isAsideOf(piece: Candidate, first: Candidate, known: Candidate[]): boolean {
  const { kind, code, rank, lead } = piece;
  if (kind === 'prose' || isShown(piece)) return kind !== 'prose';
  if (rank === RANK.none)
    return kind === 'span' || isQuoted(piece) || !hasEscapes(code.replace(/^# .*/gm, ''));
  if (rank === RANK.mention && first.rank > rank) return !DO_THIS.test(lead);
  const commands = commandsOf(code);
  const hasProgram = first.rank === RANK.code && first.kind !== 'span';
  if (
    hasProgram &&
    commands.every((line) => line.split(/ *(?:&&|;) */).every((one) => RUNS_FILE.test(one)))
  )
    return true;
  if (known.some((other) => other.code === code && other.heading !== piece.heading)) return true;
  const isRepeated = known.some((other) => commands.every((line) => other.code.includes(line)));
  if (isRepeated && !NEXT.test(lead) && (kind === 'span' || isQuoted(piece))) return true;
  return rank < first.rank && isQuoted(piece);
}

function isOtherCase(piece: Candidate): boolean {
  if (OTHER_CASE.test(piece.lead)) return !NEXT.test(piece.lead.split('\x01')[0] + '\x01');
  return !NEXT.test(piece.lead) && (piece.rank === RANK.mention || isQuoted(piece));
}

/** The lines of a piece, or of a transcript only those that were typed. */
function commandsOf(code: string): string[] {
  const prompt = promptOf(code);
  const lines = code.split('\n').filter((line) => line.trim() !== '');
  const typed = lines.flatMap((line) => afterPrompt(line, prompt) || []);
  return (typed.length > 0 ? typed : lines).map((line) => line.trim());
}
