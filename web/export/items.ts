import { isRecording } from '../../engine/light.ts';
import { analysis } from '../state/analysis.svelte.ts';
import { notify } from '../state/notices.svelte.ts';
import { scripts } from '../state/scripts.svelte.ts';
import { ui } from '../state/ui.svelte.ts';
import type { MenuItem } from '../ui/menu.ts';
import { copyText } from '../ui/save.ts';
import { CHOICES, chosen, exportAs, type Choice } from './choices.svelte.ts';

function show(format: Choice): void {
  chosen.format = format;
  ui.openDialog('export');
}

export async function copyReport(): Promise<void> {
  // A recording is shown first, under the warning of what it gives away.
  if (analysis.info?.hasInput || isRecording(scripts.current.text)) return show('report');
  const done = notify({ text: 'Running the script on each terminal…', sticky: true });
  const { data, notes } = await exportAs('report').finally(done);
  await copyText(data as string, 'the bug report');
  for (const text of notes) notify({ text, tone: 'warning' });
}

export function exportItems(): MenuItem[] {
  const others = (Object.keys(CHOICES) as Choice[]).filter((format) => format !== 'report');
  return [
    { label: 'Copy as a bug report', detail: 'Markdown', run: copyReport },
    ...others.map((format) => {
      const { label, group, extension } = CHOICES[format];
      return { label, group, detail: `.${extension}`, run: () => show(format) };
    }),
  ];
}
