// Writes a session to a file as it goes, so that a kill leaves the run so far.
import { formatRecording } from '../../engine/lab/driver/index.ts';
import { RECORDING_FULL, type Setup } from '../../engine/protocol/light.ts';
import { CastWriter, rawNotes } from '../../engine/lab/export/index.ts';
import { formatOfFile } from '../../engine/lab/import/formats/index.ts';
import {
  ByteBuffer,
  makeScript,
  toUtf8,
  writeStretch,
  type Stretch,
} from '../../engine/lab/script/index.ts';
import type { Session } from '../session/session.ts';
import { printError, writeFailure } from './output.ts';
import { RecordFile } from './record-file.ts';

/** Output is batched for this long, or each byte of a slow writer would get a line of its own. */
const GATHER_MS = 10;
/** The old file is kept this long after the first output, which may only be a start-up error. */
const START_MS = 100;
/** File extensions that vtlab cannot write, and that would misname a script. */
const OTHER_ENDINGS = /\.(gz|tgz|bz2|xz|zst|zip|svg|png|gif|html|json|typescript)$/i;

type Format = 'vt' | 'cast' | 'raw';

interface Writer {
  start(setup: Setup, terminal?: string): void;
  add(stretch: Stretch): void;
  end(remark?: string): void;
}

interface Options {
  overwrite?: boolean;
  recordInput?: boolean;
  /** One line about the terminal that answers the program, if that is not the engine. */
  terminal?: string;
  /** Takes the messages for the user, in place of standard error. */
  say?: (message: string) => void;
}

function formatFor(name: string): Format {
  const format = OTHER_ENDINGS.test(name) ? undefined : (formatOfFile(name)?.name ?? 'vt');
  if (format === 'vt' || format === 'cast' || format === 'raw') return format;
  throw new Error(
    'its name says a format that vtlab does not record; end it in .vt, .cast or .raw',
  );
}

function writerFor(format: Format, out: ByteBuffer, { recordInput = false }: Options): Writer {
  if (format === 'cast') return new CastWriter(out);
  if (format === 'raw') return { start() {}, add: ({ bytes }) => out.append(bytes), end() {} };
  const info = { record_input: recordInput, recording_full: false };
  return {
    start(setup, terminal) {
      out.append(toUtf8(formatRecording({ script: makeScript(setup), info })));
      if (terminal) out.append(toUtf8(`# Terminal: ${terminal}\n`));
    },
    add: (stretch) => writeStretch(stretch, out),
    end: (remark) => out.append(toUtf8(remark ? `# ${remark}\n` : '')),
  };
}

export class Recorder {
  readonly file: RecordFile;
  readonly #format: Format;
  readonly #unwritten = new ByteBuffer();
  readonly #writer: Writer;
  readonly #say: (message: string) => void;
  #taken = { bytes: 0, events: 0 };
  #state: 'open' | 'ended' | 'failed' = 'open';
  #timer: NodeJS.Timeout | undefined;

  /** The file is opened before the program runs, so that a bad path does not waste the run. */
  constructor(
    private readonly name: string,
    setup: Setup,
    options: Options,
  ) {
    this.#say = options.say ?? printError;
    try {
      this.#format = formatFor(name);
      this.file = new RecordFile(name, options.overwrite ?? false);
      this.#writer = writerFor(this.#format, this.#unwritten, options);
      this.#writer.start(setup, options.terminal);
      if (!this.file.holdsOld) this.#write();
    } catch (error) {
      throw new Error(this.#describe(error), { cause: error });
    }
  }

  follow(session: Session): void {
    session.recording.onGrowth = () => {
      if (this.file.holdsOld && session.lastOutput === null) return;
      this.#timer ??= setTimeout(
        () => this.#catchUp(session, false),
        this.file.holdsOld ? START_MS : GATHER_MS,
      );
    };
  }

  /** Writes the rest, and tells whether every write succeeded. */
  finish(session: Session): boolean {
    clearTimeout(this.#timer);
    if (this.#state === 'open' && this.file.holdsOld && failedToStart(session)) {
      this.#state = 'ended';
      this.#say(`the program could not start, so ${this.name} stays as it was`);
      return true;
    }
    this.#catchUp(session, true);
    if (this.#state === 'failed') return false;
    if (this.#format === 'raw') for (const note of rawNotes(session.setup)) this.#say(note);
    return true;
  }

  /** After a failure the program goes on: its own work may matter more than the recording. */
  #catchUp({ recording }: Session, isLast: boolean): void {
    this.#timer = undefined;
    if (this.#state !== 'open') return;
    this.#writer.add(recording.since(this.#taken.bytes, this.#taken.events));
    this.#taken = { bytes: recording.length, events: recording.events.length };
    try {
      if (!isLast && !recording.full) return this.#write();
      this.#writer.end(recording.full ? RECORDING_FULL : undefined);
      this.#write();
      this.file.close();
      this.#state = 'ended';
      if (recording.full) this.#say(RECORDING_FULL);
    } catch (error) {
      this.#state = 'failed';
      const left = this.file.holdsOld ? 'the old file stays' : 'it is incomplete';
      this.#say(`error: ${this.#describe(error)}; ${left}`);
    }
  }

  #write(): void {
    this.file.append(this.#unwritten.view(), this.#format !== 'raw');
    this.#unwritten.length = 0;
  }

  #describe(error: unknown): string {
    return `cannot write the recording ${this.name}: ${writeFailure(error)}`;
  }
}

/** If a program cannot start, the loader, env and shells exit with 126 or 127, and node-pty with 1. */
function failedToStart({ liveness: { exit_code }, terminal }: Session): boolean {
  if (exit_code === 1) return terminal.lines().join('').startsWith('execvp(3) failed');
  return exit_code === 126 || exit_code === 127;
}
