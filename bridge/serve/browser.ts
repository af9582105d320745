// Opens the page through a private file that redirects to it. The address holds the token, and
// other users could read it in a command line.
import { spawn } from 'node:child_process';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRunning } from '../pty/processes.ts';
import { privateHomeFolder } from '../secrets.ts';

/** The file is removed when this process ends. */
export function openBrowser(url: string, onFailure: () => void): void {
  const folder = privateHomeFolder();
  for (const name of readdirSync(folder)) {
    const pid = Number(/^open-(\d+)\.html$/.exec(name)?.[1]);
    if (pid && (pid === process.pid || !isRunning(pid)))
      rmSync(join(folder, name), { force: true });
  }
  const file = join(folder, `open-${process.pid}.html`);
  const page = `<!doctype html><meta http-equiv="refresh" content="0;url=${url}"><a href="${url}">Open vtlab</a>\n`;
  writeFileSync(file, page, { flag: 'wx', mode: 0o600 });
  process.once('exit', () => rmSync(file, { force: true }));

  const [program, ...args] = opener();
  spawn(program, [...args, file], { detached: true, stdio: 'ignore', windowsHide: true })
    .once('error', onFailure)
    .once('exit', (status) => status && onFailure())
    .unref();
}

function opener(): string[] {
  if (process.env.BROWSER) return [process.env.BROWSER];
  if (process.platform === 'win32') return ['rundll32', 'url.dll,FileProtocolHandler'];
  return [process.platform === 'darwin' ? 'open' : 'xdg-open'];
}
