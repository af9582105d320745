import { Option, type Command } from 'commander';
import { printError } from '../output.ts';
import { addSessionVerb, show, withOwner, type VerbOptions } from './verb.ts';

export function defineExport(session: Command): void {
  addSessionVerb(session, 'export', 'Print the session so far as a script or a link', '> run.vt')
    .addOption(new Option('--to <format>', 'what to print').choices(['vt', 'link']).default('vt'))
    .action(async (options: VerbOptions & { to: 'vt' | 'link' }) => {
      const { exportAs } = await import('../../session/export.ts');
      const reply = await withOwner((call) => exportAs(call, options.id, options.to));
      for (const note of reply.notes) printError(`# ${note}`);
      show({ ok: true, ...reply }, options, 'link' in reply ? reply.link : reply.script.trimEnd());
    });
}
