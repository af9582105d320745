import { type Command, InvalidArgumentError } from 'commander';
import {
  KEYBOARD_MODES,
  keyTable,
  type KeyboardMode,
  type Sent,
} from '../../engine/lab/keys/index.ts';
import { escapeBytes } from '../../engine/lab/script/index.ts';
import { keyName, parseKey } from '../../engine/terminal/index.ts';
import { HOW_TO_QUIT, listen } from '../keys/listen.ts';
import { InputReader, type Heard } from '../keys/reader.ts';
import type { Wanted } from '../keys/switches.ts';
import { statusForSignal } from '../signals.ts';
import { linkTo, notesOnLink } from './link.ts';
import {
  jsonText,
  paint,
  print,
  printable,
  printError,
  printJson,
  printPainted,
} from './output.ts';

interface Options extends Wanted {
  json?: boolean;
}

/** All bytes are in script notation. */
interface KeyReport {
  key: string;
  modes: (KeyboardMode & Sent & { release: string })[];
  link: string;
}

const MODE_IDS = KEYBOARD_MODES.map(({ id }) => id).join(', ');
const COLLISIONS_SHOWN = 4;
const BYTES_WIDTH = 18;
const BYTES_SHOWN = 60;

function modeOption(text: string): KeyboardMode {
  const mode = KEYBOARD_MODES.find(({ id }) => id === text);
  if (mode) return mode;
  throw new InvalidArgumentError(`The modes are ${MODE_IDS}.`);
}

export function define(command: Command): void {
  command
    .argument(
      '[key...]',
      'such as S-Enter, C-i or F5; with none, it decodes what you press or pipe in',
    )
    .option('--mode <mode>', `turn a keyboard mode on while you press: ${MODE_IDS}`, modeOption)
    .option('--mouse', 'turn mouse reports on')
    .option('--paste', 'turn bracketed paste on')
    .option('--focus', 'turn focus reports on')
    .option('--json', 'print JSON: an array for the keys, or a line for each event')
    .action(async (keys: string[], { json, ...wanted }: Options) => {
      const isLive = keys.length === 0 && process.stdin.isTTY;
      const [option] = Object.keys(wanted);
      if (option && !isLive)
        throw new Error(`--${option} switches your terminal, so it goes with no KEY and no pipe`);
      const show = json ? printEventJson : printEvent;
      if (isLive) await decodePresses(wanted, show);
      else if (keys.length === 0) await decodePipe(show);
      else printReports(keys.map(reportOn), json);
    });
}

function reportOn(name: string): KeyReport {
  const key = keyName(parseKey(name));
  const releases = keyTable(parseKey(name, 'release'));
  const modes = keyTable(parseKey(name)).map((row, at) => ({
    ...row,
    enable: escapeBytes(row.enable),
    disable: escapeBytes(row.disable),
    bytes: escapeBytes(row.bytes),
    release: escapeBytes(releases[at].bytes),
  }));
  return { key, modes, link: linkTo('', { keys: { view: 'keys', key } }) };
}

function printReports(reports: KeyReport[], json = false): void {
  if (json) return printJson(reports);
  reports.forEach(({ key, modes, link }, index) => {
    const rows = modes.map(({ id, enable, bytes, release, collisions }) => {
      const more = collisions.length - COLLISIONS_SHOWN;
      const same = collisions.slice(0, COLLISIONS_SHOWN).join(' ');
      return [
        id,
        enable,
        bytes || 'nothing',
        release,
        more > 0 ? `${same} and ${more} more` : same,
      ];
    });
    const table = [['mode', 'turned on by', 'press', 'release', 'the same as'], ...rows];
    const widths = table[0].map((_, at) => Math.max(...table.map((row) => row[at].length)));
    const [head, ...lines] = table.map((row) =>
      `  ${row.map((cell, at) => cell.padEnd(widths[at])).join('  ')}`.trimEnd(),
    );
    printPainted(`${index > 0 ? '\n' : ''}${paint('bold', key)}\n${paint('dim', head)}`);
    print([...lines, link].join('\n'));
  });
  for (const note of notesOnLink(reports[0].link)) printError(`note: ${note}`);
}

function printEvent({ bytes, description }: Heard): void {
  const shown =
    escapeBytes(bytes.subarray(0, BYTES_SHOWN)) + (bytes.length > BYTES_SHOWN ? '…' : '');
  printPainted(`${paint('cyan', shown.padEnd(BYTES_WIDTH))}  ${printable(description)}`);
}

function printEventJson(event: Heard): void {
  printPainted(jsonText({ ...event, bytes: escapeBytes(event.bytes) }));
}

async function decodePresses(wanted: Wanted, onEvent: (event: Heard) => void): Promise<void> {
  const onReady = (doubt?: string): void => {
    const mode = wanted.mode
      ? `The mode is ${wanted.mode.id}.`
      : '--mode turns a keyboard mode on.';
    printError(`Press keys. ${HOW_TO_QUIT} ${mode}${doubt ? `\n${doubt}` : ''}`);
  };
  const signal = await listen(wanted, { onReady, onEvent });
  if (signal) process.exitCode = statusForSignal(signal);
}

async function decodePipe(show: (event: Heard) => void): Promise<void> {
  const reader = new InputReader();
  for await (const chunk of process.stdin.setEncoding('latin1'))
    reader.read(chunk as string).forEach(show);
  reader.flush().forEach(show);
}
