// The compare worker, started when it is first needed and kept up to date with the script.
import { proxy, type Remote } from 'comlink';
import { MESSAGE_TOO_LARGE, Supervisor } from '../../engine/light.ts';
import type { AskBridge } from '../../worker/compare-backends.ts';
import type { CompareApi } from '../../worker/compare.worker.ts';
import { bridge } from '../live/bridge.svelte.ts';
import { analysis } from '../state/analysis.svelte.ts';
import { labWorker } from '../state/lab-worker.ts';
import { messageOf } from '../state/notices.svelte.ts';
import { linkEvidence, scripts } from '../state/scripts.svelte.ts';
import { choices } from './choice.svelte.ts';

/** The text that the worker has; null if it has just started. */
let loaded: string | null = null;

const worker = new Supervisor<CompareApi>({
  name: 'the worker that compares',
  start: () =>
    new Worker(new URL('../../worker/compare.worker.ts', import.meta.url), { type: 'module' }),
  onLost: () => (loaded = null),
});

const PAST_LIMIT =
  "as text, the script is past the bridge's limit of 4 MiB. Save it, and give the file to vtlab compare or vtlab shrink";

const askBridge: AskBridge = async (backend, script, parts) => {
  if (bridge.status === 'absent' && !(await bridge.connect())) return null;
  try {
    return (await bridge.call('run_backend', { backend, script, ...parts })).result;
  } catch (error) {
    const reason = messageOf(error);
    if (reason === MESSAGE_TOO_LARGE) return { status: 'cannot-show', reason: PAST_LIMIT };
    return { status: 'missing', reason: reason.replace(/\.$/, '') };
  }
};

function namesOnBridge(): Promise<string[] | null> {
  return bridge.call('list_backends', {}).then(
    ({ names }) => names,
    () => null,
  );
}

/** Asks the worker something about the present script. */
export async function askAboutScript<Value>(
  ask: (remote: Remote<CompareApi>) => Promise<Value>,
): Promise<Value> {
  await labWorker.settled();
  if (analysis.errors.length > 0) throw new Error('mend the errors in the script first');
  return worker.call(async (remote) => {
    const names = await remote.backendNames(await namesOnBridge());
    // The terminals of a bridge that has stopped stay listed, so that their absence is told.
    choices.known = [...new Set([...choices.known, ...names])];
    const [script, evidence] = [scripts.current, linkEvidence.value];
    const text = script.standalone;
    if (loaded === null) void remote.connect(proxy(askBridge));
    if (loaded !== text) await remote.load((loaded = text));
    const picks = evidence && !choices.ofLink.value && (await remote.picksOf(evidence));
    if (picks && script === scripts.current) choices.ofLink.value = { sent: picks.with, picks };
    return ask(remote);
  });
}

export function cancel(job: Parameters<CompareApi['cancel']>[0]): void {
  void worker.running?.cancel(job);
}
