import { isLesson, isPageAddress, withFullStop } from '../../engine/light.ts';
import type { Comparison } from '../../engine/lab/compare/index.ts';
import type { LinkOptions, LinkTarget } from '../../engine/lab/link/index.ts';
import type { MadeLink } from '../../worker/share.area.ts';
import { lessonsApi } from '../lessons/api.ts';
import { analysis } from '../state/analysis.svelte.ts';
import { notify } from '../state/notices.svelte.ts';
import { playhead } from '../state/playhead.svelte.ts';
import { linkEvidence, scripts, wasCompared } from '../state/scripts.svelte.ts';
import { Setting } from '../state/setting.svelte.ts';
import { ui } from '../state/ui.svelte.ts';
import { area } from '../state/worker.ts';
import { copyText } from '../ui/save.ts';
import { viewKeys } from './view-keys.ts';

export type LinkForm = 'v1' | 'script' | 'preset';

const api = area<typeof import('../../worker/share.area.ts')>('share');

/** The address of a public copy of the page, if the user has given one. */
export const publicAddress = new Setting<string>('public-address', '');

/** That address, or the one that VTLAB_URL named to the server or to the build, or else this page. */
function linkBase(): string {
  if (isPageAddress(publicAddress.value)) return publicAddress.value;
  const served = document.querySelector<HTMLMetaElement>('meta[name="vtlab-url"]')?.content;
  return served || import.meta.env.VTLAB_URL || location.origin + location.pathname;
}

function linkTo(
  target: LinkTarget,
  options: LinkOptions,
  comparison?: Comparison,
): Promise<MadeLink> {
  return api.link(target, { base: linkBase(), ...options }, comparison);
}

/** A link to the script. By default it keeps the step and whatever the page has open. */
export async function linkToScript(
  form: LinkForm,
  { withView = true, embed = false, withInput = false, withScreens = false } = {},
): Promise<MadeLink> {
  const target =
    form === 'preset' && scripts.current.preset
      ? { preset: scripts.current.preset }
      : { text: scripts.current.standalone };
  const at = (withView && playhead.position) || undefined;
  const keys = { ...(withView && viewKeys()), ...(embed && { embed: '1' }) };
  const comparison = withScreens
    ? await (await import('../compare/current.ts')).currentComparison(at ?? null)
    : undefined;
  return linkTo(target, { readable: form === 'script', view: { at, keys }, withInput }, comparison);
}

/** Whether a link carries the terminals' screens unless the user says otherwise. */
export function hasScreensToShare(): boolean {
  const hasAny = ui.view === 'compare' || wasCompared.value || linkEvidence.value !== undefined;
  return hasAny && (ui.view ?? 'compare') === 'compare' && analysis.errors.length === 0;
}

/** A link to a whole lesson, which opens at its start. A lesson of the course is linked by name. */
export async function linkToLesson(
  source: string,
  form: LinkForm,
  { embed = false, withInput = false } = {},
): Promise<MadeLink> {
  const { inCourse } = await import('../lessons/course.ts');
  const preset = form === 'preset' && inCourse({ source, link: '' })?.id;
  const view = { keys: { ...(embed && { embed: '1' }) } };
  return linkTo(preset ? { preset } : { text: source }, {
    readable: form === 'script',
    view,
    withInput,
  });
}

/** The lesson that the open script is a part of, or that is being written in it. */
export async function lessonToShare(): Promise<string | undefined> {
  const { lesson, text } = scripts.current;
  if (!lesson) return isLesson(text) ? text : undefined;
  return (await import('../lessons/course.ts')).sourceOf(lesson);
}

/** A warning for an author who is about to share a lesson, or an empty string. */
export async function lessonWarning(source: string): Promise<string> {
  const [fault] = await lessonsApi.faults(source);
  return fault ? `The lesson has a fault. ${fault}` : '';
}

/** A warning for the sender if the script does not run, or an empty string. */
export function errorWarning(): string {
  const [error] = analysis.errors;
  if (!error) return '';
  return `The script has an error in line ${error.range.line}: ${withFullStop(error.reason)} Whoever opens the link gets the text and no screen.`;
}

/** Makes the link when no dialog is open, and says in notices what it leaves out. */
export async function currentLink(ownScript = false): Promise<string> {
  const lesson = ownScript ? undefined : await lessonToShare();
  const { url, notes } = await (lesson
    ? linkToLesson(lesson, 'preset')
    : linkToScript('v1', { withScreens: hasScreensToShare() }));
  for (const { kind, message } of notes) if (kind === 'left-out') notify({ text: message });
  if (lesson && scripts.current.lesson) {
    const copyOwn = async (): Promise<void> => copyText(await currentLink(true), 'the link');
    const actions = [{ label: 'Copy a link to my script', run: copyOwn }];
    notify({ text: 'The link opens the lesson, without your answers.', actions });
    return url;
  }
  const warning = lesson ? await lessonWarning(lesson) : errorWarning();
  if (warning) notify({ text: warning, tone: 'warning' });
  return url;
}
