import type { StepInfo } from '../../engine/terminal/index.ts';
import { analysis } from '../state/analysis.svelte.ts';
import { editorApi } from '../state/editor.svelte.ts';
import { labWorker } from '../state/lab-worker.ts';
import { ui } from '../state/ui.svelte.ts';
import { monaco } from './monaco.ts';
import { completionTables } from './completion.ts';
import type { TextWindow } from './text-window.svelte.ts';

const OPEN_REFERENCE = 'vtlab.reference';

monaco.editor.registerCommand(OPEN_REFERENCE, (_, entry: string) =>
  ui.openView('reference', entry),
);

/** Escapes all punctuation, so that text from the stream cannot become Markdown, HTML or a link. */
const plain = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

function linkTo(label: string, entry: string): string {
  return `[${plain(label)}](command:${OPEN_REFERENCE}?${encodeURIComponent(JSON.stringify([entry]))})`;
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
  return {
    contents: entries.map(({ written, summary }) => ({
      value: `**${plain(written)}**\n\n${plain(summary)}`,
    })),
  };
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
        .map(({ range, info }) => ({ range: window.rangeInModel(range), info }))
        .findLast(({ range }) => range.containsPosition(position));
      return found && { range: found.range, contents: describe(found.info) };
    },
  };
}
