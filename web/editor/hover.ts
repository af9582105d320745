import type { AsInput } from '../../engine/lab/timeline/index.ts';
import type { StepInfo } from '../../engine/terminal/index.ts';
import type { Answers } from '../../worker/editor.area.ts';
import { openKeys } from '../keys/open.ts';
import { analysis } from '../state/analysis.svelte.ts';
import { editorApi } from '../state/editor.svelte.ts';
import { labWorker } from '../state/lab-worker.ts';
import { ui } from '../state/ui.svelte.ts';
import { monaco } from './monaco.ts';
import { completionTables } from './completion.ts';
import type { TextWindow } from './text-window.svelte.ts';

const OPEN_REFERENCE = 'vtlab.reference';
const OPEN_KEYS = 'vtlab.keys';

monaco.editor.registerCommand(OPEN_REFERENCE, (_, entry: string) =>
  ui.openView('reference', entry),
);

monaco.editor.registerCommand(OPEN_KEYS, (_, { key, bytes }: AsInput) =>
  openKeys(key ? { key } : { bytes }),
);

/** Escapes all punctuation, so that text from the stream cannot become Markdown, HTML or a link. */
const plain = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

function linkTo(label: string, argument: unknown, command = OPEN_REFERENCE): string {
  // A bare parenthesis would end the link.
  const query = encodeURIComponent(JSON.stringify([argument]))
    .replaceAll('(', '%28')
    .replaceAll(')', '%29');
  return `[${plain(label)}](command:${command}?${query})`;
}

function describeAsInput(input: AsInput | null): monaco.IMarkdownString[] {
  if (!input) return [];
  const link = linkTo('Show in Keys', input, OPEN_KEYS);
  const value = `**As input**, ${plain(input.description)}. ${link}\n\nIt makes no sense as output, where it is read so:`;
  return [{ value, isTrusted: { enabledCommands: [OPEN_KEYS] } }];
}

function describeAnswers({
  replies,
  replyMeanings,
  unanswered,
}: Answers): monaco.IMarkdownString[] {
  if (unanswered) return [{ value: '**No answer.** The terminal sends nothing back.' }];
  return replies.map((reply, at) => ({
    value: `**← ${plain(reply)}**\n\n${plain(replyMeanings[at])}`,
  }));
}

function describe(step: StepInfo): monaco.IMarkdownString[] {
  const { mnemonic, name, notation, meaning, control, modes, quirks } = step;
  const heading = `**${plain([mnemonic, name].filter(Boolean).join(' · '))}**&emsp;${plain(notation)}`;
  const links = [
    ...(control ? [linkTo(mnemonic || name, control)] : []),
    ...modes.map((id) => linkTo(`mode ${id}`, `mode:${id}`)),
    ...quirks.map((quirk) => linkTo(quirk, `quirk:${quirk}`)),
  ];
  const words = { value: `${heading}\n\n${plain(meaning)}` };
  if (links.length === 0) return [words];
  return [
    words,
    { value: `Reference: ${links.join(' · ')}`, isTrusted: { enabledCommands: [OPEN_REFERENCE] } },
  ];
}

async function directiveHover(line: string): Promise<monaco.languages.Hover | null> {
  const [, name, check, word] =
    /^@\s*([a-z]*)\s*([\w.-]*)\s*([\w-]*)/.exec(line.toLowerCase()) ?? [];
  const tables = await completionTables();
  const value = tables.value.find(({ of, label }) => of === check && label === word);
  const entries = [
    tables.directive.find(({ label }) => label === name),
    name === 'quirk' && value
      ? { ...value, written: `${check} ${word}` }
      : name === 'quirk' || name === 'profile'
        ? tables[name].find(({ label }) => label === check)
        : undefined,
    name === 'expect' || name === 'goal'
      ? tables.check.find(({ label }) => label === check)
      : undefined,
  ].filter((entry) => entry !== undefined);
  const contents = entries.map(({ written, summary }) => ({
    value: `**${plain(written)}**\n\n${plain(summary)}`,
  }));
  const input = name === 'input' || check === 'reply' ? await editorApi.inputInLine(line) : null;
  return { contents: input ? [{ value: plain(input) }, ...contents] : contents };
}

export function hoverProvider(window: TextWindow): monaco.languages.HoverProvider {
  return {
    async provideHover(model, position) {
      const text = model.getLineContent(position.lineNumber);
      if (text.startsWith('@')) return directiveHover(text);
      await labWorker.settled();
      if (text.startsWith('#') || analysis.outdated) return null;
      const place = window.rangeInScript(monaco.Range.fromPositions(position));
      const found = (await editorApi.annotate(place, 1))
        .map((each) => ({ ...each, range: window.rangeInModel(each.range) }))
        .findLast(({ range }) => range.containsPosition(position));
      if (!found) return null;
      const { range, info, step, asInput } = found;
      const answers = asInput ? [] : describeAnswers(await editorApi.answersAt(step));
      return { range, contents: [...describeAsInput(asInput), ...describe(info), ...answers] };
    },
  };
}
