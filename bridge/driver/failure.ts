// What a failed test leaves: the screen, the run in a file, and a link that opens at that moment.
import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { isLocalLink } from '../../engine/lab/link/index.ts';
import { linkTo } from '../cli/link.ts';
import { printable, writeFailure } from '../cli/output.ts';
import { messageOf } from '../errors.ts';

/** A longer link would drown the log. */
const LONGEST_PRINTED_LINK = 32_000;

/** A wait that failed, or input for a program that has ended. Its message holds all three fields. */
export class DriverError extends Error {
  override readonly name = 'DriverError';
  declare readonly screen: string;
  /** Null if no link could be made. */
  declare readonly link: string | null;
  /** Where the run was saved, or null. */
  declare readonly file: string | null;

  /** @internal */
  constructor(reason: string, { text, ...fields }: Report) {
    super(`${printable(reason)}\n\n${text}`);
    // Runners print an error's enumerable fields, which would say it all again.
    for (const [name, value] of Object.entries(fields))
      Object.defineProperty(this, name, { value });
  }
}

export interface Report {
  text: string;
  screen: string;
  link: string | null;
  file: string | null;
}

interface Run {
  name: string;
  heading: string;
  screen: string;
  script: string;
}

/** It never throws, which would hide the failure that it is about. */
export function reportOn({ name, heading, screen, script }: Run, folder: string | false): Report {
  const lines = [heading, ...screen.split('\n').map((line) => `  | ${line}`.trimEnd()), ''];
  let file: string | null = null;
  let link: string | null = null;
  try {
    if (folder !== false) lines.push(`The run is saved in ${(file = save(folder, name, script))}`);
  } catch (error) {
    lines.push(`The run could not be saved in ${folder}: ${writeFailure(error)}`);
  }
  try {
    link = linkTo(script);
    if (link.length > LONGEST_PRINTED_LINK) lines.push('The run is too long to print as a link.');
    else lines.push(`Open it${isLocalLink(link) ? ' while `npx vtlab` runs' : ''}: ${link}`);
  } catch (error) {
    lines.push(`No link could be made: ${messageOf(error)}`);
  }
  return { text: printable(lines.join('\n')), screen, link, file };
}

function save(folder: string, name: string, script: string): string {
  mkdirSync(folder, { recursive: true });
  const time = new Date().toISOString().slice(0, 19).replaceAll(':', '');
  const file = resolve(folder, `${name}-${time}-${randomBytes(3).toString('hex')}.vt`);
  writeFileSync(file, script, { flag: 'wx', mode: 0o600 });
  return file;
}
