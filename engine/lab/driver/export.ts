// A session's recording as a script, for the page, the command and MCP alike.
import { ByteBuffer, formatScript, type Script, type ScriptEvent } from '../script/language.ts';
import { Refusal, type Call } from '../../protocol/calls.ts';
import {
  decodeBytes,
  RECORDING_FULL,
  type RecordedEvent,
  type Replies,
  type SessionInfo,
} from '../../protocol/replies.ts';

interface Recorded {
  script: Script;
  info: SessionInfo;
}

type Extent = Pick<SessionInfo, 'record_input' | 'recording_full'>;

/** A copy of a session's recording, which outlasts the session. */
export class RecordingCopy {
  readonly #bytes = new ByteBuffer();
  readonly #events: ScriptEvent[] = [];
  #last: Replies['recording'] | null = null;

  /** `started` tells the session from a later one that has its id. */
  constructor(readonly session: { sid: string; started?: number }) {}

  /** Grows whenever the copy does. */
  get extent(): number {
    return this.#bytes.length + this.#events.length;
  }

  get info(): SessionInfo | undefined {
    return this.#last?.info;
  }

  get title(): string | undefined {
    return this.#last?.setup.title;
  }

  /** What has been fetched, or `null` before the first answer. */
  get recorded(): Recorded | null {
    if (!this.#last) return null;
    const { setup, info, event_count: eventCount } = this.#last;
    // Bytes and events are fetched separately, so cut both at the point that both have reached.
    const known = this.#events.length < eventCount ? (this.#events.at(-1)?.offset ?? 0) : Infinity;
    const bytes = this.#bytes.view().subarray(0, known);
    const events = this.#events.filter(({ offset }) => offset <= bytes.length);
    return { script: { ...setup, bytes, events }, info };
  }

  /** Fetches what was recorded up to this call, a page at a time. Calls must not overlap. */
  async update(call: Call): Promise<void> {
    const { sid, started } = this.session;
    const [bytes, events] = [this.#bytes, this.#events];
    let goal: Replies['recording'] | undefined;
    do {
      const page = await call('recording', { sid, offset: bytes.length, event: events.length });
      if (page.info.started !== (started ?? goal?.info.started ?? page.info.started)) {
        throw new Refusal(`session '${sid}' was closed`);
      }
      this.#last = goal ??= { ...page, base64: '', events: [] };
      bytes.append(decodeBytes(page.base64).subarray(0, goal.info.recorded_bytes - bytes.length));
      events.push(...page.events.slice(0, goal.event_count - events.length).map(scriptEvent));
    } while (bytes.length < goal.info.recorded_bytes || events.length < goal.event_count);
  }
}

/** Fetches what was recorded up to this call. */
export async function exportSession(call: Call, sid: string): Promise<Recorded> {
  const copy = new RecordingCopy({ sid });
  await copy.update(call);
  return copy.recorded!;
}

export function scriptEvent(event: RecordedEvent): ScriptEvent {
  if (event.type !== 'input') return event;
  return { type: 'input', offset: event.offset, bytes: decodeBytes(event.base64) };
}

/** What to tell someone before they share a recording. */
export function recordingNotes({ record_input, recording_full }: Extent): string[] {
  const typed = record_input ? ', and all that was typed, passwords too' : '';
  const warning = `Recorded from a live program. It holds all that the program printed${typed}.`;
  return recording_full ? [warning, RECORDING_FULL] : [warning];
}

/** The script's text, under comments that say what it is. */
export function formatRecording({ script, info }: { script: Script; info: Extent }): string {
  const comments = recordingNotes(info).map((note) => `# ${note}\n`);
  return comments.join('') + formatScript(script);
}
