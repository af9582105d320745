import { fstatSync } from 'node:fs';
import { Option, type Command } from 'commander';
import { printError } from '../output.ts';
import { keepPrivate } from '../record-file.ts';
import { addSessionVerb, show, withDaemon, type VerbOptions } from './verb.ts';

export function defineExport(session: Command): void {
  addSessionVerb(session, 'export', 'Print the session so far as a script or a link', '> run.vt')
    .addOption(new Option('--to <format>', 'what to print').choices(['vt', 'link']).default('vt'))
    .option('--with-input', 'for a link: keep what was typed, passwords too')
    .action(async (options: VerbOptions & { to: 'vt' | 'link'; withInput?: boolean }) => {
      const { exportAs } = await import('../../session/export.ts');
      const reply = await withDaemon((call) => exportAs(call, options.id, options.to, options));
      // An empty file was made for this export, so make it private. One with content may be a log.
      if (fstatSync(process.stdout.fd).size === 0) keepPrivate(process.stdout.fd);
      for (const note of reply.notes) printError(`# ${note}`);
      show({ ok: true, ...reply }, options, 'link' in reply ? reply.link : reply.script.trimEnd());
    });
}
