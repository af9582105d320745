import { isRecording, LOCAL_REPORT_LINK } from '../../engine/light.ts';
import { analysis } from '../state/analysis.svelte.ts';
import { notify } from '../state/notices.svelte.ts';
import { scripts } from '../state/scripts.svelte.ts';
import { ui } from '../state/ui.svelte.ts';
import type { MenuItem } from '../ui/menu.ts';
import { copyText, download, fileStem } from '../ui/save.ts';
import { CHOICES, chosen, exportAs, type Choice, type Switches } from './choices.svelte.ts';

function show(format: Choice): void {
  chosen.format = format;
  ui.openDialog('export');
}

/** Makes a report or a page. A recording is shown first, under the warning of what it gives away. */
async function handOver(
  format: 'report' | 'html',
  give: (text: string) => unknown,
  switches?: Switches,
): Promise<void> {
  const needsWarning = analysis.info?.hasInput || isRecording(scripts.current.text);
  if (needsWarning && !switches) return show(format);
  const done = notify({ text: 'Running the script on each terminal…', sticky: true });
  const { data, notes } = await exportAs(format, switches).finally(done);
  await give(data as string);
  for (const text of notes) {
    const setAddress = { label: 'Set a public address', run: () => show('report') };
    notify({
      text,
      tone: 'warning',
      actions: text === LOCAL_REPORT_LINK ? [setAddress] : undefined,
    });
  }
}

export function copyReport(): Promise<void> {
  return handOver('report', (text) => copyText(text, 'the bug report'));
}

/** Share has shown the warning, and gives its switches. */
export function savePage(switches?: Switches): Promise<void> {
  const name = `${fileStem(analysis.info?.title)}.html`;
  return handOver('html', (text) => download(name, text, 'text/html'), switches);
}

export function exportItems(): MenuItem[] {
  const others = (Object.keys(CHOICES) as Choice[]).filter(
    (format) => CHOICES[format].group !== 'Report',
  );
  return [
    { label: 'Copy as a bug report', detail: 'Markdown', run: copyReport },
    { label: 'Save as a page', detail: '.html', run: () => savePage() },
    ...others.map((format) => {
      const { label, group, extension } = CHOICES[format];
      return { label, group, detail: `.${extension}`, run: () => show(format) };
    }),
  ];
}
