import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { root } from './paths.ts';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/.][^/]*(?=\/)/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice|thirdpartynotices)/i;
/** Packages published without a licence file, each with a sibling that has the same licence. */
const SAME_LICENCE: Record<string, string> = { '@xterm/headless': '@xterm/xterm' };

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  ) as Record<string, string>;
  const holder = name in SAME_LICENCE ? join(root, 'node_modules', SAME_LICENCE[name]) : folder;
  const texts = readdirSync(holder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(holder, entry.name), 'utf8').trim());
  return [`${name} ${version} (${license ?? 'see below'})`, ...texts].join('\n\n');
}

/** Our licence, then that of every package from which one of these files came. */
export function noticesFor(bundledFiles: Iterable<string>): string {
  const folders = new Set<string>();
  for (const file of bundledFiles) {
    const folder = PACKAGE_FOLDER.exec(file.replaceAll('\\', '/').replace('\0', ''))?.[0];
    if (folder) folders.add(resolve(root, folder));
  }
  const notices = [...new Set([...folders].map(noticeOf))].sort();
  return [noticeOf(root), ...notices].join(`\n\n${'='.repeat(78)}\n\n`) + '\n';
}
