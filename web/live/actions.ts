// What a person does with sessions in the page.
import type { Arguments, SessionInfo } from '../../engine/protocol/index.ts';
import { live } from '../state/live.svelte.ts';
import { notify } from '../state/notices.svelte.ts';
import { tabStore } from '../state/storage.ts';
import { ui } from '../state/ui.svelte.ts';
import { bridge } from './bridge.svelte.ts';
import type { Run } from './run.svelte.ts';
import { runs } from './runs.svelte.ts';
import { LiveSession } from './session.svelte.ts';

/** The key under which this tab remembers, through a reload, the session that it shows. */
const SHOWN = 'live-session';

export async function startSession(args: Arguments<'start'>): Promise<void> {
  await showSession((await bridge.call('start', args)).sid);
}

export async function showSession(sid: string): Promise<void> {
  await attach(sid);
  ui.closeView();
  ui.closeDialog();
}

async function attach(sid: string): Promise<void> {
  const { sessions } = await bridge.call('list_sessions', {});
  const info = sessions.find((session) => session.sid === sid);
  if (!info) throw new Error(`session ${sid} has been closed`);
  live.program?.dispose();
  runs.shown = runs.of(info);
  live.program = new LiveSession(info, runs.shown, ({ message }) => {
    leaveSession();
    notify({
      text: `Detached from session ${sid}, since ${message}.`,
      tone: 'error',
      actions: [{ label: 'Attach again', run: () => showSession(sid) }],
    });
  });
  tabStore.setText(SHOWN, sid);
  ui.subject = ui.peek = null;
  ui.scrolledBack = 0;
  if (ui.tab === 'problems') ui.tab = 'trace';
}

/** After a reload: tells the bridge that this page is back, and shows what it showed. */
export async function comeBack(): Promise<void> {
  const sid = tabStore.getText(SHOWN);
  tabStore.setText(SHOWN, '');
  await bridge.connect();
  const last = runs.all.findLast(({ record }) => record.sid === sid);
  if (last) await runs.look(last);
  // If the run is out of reach and stored, a notice has already pointed to its draft.
  if (!sid || (last?.isStored && last.isOutOfReach)) return;
  await attach(sid);
  ui.offerView(null);
}

/** Back to the script. A program that still runs goes on. */
export function leaveSession(): void {
  const session = live.program;
  if (!session) return;
  session.dispose();
  live.program = runs.shown = null;
  ui.scrolledBack = 0;
  void runs.look(session.run);
  tabStore.setText(SHOWN, '');
  if (!session.running) return;
  const { sid, cmd } = session.info;
  notify({
    text: `${cmd} is still running.`,
    actions: [{ label: 'Back to it', run: () => showSession(sid) }],
  });
}

/** Keeps the run as a draft first. If there is no room for it, the user decides. */
export async function closeSession(info: SessionInfo): Promise<void> {
  const run = runs.of(info);
  await run.update();
  if (await run.keep()) return endSession(run);
  const closeAnyway = async (): Promise<void> => {
    await endSession(run);
    await run.discard();
  };
  notify({
    text: `Session ${info.sid} is still open, since this browser has no room for its run.`,
    tone: 'error',
    actions: [{ label: 'Close it and drop the run', run: closeAnyway }],
  });
}

async function endSession(run: Run): Promise<void> {
  await bridge.call('close', { sid: run.record.sid });
  await run.update();
  if (runs.shown === run) leaveSession();
  else await runs.look(run);
}

export async function openAsScript(run: Run): Promise<void> {
  const isStored = await run.open();
  leaveSession();
  // The program has ended and a draft holds the whole run, so the session can be closed.
  const { alive, started_by } = run.info ?? {};
  if (isStored && !run.isOutOfReach && !alive && started_by === 'page') await endSession(run);
}
