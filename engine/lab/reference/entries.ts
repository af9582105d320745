// The control, mode and quirk tables as one list of entries.
import {
  controlDocs,
  modeDocs,
  quirkDocs,
  quirkNamed,
  sentencesOf,
  wordOf,
  type ControlDoc,
  type ModeDoc,
  type QuirkDoc,
} from '../../terminal/index.ts';
import { PROFILE_NAMES, quirksOf, type ProfileName } from '../../terminal/profiles/index.ts';
import { escapeBytes, formatBytes, parseScript, toUtf8 } from '../script/language.ts';
import { measuredExamples, sidesOf, type MeasuredExample, type Sides } from './measured.ts';

interface Common {
  /** `CUP`, `mode:?25` or `quirk:NAME` */
  id: string;
  /** The heading that it is listed under. */
  group: string;
  /** What it is called for short: its mnemonic, its number or its name. */
  label: string;
  title: string;
}

interface Example {
  /** A whole script. */
  example: string;
  /** The bytes that the example sends. */
  sent: string;
  /** Missing if the example has changed since it was measured. */
  measured?: MeasuredExample;
}

export type ControlEntry = Common & Example & { kind: 'control'; doc: ControlDoc };
export type ModeEntry = Common & Example & { kind: 'mode'; doc: ModeDoc; notation: string };
export type QuirkEntry = Common & {
  kind: 'quirk';
  doc: QuirkDoc;
  /** Off, on and its further values, each with the profiles that have it. */
  values: { word: string; effect: string; profiles: ProfileName[] }[];
  /** The ids of the controls and modes that it changes. */
  changes: string[];
  preset: string;
  sides: Sides;
};
export type Entry = ControlEntry | ModeEntry | QuirkEntry;

const GROUPS: Record<ControlDoc['family'], string> = {
  text: 'Text',
  cursor: 'Cursor',
  erase: 'Erasing',
  lines: 'Inserting, deleting and scrolling',
  margins: 'Margins',
  modes: 'Setting modes',
  screens: 'Screens',
  rendition: 'Rendition',
  charsets: 'Character sets',
  reports: 'Reports',
  rectangles: 'Rectangles',
  osc: 'Operating system commands',
  device: 'Device',
  unknown: 'Other',
};

function exampleOf(id: string, title: string, body: string): Example {
  const example = `@title ${title}\n@size 20x5\n${body}`;
  const sent = escapeBytes(parseScript(example).bytes);
  const measured = measuredExamples.entries[id];
  return { example, sent, measured: measured?.sent === sent ? measured : undefined };
}

function controlEntry(doc: ControlDoc): ControlEntry {
  return {
    kind: 'control',
    id: doc.id,
    group: GROUPS[doc.family],
    label: doc.mnemonic,
    title: doc.name,
    doc,
    ...exampleOf(doc.id, `${doc.mnemonic}: ${doc.name}`, formatBytes(toUtf8(doc.example))),
  };
}

function modeEntry(doc: ModeDoc): ModeEntry {
  const turn = (on: boolean): string =>
    `# ${on ? `Set: ${doc.set}` : `Reset: ${doc.reset}`}.\n\\e[${doc.id}${on ? 'h' : 'l'}\n`;
  const ask = `\\e[${doc.id}$p\n`;
  const body = `one\\r\\n\n${turn(!doc.initial)}two, too long for one row\\r\\n\n${ask}${turn(doc.initial)}three\n${ask}`;
  const id = `mode:${doc.id}`;
  const number = doc.id.replace('?', '? ');
  return {
    kind: 'mode',
    id,
    group: doc.id.startsWith('?') ? 'Private modes' : 'ANSI modes',
    label: doc.id,
    title: doc.name,
    doc,
    notation: `CSI ${number} h, CSI ${number} l`,
    ...exampleOf(id, `Mode ${doc.id}: ${doc.name}`, body),
  };
}

function quirkEntry(doc: QuirkDoc, others: (ControlEntry | ModeEntry)[]): QuirkEntry {
  const name = quirkNamed(doc.name);
  return {
    kind: 'quirk',
    id: `quirk:${doc.name}`,
    group: 'Quirks',
    label: doc.name,
    title: doc.name,
    doc,
    values: Object.entries(sentencesOf(name)).map(([word, effect]) => ({
      word,
      effect,
      profiles: PROFILE_NAMES.filter((profile) => wordOf(quirksOf(profile)[name]) === word),
    })),
    changes: others.filter((other) => other.doc.quirks.includes(doc.name)).map(({ id }) => id),
    preset: `quirks/${doc.name}`,
    sides: sidesOf(name),
  };
}

/** Controls by family, then modes by number, then quirks. */
export function referenceEntries(): Entry[] {
  const families = Object.keys(GROUPS);
  const sequences = [
    ...controlDocs()
      .toSorted((a, b) => families.indexOf(a.family) - families.indexOf(b.family))
      .map(controlEntry),
    ...modeDocs().map(modeEntry),
  ];
  return [...sequences, ...quirkDocs().map((doc) => quirkEntry(doc, sequences))];
}
