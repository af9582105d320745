// The file of a recording: readable by its owner alone, and never written over by accident.
import { randomBytes } from 'node:crypto';
import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fstatSync,
  ftruncateSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  writeSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

const OWNER_ONLY = 0o600;

/** Pipes and devices keep their modes. Throws for another user's file, which cannot be made private. */
export function keepPrivate(fd: number): void {
  const stats = fstatSync(fd);
  try {
    if (stats.isFile()) fchmodSync(fd, OWNER_ONLY);
  } catch (error) {
    // Some file systems have no modes.
    if (stats.uid !== (process.getuid?.() ?? stats.uid)) throw error;
  }
}

export class RecordFile {
  /** Whether it is the pipe or the file that standard output goes to. */
  readonly isStandardOutput: boolean;
  #fd: number;
  #length = 0;
  /** The real path of the file to overwrite, or null once it has been replaced. */
  #old: string | null = null;

  constructor(name: string, overwrite: boolean) {
    this.#fd = openSync(
      name,
      constants.O_WRONLY | constants.O_CREAT | constants.O_NOCTTY,
      OWNER_ONLY,
    );
    const [stats, out] = [fstatSync(this.#fd), fstatSync(process.stdout.fd)];
    this.isStandardOutput =
      stats.dev === out.dev && stats.ino === out.ino && !stats.isCharacterDevice();
    if (!stats.isFile() || stats.size === 0) keepPrivate(this.#fd);
    else if (!overwrite)
      throw new Error('it is there and not empty; add --overwrite to replace it');
    else {
      this.#old = realpathSync(name);
      accessSync(dirname(this.#old), constants.W_OK);
    }
  }

  /** Whether the old content is still there. The next write replaces it. */
  get holdsOld(): boolean {
    return this.#old !== null;
  }

  /** If writing lines fails partway, the file is cut after the last whole line, so that it opens. */
  append(data: Uint8Array, isLines: boolean): void {
    if (this.#old !== null) return this.#replace(this.#old, data, isLines);
    let written = 0;
    try {
      while (written < data.length) written += writeSync(this.#fd, data, written);
      this.#length += written;
    } catch (error) {
      const whole = data.subarray(0, written).lastIndexOf(0x0a) + 1;
      if (isLines && fstatSync(this.#fd).isFile()) ftruncateSync(this.#fd, this.#length + whole);
      throw error;
    }
  }

  close(): void {
    closeSync(this.#fd);
  }

  /** Renames a new file over the old one, which stays whole for its readers, or if this fails. */
  #replace(old: string, data: Uint8Array, isLines: boolean): void {
    const fresh = join(dirname(old), `.vtlab-${randomBytes(6).toString('hex')}`);
    const fd = openSync(fresh, 'wx', OWNER_ONLY);
    this.close();
    [this.#fd, this.#old] = [fd, null];
    try {
      this.append(data, isLines);
      renameSync(fresh, old);
    } catch (error) {
      this.#old = old;
      rmSync(fresh);
      throw error;
    }
  }
}
