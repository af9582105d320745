// The page's copy of a session's recording. The recording is lost when the session ends, which
// happens when the bridge stops or a minute after the tab closes. So the copy is stored as a draft
// whenever either may be about to happen.
import { formatRecording, RecordingCopy, Refusal } from '../../engine/light.ts';
import type { SessionInfo } from '../../engine/protocol/index.ts';
import { deleteDraft, draftText, findDraft } from '../drafts/drafts.ts';
import { DraftWriter } from '../drafts/writer.ts';
import { scripts } from '../state/scripts.svelte.ts';
import { bridge } from './bridge.svelte.ts';
import { amount } from './words.ts';

/** What a tab remembers of a run through a reload. */
export interface RunRecord {
  sid: string;
  started: number;
  title?: string;
  /** How long the copy was when the user last opened it as a script, or discarded it. */
  taken?: number;
  /** A draft stored in case the session is lost. It is deleted if the session turns up again. */
  spare?: { id: string; length: number; extent: number };
}

export class Run {
  /** The bridge no longer has the session. */
  isGone = $state(false);
  /** Whether the spare draft was stored; `null` if there is none, or that is not yet known. */
  isStored = $state<boolean | null>(null);
  /** The last update did not reach the session, or there has been no update yet. */
  isOutOfReach = true;

  readonly #copy: RecordingCopy;
  #writer: DraftWriter | null = null;
  /** How many bytes the recording is known to have. */
  #length = 0;
  #updating: Promise<void> = Promise.resolve();
  #queued: Promise<void> | null = null;

  constructor(readonly record: RunRecord) {
    this.#copy = new RecordingCopy(record);
  }

  get label(): string {
    return `the run of ${this.record.title ?? this.record.sid}`;
  }

  get info(): SessionInfo | undefined {
    return this.#copy.info;
  }

  /** Whether the copy has something that no draft has. */
  get isUnkept(): boolean {
    const { taken = 0, spare } = this.record;
    return this.#copy.extent > Math.max(taken, spare?.extent ?? 0);
  }

  get extent(): number {
    return this.#copy.extent;
  }

  /** Copies what is new. If the session cannot be reached, it keeps what it has. It never fails. */
  update(length = 0): Promise<void> {
    this.#length = Math.max(this.#length, length);
    return (this.#queued ??= this.#updating.then(() => {
      this.#queued = null;
      return (this.#updating = this.#fetch());
    }));
  }

  /** Waits for the bridge, and tells whether that still has the session. */
  async whenReached(): Promise<boolean> {
    await this.update();
    while (!this.isGone && bridge.status !== 'connected') {
      await bridge.whenConnected();
      await this.update();
    }
    return !this.isGone;
  }

  /** Stores what no draft has yet. A short run is stored before this returns. */
  async keep(): Promise<boolean> {
    if (this.isUnkept) {
      const [text, older] = [this.#text(), this.record.spare];
      const writer = new DraftWriter();
      this.#forgetUnstored();
      writer.save(text, {});
      this.#writer = writer;
      this.record.spare = { id: writer.id, length: text.length, extent: this.extent };
      if (await writer.isStored()) await dropSpare(older);
    }
    await this.#writer?.isStored();
    const { spare } = this.record;
    this.isStored = spare ? findDraft(spare.id) !== undefined : null;
    return this.isStored ?? true;
  }

  /** Opens the copy as a script. Tells whether a draft has it already. */
  async open(): Promise<boolean> {
    await this.update();
    if (this.extent < (this.record.spare?.extent ?? 0) || !this.info) {
      await this.#openSpare();
      return true;
    }
    await this.#writer?.isStored();
    const [text, { spare }] = [this.#text(), this.record];
    const stored = spare && findDraft(spare.id);
    const draft = stored && (await draftText(stored)) === text ? stored : undefined;
    scripts.open(text, { label: this.label, draft });
    this.record.taken = this.extent;
    const isStored = findDraft(scripts.current.draftId ?? '') !== undefined;
    if (isStored || !stored) await this.#dropSpare();
    return isStored;
  }

  /** The user does not want the run as far as it has come. */
  async discard(): Promise<void> {
    this.record.taken = this.extent;
    await this.#dropSpare();
  }

  async #dropSpare(): Promise<void> {
    const { spare } = this.record;
    this.#forgetUnstored();
    [this.record.spare, this.isStored] = [undefined, null];
    await dropSpare(spare);
  }

  /** Opens the spare draft, which is all that a reloaded page has of a run that is gone. */
  async #openSpare(): Promise<void> {
    const draft = findDraft(this.record.spare?.id ?? '');
    if (!draft) throw new Error(this.isGone ? 'the session has been closed' : bridge.advice);
    scripts.open(await draftText(draft), { label: this.label, draft });
  }

  /** A writer whose draft did not fit blocks leaving the page, so it must be discarded. */
  #forgetUnstored(): void {
    if (this.#writer && !findDraft(this.#writer.id)) this.#writer.discard();
    this.#writer = null;
  }

  #text(): string {
    const recorded = this.#copy.recorded!;
    const missing =
      Math.max(this.#length, recorded.info.recorded_bytes) - recorded.script.bytes.length;
    const note = `# The page lost the session before it had the last ${amount(missing)} of output.\n`;
    return formatRecording(recorded) + (missing > 0 ? note : '');
  }

  async #fetch(): Promise<void> {
    if (this.isGone) return;
    try {
      if (bridge.status !== 'connected') throw new Error(bridge.advice);
      await this.#copy.update(bridge.call);
      this.record.title = this.#copy.title;
      if (this.isOutOfReach) await this.#dropSpare();
      this.isOutOfReach = false;
    } catch (error) {
      [this.isGone, this.isOutOfReach] = [error instanceof Refusal, true];
      await this.keep();
    }
  }
}

/** A draft that the user has opened, named or edited is theirs, and stays. */
async function dropSpare(spare: RunRecord['spare']): Promise<void> {
  const draft = spare && findDraft(spare.id);
  if (!draft || draft.name || scripts.find(({ draftId }) => draftId === draft.id)) return;
  if ((await draftText(draft).catch(() => '')).length === spare.length) deleteDraft(draft);
}
