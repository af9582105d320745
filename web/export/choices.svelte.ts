import { EXPORT_FORMATS, SAVED_PAGE_APP } from '../../engine/light.ts';
import type { Exported, ExportFormat } from '../../engine/lab/export/index.ts';
import { linkToScript } from '../share/link.ts';
import { analysis } from '../state/analysis.svelte.ts';
import { labWorker } from '../state/lab-worker.ts';
import { playhead } from '../state/playhead.svelte.ts';
import { scripts } from '../state/scripts.svelte.ts';
import { area } from '../state/worker.ts';

export type Choice = Exclude<ExportFormat, 'vt'> | 'png' | 'report' | 'html';

const { vt: _saveDoesThis, text, svg, raw, cast, ...code } = EXPORT_FORMATS;

export const CHOICES: Record<Choice, { label: string; group: string; extension: string }> = {
  report: { label: 'Bug report', group: 'Report', extension: 'md' },
  html: { label: 'Page', group: 'Report', extension: 'html' },
  ...code,
  svg,
  png: { label: 'PNG', group: 'Screen', extension: 'png' },
  text,
  raw,
  cast,
};

/** What the dialog shows. */
export const chosen = $state<{ format: Choice }>({ format: 'printf' });

const api = area<typeof import('../../worker/export.area.ts')>('export');

/** A longer script's link is far too long for a report, and slow to make. */
const LONGEST_LINKED = 2_000_000;

export interface Switches {
  withInput?: boolean;
  /** For a page: whether it holds what each terminal showed. */
  withScreens?: boolean;
}

/** For a PNG, the SVG that it is drawn from. */
export async function exportAs(
  format: Choice,
  { withInput = false, withScreens = true }: Switches = {},
): Promise<Exported> {
  await labWorker.settled();
  analysis.requireValid();
  if (format === 'report') return report(withInput);
  if (format === 'html') return page(withInput, withScreens);
  return api.exported(format === 'png' ? 'svg' : format, playhead.position ?? undefined);
}

async function report(withInput: boolean): Promise<Exported> {
  const { currentComparison, reproductionOf } = await import('../compare/current.ts');
  const link =
    scripts.current.text.length > LONGEST_LINKED
      ? undefined
      : await linkToScript('v1', { withInput });
  const comparison = await currentComparison();
  const anyWindow = await reproductionOf(comparison);
  return api.report({ comparison, link: link?.url, anyWindow, withInput });
}

async function page(withInput: boolean, withScreens: boolean): Promise<Exported> {
  const { currentComparison } = await import('../compare/current.ts');
  const response = await fetch(SAVED_PAGE_APP);
  if (!response.ok) throw new Error(`this copy of vtlab lacks its file ${SAVED_PAGE_APP}`);
  const { url, notes } = await linkToScript('v1', { withInput, withScreens });
  const comparison = withScreens ? await currentComparison() : undefined;
  const content = { comparison, link: url, app: await response.text() };
  const leftOut = notes.filter(({ kind }) => kind === 'left-out');
  return { data: await api.page(content), notes: leftOut.map(({ message }) => message) };
}
