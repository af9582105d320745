// The reference as Markdown.
import { makeLink } from '../../engine/lab/link/index.ts';
import {
  measuredExamples,
  referenceEntries,
  SUPPORT,
  TERMINALS,
  type ControlEntry,
  type Entry,
  type ModeEntry,
  type QuirkEntry,
} from '../../engine/lab/reference/index.ts';

const GENERATED =
  '<!-- Written by `npm run docs` from the tables in engine/terminal. Edit those. -->';

const code = (text: string): string => (text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``);
const plain = (text: string): string => text.replace(/[\\`*_<[]/g, '\\$&');
const quirkLink = (name: string): string => `[${name}](reference-quirks.md#${name})`;

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [line(head), `|${'---|'.repeat(head.length)}`, ...rows.map(line)].join('\n');
}

function page(title: string, blocks: string[]): string {
  return `${[`# ${title}`, GENERATED, ...blocks].filter(Boolean).join('\n\n')}\n`;
}

function byGroup<Kind extends Entry>(entries: Kind[], write: (of: Kind[]) => string[]): string[] {
  return [...new Set(entries.map(({ group }) => group))].flatMap((group) => [
    `## ${group}`,
    ...write(entries.filter((entry) => entry.group === group)),
  ]);
}

function versions(): string {
  const named = Object.entries(measuredExamples.versions).map((pair) => pair.join(' '));
  return named.join(', ');
}

function measuredLines({ measured }: ControlEntry): string[] {
  if (!measured) return [];
  const [first, ...others] = measured.outcomes;
  return [
    ...others.map(
      ({ terminals, differs }) =>
        `In ${terminals.join(', ')}: ${plain(differs)} as in ${first.terminals.join(', ')}.`,
    ),
    ...Object.entries(measured.replies ?? {}).map(
      ([name, reply]) => `${name} ${reply ? `answers ${code(reply)}` : 'does not answer'}.`,
    ),
  ];
}

function control(entry: ControlEntry): string[] {
  const { doc } = entry;
  const params = doc.params.map(({ name, default: missing, values = {} }) => [
    plain(name),
    plain(missing),
    Object.entries(values)
      .map(([value, meaning]) => `${code(value)} ${plain(meaning)}`)
      .join('; '),
  ]);
  const facts = [
    `Specified in: ${plain(doc.source)}`,
    ...(doc.quirks.length > 0 ? [`Quirks: ${doc.quirks.map(quirkLink).join(', ')}`] : []),
    [`Example: ${code(entry.sent)}`, ...measuredLines(entry)].join('\n  - '),
  ];
  return [
    `### ${plain(`${doc.mnemonic}: ${doc.name}`)}`,
    code(doc.notation),
    plain(doc.summary),
    params.length > 0 ? table(['parameter', 'default', 'values'], params) : '',
    facts.map((fact) => `- ${fact}`).join('\n'),
  ];
}

/** The terminals whose answer to DECRQM says that the mode can be set and reset. */
function settableIn({ measured }: ModeEntry): string[] {
  return TERMINALS.filter((name) => /;[12]\$y/.test(measured?.replies?.[name] ?? ''));
}

function modes(entries: ModeEntry[]): string[] {
  const rows = entries.map(({ doc }, index) => [
    code(doc.id),
    plain([doc.mnemonic, doc.name].filter(Boolean).join(': ')),
    plain(doc.set),
    plain(doc.reset),
    doc.initial ? 'set' : 'reset',
    plain(doc.source),
    settableIn(entries[index]).join(', '),
    doc.quirks.map(quirkLink).join(', '),
  ]);
  return [
    table(
      ['mode', 'name', 'set', 'reset', 'at start', 'specified in', 'reported by', 'quirks'],
      rows,
    ),
  ];
}

function quirks(entries: QuirkEntry[]): string[] {
  const marked = (side: string | null): string =>
    side === null ? '?' : ['off', 'neither'].includes(side) ? side : `**${side}**`;
  const rows = entries.map(({ label, sides, values }) => [
    `[${label}](#${label})`,
    ...TERMINALS.map((name) => marked(sides[name])),
    values
      .filter(({ word }) => word !== 'off')
      .flatMap(({ word, profiles }) =>
        profiles.map((name) => (word === 'on' ? name : `${name} (${word})`)),
      )
      .join(', '),
  ]);
  return [
    `A quirk is a named difference between terminals, and a profile is a set of quirks. Each of the ${entries.length} quirks is off in the \`xterm\` profile. A script turns one on with \`@quirk NAME on\`. Some have further values, which \`@quirk NAME VALUE\` chooses.`,
    `The table is measured by \`npm run record\`, which runs each quirk's preset on every terminal. "on", "off" or a value's name means that the terminal showed what the engine shows with that value, "neither" that it showed something else, and "?" that its dump cannot tell, or that its other quirks hide this one.`,
    table(['quirk', ...TERMINALS, 'on in profiles'], rows),
    ...entries.flatMap(({ label, doc, preset }) => [
      `## ${label}`,
      [
        `- Off: ${plain(doc.off)}`,
        `- On: ${plain(doc.on)}`,
        ...Object.entries(doc.values).map(([word, effect]) => `- ${code(word)}: ${plain(effect)}`),
        `- Preset: [${preset}](../presets/${preset}.vt)`,
      ].join('\n'),
    ]),
  ];
}

function support(entries: Entry[]): string[] {
  const row = (entry: Entry): string[] => {
    const isQuirk = entry.kind === 'quirk';
    const view = { keys: { view: 'compare' } };
    const address = isQuirk
      ? `../presets/${entry.preset}.vt`
      : makeLink({ text: entry.example.replace(/^(#|@title).*\n/gm, '') }, { view });
    const words = isQuirk ? entry.sides : (entry.measured?.support ?? {});
    const name = isQuirk ? entry.label : `${entry.label} ${entry.title}`;
    return [`[${plain(name)}](${address})`, ...TERMINALS.map((each) => words[each] ?? '?')];
  };
  return [
    `What ${versions()} did with each control, mode and quirk. Each name links to the script that was run; one for a control or a mode opens in the lab that \`npm start\` serves.`,
    'The example of a control or a mode was run on each terminal twice: as it is, and with that control or mode taken out. One example does not show that a terminal has all of a feature.',
    table(
      ['word', 'meaning'],
      [
        ...Object.entries(SUPPORT),
        ["on, off, a value's name, neither", 'its side of [a quirk](reference-quirks.md)'],
      ],
    ),
    ...byGroup(entries, (group) => [table(['', ...TERMINALS], group.map(row))]),
  ];
}

/** Each generated page by its path. */
export function referencePages(): Record<string, string> {
  const entries = referenceEntries();
  const controlEntries = entries.filter((entry) => entry.kind === 'control');
  const modeEntries = entries.filter((entry) => entry.kind === 'mode');
  return {
    'docs/reference-controls.md': page('Controls', [
      `The ${controlEntries.length} controls that the engine knows. Each example is for a 20x5 screen, and was run on ${versions()}. Where nothing stands under an example, those whose dumps can show it agreed.`,
      ...byGroup(controlEntries, (group) => group.flatMap(control)),
    ]),
    'docs/reference-modes.md': page('Modes', [
      `The ${modeEntries.length} modes that the engine knows. \`CSI n h\` sets an ANSI mode, \`CSI n l\` resets it and \`CSI n $ p\` asks for it. A private mode has \`?\` before its number.`,
      `"Reported by" names the terminals that answered that question with set or reset, of ${versions()}. A terminal may heed a mode that it does not report.`,
      ...byGroup(modeEntries, modes),
    ]),
    'docs/reference-support.md': page('What terminals support', support(entries)),
    'docs/reference-quirks.md': page(
      'Quirks',
      quirks(entries.filter((entry) => entry.kind === 'quirk')),
    ),
  };
}
